/** The operations behind the panel. This file brings in the core. */
import { hash } from 'node:crypto';
import { createDelegation } from '@dsh-gangway/delegation';
import type { Caller, Change, RunDetails as WholeRun } from '@dsh-gangway/delegation/contract';
import type { Dsh } from '@dsh-gangway/dsh-compat';
import { gangwayHome, listActivities, requestCancel } from '@dsh-gangway/store';
import * as z from 'zod/mini';
import type { Files, Operations, RunDetails, RunRow } from '../wire.ts';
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

export function createPanel(dsh: Dsh, options: { env: NodeJS.ProcessEnv; row?: object }): Panel {
  const backend = createDelegation(options);
  const home = gangwayHome(options.env);
  // It is the person who looks, not a session's model, so every project's runs can be read.
  const person: Caller = { cwd: home };
  const show = (runId: string) => backend.query('show', { runId }, person);

  const operations: Panel['operations'] = {
    async stop(input) {
      const wanted = check(input, { id: z.string() }).id;
      // Only an id from the live list, since it becomes part of a file name.
      if (listActivities(home).some((activity) => activity.id === wanted)) requestCancel(home, wanted, 'user');
      return null;
    },
    async runs(input) {
      const { project } = check(input, { project: z.string() });
      const runs = await backend.query('runDetails', { cwd: project, limit: RUNS }, person);
      return runs.filter(({ cwd }) => cwd === project).map(rowOf);
    },
    async run(input) {
      return detailsOf(await show(check(input, { runId: id }).runId));
    },
    async diff(input) {
      const { runId, path } = check(input, { runId: id, path: z.string() });
      const { patch, encoding } = await backend.query('diff', { runId, path, maxBytes: DIFF_BYTES }, person);
      return Buffer.from(patch, encoding).toString();
    },
    async undo(input, signal) {
      const choice = {
        paths: z.optional(z.array(z.string())),
        all: z.optional(z.boolean()),
        redo: z.optional(z.boolean()),
      };
      const { sessionId, runId, paths, all, redo } = check(input, { sessionId: z.string(), runId: id, ...choice });
      const caller = callerIn(dsh, sessionId, home);
      const { status, files, warnings } = await backend.query('undo', { runId, paths, all, redo }, caller, signal);
      return { status, warnings, files: filesOf(files), undoneKey: keyOf((await show(runId)).undone) };
    },
    async quota(input) {
      if (!check(input, { probe: z.boolean() }).probe) return backend.query('lastQuota', {}, person);
      const { ok, quota, isBilled, notes } = await backend.query('quota', { withModels: false }, person);
      if (!ok) throw new Error(notes.join(' '));
      return { quota, isBilled };
    },
  };
  return { operations, close: () => backend.close() };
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

function filesOf(changes: readonly Change[]): Files {
  return { listed: changes.slice(0, FILES), count: changes.length };
}

function keyOf(undone: readonly string[]): string {
  return hash('sha256', JSON.stringify(undone.toSorted()), 'base64url');
}

function rowOf({ runId, status, mode, title, startedAt, durationSeconds, changes, undone }: WholeRun): RunRow {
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

function detailsOf({ response, failure, warnings, check, changes, undone }: WholeRun): RunDetails {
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
