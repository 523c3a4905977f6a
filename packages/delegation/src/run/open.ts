/** Makes an admitted task a run that every process can see. */
import type { Services } from '@dsh-gangway/agy-access';
import { beginRun, currentResult, dirsOf, emptyResult, findTrees, type RunResult } from '@dsh-gangway/history';
import { createMasker } from '@dsh-gangway/secrets';
import { bestEffort, isInside } from '@dsh-gangway/store';
import type { Caller } from '../contract/backend.ts';
import { handedOn, writeIsolation } from '../conversations.ts';
import type { Task } from '../request/task.ts';
import { authorizer, type Consent } from './authorize.ts';
import type { RunContext } from './context.ts';

/** A task that may run. All of it is JSON. */
export interface Job {
  readonly task: Task;
  /** The prompt, with the diff that the task asked for. */
  readonly message: string;
  /** Absent if agy could not be used at first, and a person is to say what happens next. */
  readonly consent?: Consent;
  readonly warnings: readonly string[];
}

export interface Execution {
  /** Cancels the run. Its reason is a Stopper. */
  readonly signal: AbortSignal;
  readonly isDetached?: boolean;
  /** Gets the result so far, once. */
  readonly onAdmitted?: (result: RunResult) => void;
}

const SAID_LENGTH = 4000;

/** Throws StoreError. */
export async function openContext(
  services: Services,
  job: Job,
  caller: Caller,
  execution: Execution,
): Promise<RunContext> {
  const { home, env } = services;
  const { task, consent, warnings } = job;
  const { runId, conversationId, cwd, addDirs, isolation, check } = task;
  const config = await services.config();
  const mask = createMasker(env, config.passEnv);
  const mode = consent?.mode ?? task.mode;
  const trees = mode === 'plan' && !isolation?.isInherited ? [] : await findTrees(home, dirsOf(task));
  // A copy is made of the innermost tree alone.
  const [root = cwd, ...others] = (isolation ? trees.filter((tree) => isInside(tree.root, cwd)).slice(-1) : trees).map(
    (tree) => tree.root,
  );
  const isolated = (isolation && mode !== 'plan') || undefined;
  const stop = new AbortController();
  let said = '';
  let { onAdmitted } = execution;

  const live = beginRun(home, {
    result: { ...emptyResult(runId), mode, warnings, conversationId: conversationId ?? null },
    agent: 'agy',
    prompt: mask(task.prompt),
    cwd,
    addDirs,
    roots: [root, ...others],
    isolated,
    check:
      isolated && check !== undefined
        ? { command: check, timeoutSec: task.timeoutSec ?? config.timeoutSec }
        : undefined,
    parts: task.parts?.map((part) => part.runId),
    partOf: task.partOf,
    isDetached: execution.isDetached,
    said: () => mask(said),
    onCancel: (by) => stop.abort(by),
  });
  if (conversationId && isolation && (isolated || isolation.isInherited))
    bestEffort(() => writeIsolation(home, conversationId, handedOn(isolation, runId)));
  const authorize = authorizer(services, task, caller, consent);
  return {
    services,
    task,
    caller,
    live,
    trees,
    mask,
    signal: AbortSignal.any([execution.signal, stop.signal]),
    async authorize(signal) {
      const authorization = await authorize(signal);
      live.run = { ...live.run, result: { ...live.run.result, mode: authorization.mode } };
      return authorization;
    },
    hear(text) {
      said = said.length > SAID_LENGTH * 2 ? `…${mask(said + text).slice(-SAID_LENGTH)}` : said + text;
    },
    onAdmitted() {
      onAdmitted?.(currentResult(home, live.run));
      onAdmitted = undefined;
    },
  };
}
