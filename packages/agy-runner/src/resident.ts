/** One agy process in stream-json mode: one conversation, any number of turns. */
import { type AgyEvent, createDecoder, createTurn, recordEvent, type Turn } from '@dsh-gangway/stream-json';
import { createTail, type Exit, type ProcessTree, startTree, type Tail } from '@dsh-gangway/system';
import { type LaunchPlan, prepareLaunch } from './launch.ts';

export interface Resident {
  readonly plan: LaunchPlan;
  readonly tree: ProcessTree;
  /** Private, and removed with the process. */
  readonly dir: string;
  /** The conversation that it was asked to resume. */
  readonly resumes: string | undefined;
  /** agy has said something, or has gone. */
  readonly started: Promise<void>;
  readonly stderr: Tail;
  /** The turn under way or, before the first prompt, whatever the start-up said. */
  turn: Turn;
  turnsSent: number;
  exit?: Exit;
  /** Why its output could not be read. */
  unreadable?: Error;
  /** Called for each event, and without one when anything else above changes. */
  listener?: (event?: AgyEvent) => void;
}

const STDERR_BYTES = 64 * 1024;

export function startResident(plan: LaunchPlan, resumes?: string): Resident {
  const { dir, cwd, args } = prepareLaunch(plan, resumes);
  const stderr = createTail(STDERR_BYTES);
  let markStarted = () => {};
  const started = new Promise<void>((resolve) => {
    markStarted = resolve;
  });

  const decoder = createDecoder((event) => {
    if (event.type !== 'step') markStarted();
    recordEvent(resident.turn, event);
    resident.listener?.(event);
  });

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
    env: plan.env,
    stdin: 'pipe',
    dir,
    onStdout: (chunk) => read(() => decoder.write(chunk)),
    onStderr: stderr.add,
  });
  const resident: Resident = { plan, tree, dir, resumes, started, stderr, turn: createTurn(), turnsSent: 0 };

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

/** Forgets the last turn, so that nothing of it is charged to the next. */
export function resetTurn(resident: Resident): void {
  resident.turn = { ...createTurn(), conversationId: resident.turn.conversationId };
  resident.stderr.clear();
}
