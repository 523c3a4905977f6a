/** The tools other than runs, from raw arguments to text. */
import { isUtf8 } from 'node:buffer';
import { readStatus } from '@dsh-gangway/store';
import { keyValueLine } from '@dsh-gangway/text';
import { reportQuota } from './agy/catalog.ts';
import { readyAgy } from './agy/ready.ts';
import { parseArguments, realDirectory } from './arguments.ts';
import type { Caller, QueryName, Reply } from './contract/backend.ts';
import { renderFindings, renderQuota, renderStatus, renderUndo } from './contract/render-reports.ts';
import { diagnose } from './doctor.ts';
import { diffRun } from './history/review.ts';
import { undoRun } from './history/undo.ts';
import { explain } from './refusal.ts';
import type { Services } from './services.ts';

type Query = (services: Services, args: unknown, caller: Caller, signal?: AbortSignal) => Reply | Promise<Reply>;

const DIFF_BYTES = 19_000;

export const QUERIES: Record<QueryName, Query> = {
  agy_status({ home }, args, caller) {
    const { cwd } = parseArguments('agy_status', args);
    return { text: renderStatus(readStatus(home, cwd && realDirectory(cwd, caller.cwd, 'cwd'))), isError: false };
  },
  async agy_quota(services, args, caller, signal) {
    const { summary } = parseArguments('agy_quota', args);
    const report = await reportQuota(services, await readyAgy(services, caller, signal), !summary);
    return { text: renderQuota(report, summary), isError: !report.ok };
  },
  async agy_changes({ home }, args, caller) {
    const read = (maxBytes: number) => diffRun(home, { ...parseArguments('agy_changes', args), maxBytes }, caller);
    const first = await read(DIFF_BYTES);
    // As text, a byte that is not UTF-8 takes three.
    const { runId, changes, diff } = isUtf8(first.diff) ? first : await read(Math.floor(DIFF_BYTES / 3));
    return {
      text: `${keyValueLine({ status: 'SUCCESS', run: runId, files: changes.length })}\n${diff.toString()}`,
      isError: false,
    };
  },
  async agy_undo(services, args, caller, signal) {
    const result = await undoRun(services, parseArguments('agy_undo', args), caller, signal);
    return { text: renderUndo(result), isError: !result.ok };
  },
  async doctor(services) {
    const findings = await diagnose(services);
    return { text: renderFindings(findings), isError: findings.some(({ level }) => level === 'problem') };
  },
};

/** Anything thrown, as a tool's reply. */
export function failedReply(error: unknown): Reply {
  const { status, failure } = explain(error);
  return { text: `${keyValueLine({ status, failure: failure.kind })}\n${failure.message}`, isError: true };
}
