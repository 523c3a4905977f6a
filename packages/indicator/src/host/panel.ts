/** The operations behind the panel. This file brings in the core. */
import { hash } from 'node:crypto';
import {
  createDelegation,
  diffRun,
  lastQuota,
  listRuns,
  parseArguments,
  readyAgy,
  reportQuota,
  type ServiceOptions,
  type Services,
  undoRun,
} from '@dsh-gangway/delegation';
import type { Caller, Change, RunResult, RunSummary } from '@dsh-gangway/delegation/contract';
import type { Dsh } from '@dsh-gangway/dsh-compat';
import { listActivities, requestCancel } from '@dsh-gangway/store';
import * as z from 'zod/mini';
import type { Files, Operations, QuotaReply, RunDetails, RunRow } from '../wire.ts';
import { readSession } from './session.ts';

export interface Panel {
  readonly operations: {
    readonly [Name in keyof Operations]: (input: unknown, signal: AbortSignal) => Promise<Operations[Name]['reply']>;
  };
  close(): Promise<void>;
}

const RUNS = 20;
const FILES = 200;
const DIFF_BYTES = 1024 * 1024;
const TEXT_LENGTH = 2000;

const id = z.string().check(z.regex(/^[\w-]+$/));

export function createPanel(dsh: Dsh, options: ServiceOptions): Panel {
  const delegation = createDelegation(options);
  const { services } = delegation;
  const { home } = services;
  // It is the person who looks, not a session's model, so every project's runs can be read.
  const person: Caller = { cwd: home };
  const allRuns = (cwd?: string) => listRuns(home, { cwd, limit: Infinity });
  const undoneOf = async (runId: string) => (await allRuns()).find((run) => run.runId === runId)?.undone ?? [];

  const operations: Panel['operations'] = {
    async stop(input) {
      const wanted = check(input, { id: z.string() }).id;
      // Only an id from the live list, since it becomes part of a file name.
      if (listActivities(home).some((activity) => activity.id === wanted)) requestCancel(home, wanted);
      return null;
    },
    async runs(input) {
      const { project } = check(input, { project: z.string() });
      const runs = await allRuns(project);
      return runs
        .filter(({ cwd }) => cwd === project)
        .slice(0, RUNS)
        .map(rowOf);
    },
    async run(input, signal) {
      const { runId } = check(input, { runId: id });
      const result = await delegation.wait(runId, { waitMs: 0, signal });
      return detailsOf(result, await undoneOf(runId));
    },
    async diff(input) {
      const request = check(input, { runId: id, path: z.string() });
      return (await diffRun(home, { ...request, maxBytes: DIFF_BYTES }, person)).diff.toString();
    },
    async undo(input, signal) {
      const { sessionId, ...request } = check(input, { sessionId: z.string(), runId: id });
      const caller = callerIn(dsh, sessionId, home);
      const { status, files, warnings } = await undoRun(services, parseArguments('agy_undo', request), caller, signal);
      return { status, warnings, files: filesOf(files), undoneKey: keyOf(await undoneOf(request.runId)) };
    },
    async quota(input) {
      return check(input, { probe: z.boolean() }).probe ? probeQuota(services) : { quota: lastQuota(services) };
    },
  };
  return { operations, close: () => delegation.close() };
}

function check<Shape extends z.core.$ZodShape>(input: unknown, shape: Shape) {
  const { data } = z.looseObject(shape).safeParse(input);
  if (!data) throw new Error(`The request needs a valid ${Object.keys(shape).join(' and ')}; reload the page.`);
  return data;
}

/** The click is the person's consent, so the workspace need not be a trusted one. The session's limits still hold. */
function callerIn(dsh: Dsh, sessionId: string, home: string): Caller {
  return {
    cwd: readSession(dsh, sessionId).cwd ?? home,
    permission() {
      const { bar, workspace } = readSession(dsh, sessionId);
      return { edits: bar ? 'never' : 'always', workspace };
    },
  };
}

async function probeQuota(services: Services): Promise<QuotaReply> {
  const ready = await readyAgy(services);
  const { ok, quota, notes } = await reportQuota(services, ready, false);
  if (!ok) throw new Error(notes.join(' '));
  return { quota, isBilled: !ready.hasPlanQuota };
}

function filesOf(changes: readonly Change[]): Files {
  return { listed: changes.slice(0, FILES), count: changes.length };
}

function keyOf(undone: readonly string[]): string {
  return hash('sha256', JSON.stringify(undone.toSorted()), 'base64url');
}

function rowOf({ runId, status, mode, title, startedAt, durationSeconds, changes, undone }: RunSummary): RunRow {
  const total = (key: 'added' | 'removed') => changes.reduce((sum, change) => sum + change[key], 0);
  const counts = {
    fileCount: changes.length,
    undoneCount: undone.length,
    undoneKey: keyOf(undone),
    added: total('added'),
    removed: total('removed'),
  };
  return { runId, status, mode, title, startedAt, durationSeconds, ...counts };
}

function detailsOf({ response, failure, warnings, check, changes }: RunResult, undone: readonly string[]): RunDetails {
  const files = filesOf(changes);
  const answer = response.trim();
  const isUndone = new Set(undone);
  return {
    answer: answer.length > TEXT_LENGTH ? `${answer.slice(0, TEXT_LENGTH)}…` : answer,
    failure,
    warnings,
    check: check && { ...check, output: check.output.slice(-TEXT_LENGTH) },
    files,
    undone: files.listed.map(({ path }) => path).filter((path) => isUndone.has(path)),
  };
}
