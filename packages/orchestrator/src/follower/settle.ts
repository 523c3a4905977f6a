/** From DSH's last word to the end of the run: the check, one repair, and the last checkpoint. */
import { type CheckResult, finishLeftovers, holding, isRepairable, queueInsideTask } from '@dsh-gangway/history';
import type { Claim } from '@dsh-gangway/store';
import { messageOf } from '@dsh-gangway/text';
import { keepOutOlderServers } from '../task/claims.ts';
import { betweenPrompts } from '../task/locks.ts';
import { type LiveView, type View, viewSession } from '../task/view.ts';
import { askForRepair, checkTask, hasMoved } from './check.ts';
import { discardRun, endRun, type OpenRun, type Rest, stopRun, warn } from './end-run.ts';
import { endingOf, type Proof } from './ending.ts';
import { publish } from './follower.ts';
import { createObserver } from './observe.ts';

const UNCHECKED = 'The check was not run, because nobody saw the task end.';

/** `isResumed`: nobody has followed the task for some time. */
export async function followToEnd(open: OpenRun, isResumed: boolean): Promise<Rest | undefined> {
  const { home, taskId, runId, live, recording, stop } = open;
  const observe = createObserver(open, live, isResumed);
  const proof: Proof = {};
  for (;;) {
    const { view, isLate } = await observe();
    if (stop.signal.aborted) return betweenPrompts(home, taskId, () => stopRun(open, proof));
    if (!view?.settled) throw new Error('DSH has stayed away.');
    if (view.availability === 'connected') await recording.noteEdits(view);

    // What cannot be finished is reported to the next writer.
    await finishLeftovers(home, live.run.roots, stop.signal).catch(() => {});
    // As a borrower, so that no run of the task's own begins during the check or the last checkpoint.
    const claim = queueInsideTask(home, { paths: live.run.roots, owner: runId });
    const ended = await holding(claim, () => conclude(open, view, isLate, proof, claim), stop.signal).catch(
      (error: unknown) => {
        if (!stop.signal.aborted) throw error;
      },
    );
    if (ended) return ended.rest;
    publish(open, { state: 'working' });
  }
}

/** Undefined if the run goes on, because DSH has been given more to do or somebody is stopping it. */
async function conclude(
  open: OpenRun,
  view: View,
  isLate: boolean,
  proof: Proof,
  claim: Claim,
): Promise<{ rest: Rest | undefined } | undefined> {
  const { home, taskId, runId, live, stop } = open;
  const completed = view.availability === 'connected' && view.execution === 'turn_completed' ? view : undefined;
  const command = completed && view.record.run?.id === runId ? view.record.run.check : undefined;
  const barrier = command === undefined ? undefined : keepOutOlderServers(home, view.record);
  try {
    const check = completed && command && !isLate ? await checkTask(open, live, completed, command, claim) : undefined;
    proof.check = check;
    return await betweenPrompts(home, taskId, async () => {
      const now = await viewSession(open, taskId);
      if (stop.signal.aborted || hasMoved(view, now) || check?.stopped === 'cancelled') return undefined;
      if (completed && check && !proof.beforeRepair && (await beginsRepair(open, completed, check))) {
        Object.assign(proof, { beforeRepair: completed, check: undefined });
        return undefined;
      }
      if (wasNeverPrompted(open, view)) return { rest: discardRun(open) };
      if (command && isLate) warn(open, UNCHECKED);
      return { rest: await endRun(open, view, endingOf(view, proof), isLate) };
    });
  } finally {
    barrier?.release();
  }
}

async function beginsRepair(open: OpenRun, view: LiveView, check: CheckResult): Promise<boolean> {
  if (!isRepairable(check)) return false;
  try {
    await askForRepair(open, view, check);
    return true;
  } catch (error) {
    warn(open, `DSH could not be asked for a repair. ${messageOf(error)}`);
    return false;
  }
}

/** As when its server was killed between the first checkpoint and the prompt. */
function wasNeverPrompted({ live }: OpenRun, view: View): boolean {
  if (view.execution !== 'not_started') return false;
  return view.availability !== 'connected' || view.log.news.time < Date.parse(live.run.startedAt);
}
