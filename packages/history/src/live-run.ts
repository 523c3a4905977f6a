/** A run under way in this process: its record, which outlives a crash, and its live status. */
import { randomBytes } from 'node:crypto';
import { type ActivityWriter, beginActivity, bestEffort, endActivity } from '@dsh-gangway/store';
import { messageOf, oneLine } from '@dsh-gangway/text';
import { resultOf } from './changes/fold.ts';
import { openEntries, removeRun, saveRun } from './records/files.ts';
import { partsOf } from './records/find.ts';
import { nextOrder } from './records/order.ts';
import { saveLongAnswer, savePrompt } from './records/texts.ts';
import type { RunResult, Stopper } from './result.ts';
import { idOf, type Run, withWarnings } from './run.ts';

const TITLE_LENGTH = 100;

export interface LiveRun {
  readonly activity: ActivityWriter;
  /** As it stands now. Whoever sets it calls `save` too, unless the history has saved it already. */
  run: Run;
  /** Throws StoreError. */
  save(): void;
  /** Records the ending. `latestConversation` becomes the directory's latest. Never throws. */
  end(ending: Partial<RunResult>, latestConversation?: string): RunResult;
  /** Leaves no record, for a run whose agent never got its prompt. */
  discard(): void;
}

export interface RunHooks {
  /** This process serves the run alone, and outlives whoever asked for it. */
  readonly isDetached?: boolean;
  /** The end of what the agent has said so far, which is kept if this process dies. */
  readonly said?: () => string;
  /** Called when any process asks to stop the run. */
  readonly onCancel: (by: Stopper) => void;
}

export interface RunOpening
  extends RunHooks,
    Pick<Run, 'result' | 'agent' | 'cwd' | 'addDirs' | 'roots' | 'isolated' | 'check' | 'parts' | 'partOf'> {
  readonly prompt: string;
}

export const newRunId = () => randomBytes(5).toString('hex');

/** From here on any process can find the run by its id. Throws StoreError. */
export function beginRun(home: string, { prompt, isDetached, said, onCancel, ...opening }: RunOpening): LiveRun {
  const title = oneLine(prompt, TITLE_LENGTH);
  const run: Run = { ...opening, title, startedAt: new Date().toISOString(), order: 0, segments: [] };
  return goLive(home, run, { isDetached, said, onCancel }, () => savePrompt(home, run, prompt));
}

/** Takes over the open run of a task whose last follower has gone. Throws StoreError. */
export function resumeRun(home: string, run: Run, hooks: RunHooks): LiveRun {
  return goLive(home, run, hooks);
}

function goLive(home: string, run: Run, { isDetached, said, onCancel }: RunHooks, saveTexts?: () => void): LiveRun {
  const { agent, title, partOf, cwd: project } = run;
  const traits = [
    run.result.mode === 'plan' && 'read-only',
    run.isolated && 'isolated',
    isDetached && 'detached',
  ] as const;
  const activity = beginActivity(home, {
    id: idOf(run),
    kind: 'run',
    project,
    agent,
    title,
    partOf,
    traits: traits.filter((trait) => typeof trait === 'string'),
    said,
    onCancel: (by) => onCancel(by as Stopper),
  });
  const live: LiveRun = {
    activity,
    run,
    save: () => saveRun(home, live.run),
    end(ending, conversationId) {
      const result = recordEnding(home, live.run, ending);
      bestEffort(() => endActivity(home, activity.stop(), { status: result.status, conversationId }));
      return result;
    },
    discard() {
      for (const entry of openEntries(home)) if (entry.runId === idOf(run)) removeRun(home, entry);
      bestEffort(() => endActivity(home, activity.stop(), { status: 'ERROR' }));
    },
  };
  try {
    // A record without a live status counts as that of a dead process.
    activity.save();
    saveTexts?.();
    live.save();
  } catch (error) {
    bestEffort(() => endActivity(home, activity.stop(), { status: 'ERROR' }));
    throw error;
  }
  return live;
}

function recordEnding(home: string, open: Run, { warnings = [], ...ending }: Partial<RunResult>): RunResult {
  const run = withWarnings(
    { ...open, result: { ...open.result, ...ending }, order: open.order || nextOrder(home) },
    warnings,
  );
  try {
    const recorded = saveLongAnswer(home, run.result);
    saveRun(home, { ...run, result: recorded });
    return resultOf({ ...run, result: { ...run.result, responseFile: recorded.responseFile } }, partsOf(home, run));
  } catch (error) {
    return resultOf(withWarnings(run, [`This run's ending could not be recorded. ${messageOf(error)}`]));
  }
}
