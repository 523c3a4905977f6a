/** One run of a task, from its first checkpoint to its record. Start reading the follower here. */
import { setTimeout as sleep } from 'node:timers/promises';
import { beginRun, emptyResult, findRun, type LiveRun, resumeRun, type Stopper } from '@dsh-gangway/history';
import { messageOf } from '@dsh-gangway/text';
import { isBeingWritten } from '../task/locks.ts';
import { readTask } from '../task/records.ts';
import { viewSession } from '../task/view.ts';
import { beginRecording } from './checkpoints.ts';
import { discardRun, type OpenRun, type Rest, warn } from './end-run.ts';
import { type Follower, ownClaim, publish, releaseOwnClaim } from './follower.ts';
import { followToEnd } from './settle.ts';

const POLL_MS = 5;
const TITLES = { woken: 'A turn that a background job woke', joined: 'Work that was begun elsewhere' };
const JOINED = 'DSH was already at work when this run began. What it had changed by then is not listed.';

export interface Cause {
  /** A server sends it once the first checkpoint has been taken. */
  readonly prompt?: string;
  /** A job has woken the task from this rest. */
  readonly after?: Rest;
}

/** Undefined if there is nothing more to follow. Rejects, and leaves the run open, if DSH stays away. */
export async function recordRun(follower: Follower, cause: Cause): Promise<Rest | undefined> {
  const { home, taskId, runId, mask } = follower;
  const live = goLive(follower, cause);
  if (!live) return undefined;
  const isResumed = live.run.segments.length > 0 || live.run.unrecorded === true;
  const recording = await beginRecording(follower, live).catch((error: unknown) => {
    live.end({ status: 'ERROR', failure: { kind: 'unknown', message: mask(messageOf(error)) } });
  });
  if (!recording) return releaseOwnClaim(follower);
  publish(follower, { state: 'working' });
  const open = { ...follower, live, recording };

  if (cause.prompt !== undefined) {
    void follower.connect().catch(() => {});
    while (isBeingWritten(home, taskId)) await sleep(POLL_MS);
    const wasRefused = !ownClaim(follower) || readTask(home, taskId).run?.id !== runId;
    if (wasRefused) return discardRun(open);
  } else if (cause.after) {
    if (await hasCalledTool(open, cause.after)) recording.beginWhereEnded(cause.after.run);
  } else if (!isResumed) {
    warn(open, JOINED);
  }
  return followToEnd(open, isResumed);
}

/** Undefined if the claim has been released meanwhile. */
function goLive(follower: Follower, { prompt, after }: Cause): LiveRun | undefined {
  const { home, taskId, runId, mask, stop } = follower;
  const [root, ...others] = ownClaim(follower)?.paths ?? [];
  if (root === undefined) return undefined;
  const onCancel = (by: Stopper) => stop.abort(by);
  const leftOpen = findRun(home, runId);
  if (leftOpen) return resumeRun(home, leftOpen, { onCancel });
  return beginRun(home, {
    result: { ...emptyResult(runId), mode: 'accept-edits', task: taskId },
    agent: 'dsh',
    prompt: mask(prompt ?? TITLES[after ? 'woken' : 'joined']),
    cwd: readTask(home, taskId).cwd,
    addDirs: [],
    roots: [root, ...others],
    onCancel,
  });
}

/** A woken turn does not wait for its first checkpoint, so it may have written something before. */
async function hasCalledTool(open: OpenRun, { view: before }: Rest): Promise<boolean> {
  const now = await viewSession(open, open.taskId);
  return now.availability !== 'connected' || (now.log.lastCall?.seq ?? -1) > before.log.last.seq;
}
