/** The tools that start no run, from a model's arguments to the text that it reads. */
import { LATEST_RUN } from '@dsh-gangway/history/result';
import { readableDiff, renderApply, renderUndo } from '@dsh-gangway/history/text';
import { keyValueLine, messageOf } from '@dsh-gangway/text';
import { endingOf, Refusal } from '@dsh-gangway/tool-kit';
import { adviceAfterApply } from './advice.ts';
import type { Backend, Caller, Queries, QueryName, RunToolName } from './backend.ts';
import { refusal } from './refusals.ts';
import { type Reply, renderResult, replyOf } from './render.ts';
import { renderQuota, renderStatus } from './render-reports.ts';
import { type Arguments, argumentsOf, type ToolName } from './tools.ts';

type PlainTool = Exclude<ToolName, RunToolName>;
type Query = <Name extends QueryName>(
  name: Name,
  request: Queries[Name]['request'],
) => Promise<Queries[Name]['answer']>;

const TOOLS: { [Name in PlainTool]: (query: Query, args: Arguments<Name>) => Promise<Reply> } = {
  agy_status: async (query, args) => ({ text: renderStatus(await query('status', args)), isError: false }),
  async agy_quota(query, { summary }) {
    const report = await query('quota', { withModels: !summary });
    return { text: renderQuota(report, summary), isError: !report.ok };
  },
  async agy_changes(query, args) {
    return { text: await readableDiff((request) => query('diff', { ...args, ...request })), isError: false };
  },
  async agy_undo(query, args) {
    const result = await query('undo', args);
    return { text: renderUndo(result), isError: !result.ok };
  },
  async agy_apply(query, args) {
    const result = await query('apply', args);
    const advice = adviceAfterApply(result);
    return { text: renderApply(result) + (advice ? `\nNext: ${advice}` : ''), isError: !result.ok };
  },
  async agy_wait(query, { runId, latest, ...args }) {
    if (Boolean(runId) === Boolean(latest)) throw refusal('which-run');
    return replyOf(await query('wait', { ...args, runId: runId ?? LATEST_RUN }));
  },
  agy_cancel: async (query, args) => ({
    text: renderResult(await query('cancel', { ...args, by: 'caller' })),
    isError: false,
  }),
};

/** Never rejects. */
export async function callTool<Name extends PlainTool>(
  backend: Backend,
  name: Name,
  args: unknown,
  caller: Caller,
  signal?: AbortSignal,
): Promise<Reply> {
  try {
    return await TOOLS[name](
      (query, request) => backend.query(query, request, caller, signal),
      argumentsOf(name, args),
    );
  } catch (error) {
    return failedReply(error);
  }
}

/** Anything thrown, as a tool's reply. */
export function failedReply(error: unknown): Reply {
  const { status, failure } = endingOf(
    error instanceof Refusal ? error : new Refusal('ERROR', 'unexpected', {}, messageOf(error)),
  );
  const advice = failure.code === 'trust-declined' ? '\nNext: Leave the files as they are, and tell the user.' : '';
  return { text: `${keyValueLine({ status, failure: failure.kind })}\n${failure.message}${advice}`, isError: true };
}
