import type { Backend, Caller, RunToolName } from './contract/backend.ts';
import type { RunResult } from './contract/results.ts';
import { cancelRun, type WaitOptions, waitForOther, waitForOwn } from './follow.ts';
import { applyRetention } from './history/retention.ts';
import { failedReply, QUERIES } from './queries.ts';
import { spareAfterRun, spareForCaller } from './run/spares.ts';
import { type StartedRun, startRun } from './run/start.ts';
import { chore, createServices, type ServiceOptions, type Services } from './services.ts';

export interface Delegation extends Backend {
  /** For the functions that return data instead of text, such as `listRuns` and `undoRun`. */
  readonly services: Services;
  start(tool: RunToolName, args: unknown, caller: Caller): StartedRun;
  /** For a run of any process. Rejects with a refusal if there is no such run. */
  wait(runId: string, options: WaitOptions): Promise<RunResult>;
  /** For a run of any process. Resolves once it has ended. */
  cancel(runId: string): Promise<RunResult>;
}

const RETENTION_DELAY_MS = 10_000;

/** One for each server or plugin. It touches nothing until it is used, and cannot throw. */
export function createDelegation(options?: ServiceOptions): Delegation {
  const services = createServices(options);
  const { home } = services;
  const active = new Map<string, StartedRun>();
  let retention: NodeJS.Timeout | undefined;

  function tidyUp(): Promise<void> {
    clearTimeout(retention);
    retention = undefined;
    // It is tried again after the next run.
    return chore(services, 'retention', () => applyRetention(home).catch(() => {}));
  }

  function start(tool: RunToolName, args: unknown, caller: Caller): StartedRun {
    const run = startRun(services, tool, args, caller);
    active.set(run.runId, run);
    void run.finished.then(({ ok, status }) => {
      active.delete(run.runId);
      if (status !== 'BAD_ARGS') retention ??= setTimeout(() => void tidyUp(), RETENTION_DELAY_MS).unref();
      const { task } = run;
      // After the result has gone out.
      if (ok && task) setImmediate(() => void spareAfterRun(services, task, caller));
    });
    return run;
  }

  return {
    services,
    start,
    async query(name, args, caller, signal) {
      try {
        return await QUERIES[name](services, args, caller, signal);
      } catch (error) {
        return failedReply(error);
      }
    },
    wait(runId, waitOptions) {
      const own = active.get(runId);
      return own ? waitForOwn(own, waitOptions) : waitForOther(home, runId, waitOptions);
    },
    cancel: (runId) => cancelRun(home, runId, active.get(runId)),
    prewarm: (caller, use) => spareForCaller(services, caller, use),
    async close() {
      const runs = [...active.values()];
      for (const run of runs) run.cancel();
      await Promise.all([services.close(), ...runs.map((run) => run.finished)]);
      if (retention) await tidyUp();
    },
  };
}
