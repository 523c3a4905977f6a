/** One agy process in stream-json mode: one conversation, any number of turns. */
import { statSync } from 'node:fs';
import { type AgyEvent, createDecoder, createTurn, recordEvent, type Turn } from '@dsh-gangway/stream-json';
import { createTail, ifPresent, type Exit, type ProcessTree, startTree, type Tail } from '@dsh-gangway/system';
import { prepareCommandLine } from './command-line.ts';
import type { LaunchPlan } from './launch.ts';

export interface Resident {
  readonly plan: LaunchPlan;
  readonly tree: ProcessTree;
  /** Private, and removed with the process. */
  readonly dir: string;
  /** The conversation that it was asked to resume. */
  readonly resumes: string | undefined;
  /** agy has said something, or has gone. */
  readonly started: Promise<void>;
  /** Which directory `cwd` led to when it started. */
  readonly directoryId: string;
  /** Also what stood on stdout beside the events, since a wrapper may join the two streams. */
  readonly stderr: Tail;
  /** The turn under way or, before the first prompt, whatever the start-up said. */
  turn: Turn;
  turnsSent: number;
  /** It has set up a job that can call the model, unseen, for as long as the process lives. */
  hasSchedule: boolean;
  exit?: Exit;
  /** Why its output could not be read. */
  unreadable?: Error;
  /** Called for each event, and without one when anything else above changes. */
  listener?: (event?: AgyEvent) => void;
}

/** A Go panic names its cause first, and then prints every goroutine. */
const STDERR_BYTES = 512 * 1024;

export function startResident(plan: LaunchPlan, resumes?: string): Resident {
  const directoryId = identifyDirectory(plan);
  const { dir, cwd, args, env } = prepareCommandLine(plan, resumes);
  const stderr = createTail(STDERR_BYTES);
  let markStarted = () => {};
  const started = new Promise<void>((resolve) => {
    markStarted = resolve;
  });

  const decoder = createDecoder(onEvent, { onText: (text) => stderr.add(Buffer.from(`${text}\n`)) });

  function onEvent(event: AgyEvent): void {
    if (event.type !== 'step') markStarted();
    else if (event.tool?.name === 'schedule') resident.hasSchedule = true;
    recordEvent(resident.turn, event);
    resident.listener?.(event);
  }

  function read(step: () => void): void {
    if (resident.unreadable) return;
    try {
      step();
    } catch (error) {
      resident.unreadable = error as Error;
      void tree.end();
    }
  }

  const tree = startTree({
    command: plan.agy.path,
    args,
    cwd,
    env,
    stdin: 'pipe',
    dir,
    onStdout: (chunk) => read(() => decoder.write(chunk)),
    onStderr: stderr.add,
  });
  const resident: Resident = {
    plan,
    tree,
    dir,
    resumes,
    started,
    directoryId,
    stderr,
    turn: createTurn(),
    turnsSent: 0,
    hasSchedule: false,
  };

  void tree.exited.then((exit) => {
    read(() => decoder.end());
    resident.exit = exit;
    markStarted();
    resident.listener?.();
    return tree.end();
  });
  return resident;
}

/** A result that answers no prompt means a failed start-up, or a signal from outside. */
export function isUsable({ exit, unreadable, turn }: Resident): boolean {
  return !exit && !unreadable && !turn.result;
}

/** A process stays in a directory that was removed or renamed, and would work there instead of in the new one. */
export function wasDisplaced({ plan, directoryId }: Resident): boolean {
  return identifyDirectory(plan) !== directoryId;
}

/** No new directory can get the number of one that a process is in. */
function identifyDirectory({ cwd }: LaunchPlan): string {
  const stats = cwd === undefined ? undefined : ifPresent(() => statSync(cwd, { bigint: true }));
  return `${stats?.dev}:${stats?.ino}`;
}

/** Forgets the last turn, so that nothing of it is charged to the next. */
export function resetTurn(resident: Resident): void {
  resident.turn = { ...createTurn(), conversationId: resident.turn.conversationId };
  resident.stderr.clear();
}
