import type { Services } from '@dsh-gangway/agy-access';
import { type LiveRun, type TreePlace, waitingStep } from '@dsh-gangway/history';
import { bestEffort } from '@dsh-gangway/store';
import type { Caller } from '../contract/backend.ts';
import type { Task } from '../request/task.ts';
import type { Authorization } from './authorize.ts';
import { untilCorrected } from './corrections.ts';

/** What every step of a run is given. */
export interface RunContext {
  readonly services: Services;
  readonly task: Task;
  readonly caller: Caller;
  /** Aborted when the run is cancelled, with who stopped it as the reason. */
  readonly signal: AbortSignal;
  readonly live: LiveRun;
  /** The user's trees that the run may edit. */
  readonly trees: readonly TreePlace[];
  /** Throws a refusal if the run may not go on. */
  readonly authorize: (signal?: AbortSignal) => Promise<Authorization>;
  /** Takes withheld secrets out of a text. */
  readonly mask: (text: string) => string;
  /** Keeps the end of what agy says, for the record of a crash. */
  readonly hear: (text: string) => void;
  /** Called once the quota gate has let the run through, and harmlessly again later. */
  readonly onAdmitted: () => void;
}

/** Runs `work` with a signal that a cancel aborts, and a correction too. */
export function interruptible<Value>(
  { services, task, signal }: RunContext,
  work: (signal: AbortSignal) => Promise<Value>,
): Promise<Value> {
  return untilCorrected({ home: services.home, runId: task.runId, signal }, work);
}

export function tell({ live, caller }: RunContext, step: string, isWaiting?: boolean): void {
  live.activity.step(step);
  caller.onStep?.(step, isWaiting);
}

/** `owners` are the runs ahead. There are none where the run waits for a process. */
export function showQueued({ live, caller, onAdmitted }: RunContext, owners: readonly string[] = []): void {
  const step = waitingStep(owners);
  bestEffort(() => live.activity.save('queued', step));
  caller.onStep?.(step, true);
  onAdmitted();
}
