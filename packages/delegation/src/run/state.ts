/** A run under way: what it has gathered so far, and that as a result or a record at any moment. */
import type { ActivityWriter } from '@dsh-gangway/store';
import { oneLine } from '@dsh-gangway/text';
import type { Caller } from '../contract/backend.ts';
import type { RunResult } from '../contract/results.ts';
import type { Comparison } from '../history/changes.ts';
import type { RunRecord } from '../history/records.ts';
import type { Services } from '../services.ts';
import type { Edits } from './edits.ts';
import type { Task } from './task.ts';

export interface Run {
  readonly services: Services;
  readonly caller: Caller;
  readonly signal: AbortSignal;
  readonly task: Task;
  readonly activity: ActivityWriter;
  readonly startedAt: string;
  readonly begunMs: number;
  readonly edits: Edits;
  /** Without its changes and duration; its status is that of the last thing that happened. */
  result: RunResult;
  /** From the first checkpoint on, which a second try keeps. */
  comparison?: Comparison;
  /** The end of what agy has said in the current turn. */
  partial: string;
  lastStep?: string;
  /** How often agy has been given the task. */
  tries: number;
  /** The task has reached agy's conversation and must not be sent again. */
  mustContinue: boolean;
  /** The user asked for this try, so it passes the quota gate. */
  retried: boolean;
  /** agy would not take the read-only agent, and nothing ran. */
  readerRefused: boolean;
  /** agy has left a tool running, which could go on writing. */
  toolsRunning: boolean;
  /** Other processes can see the run, so it has to be recorded. */
  published: boolean;
}

const TITLE_LENGTH = 100;

export function update(run: Run, changes: Partial<RunResult>): void {
  run.result = { ...run.result, ...changes };
}

export function warn(run: Run, warnings: readonly string[]): void {
  if (warnings.length > 0) update(run, { warnings: [...new Set([...run.result.warnings, ...warnings])] });
}

export function publish(run: Run, state: Parameters<ActivityWriter['save']>[0]): void {
  run.activity.save(state);
  run.published = true;
}

export function tell(run: Run, step: string): void {
  run.lastStep = step;
  run.activity.step(step);
  run.caller.onStep?.(step);
}

export function resultOf({ result, comparison, begunMs }: Run): RunResult {
  const whole = {
    ...result,
    ok: result.status === 'SUCCESS',
    durationSeconds: Math.round((performance.now() - begunMs) / 100) / 10,
    changes: comparison?.changes ?? [],
    warnings: [...result.warnings, ...(comparison?.warnings ?? [])],
  };
  // DSH refuses a value with an undefined property.
  return Object.fromEntries(Object.entries(whole).filter(([, value]) => value !== undefined)) as typeof whole;
}

export function recordOf({ task, startedAt, comparison }: Run, result: RunResult): RunRecord {
  const { cwd, addDirs, prompt } = task;
  return {
    result,
    title: oneLine(prompt, TITLE_LENGTH),
    cwd,
    addDirs,
    startedAt,
    editing: comparison !== undefined,
    trees: comparison?.trees ?? [],
  };
}

/** What is recorded if the host dies now. It is rewritten on each step, so it leaves out what can be long. */
export function draftOf(run: Run): RunRecord {
  const { failure: _failure, check: _check, output: _output, ...result } = resultOf(run);
  return recordOf(run, { ...result, ok: false, status: 'RUNNING', response: run.partial });
}
