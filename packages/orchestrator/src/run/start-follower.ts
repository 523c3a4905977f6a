/**
 * Hands a task to the process that follows it, which outlives this server as the task does. Tasks that overlap share
 * one process, and it ends with the last of them.
 */
import { extname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { findRun, findTaskClaim, listTaskClaims } from '@dsh-gangway/history';
import { bestEffort } from '@dsh-gangway/store';
import { type Detached, isRunning, openDetached } from '@dsh-gangway/system';
import type { Link } from '../host/link.ts';
import { Refusal } from '../refusal.ts';

export interface Handover {
  readonly taskId: string;
  /** A new run, or one that an earlier follower has left open. */
  readonly runId: string;
  /** What will be sent once the follower is ready. Without it, DSH may be at work already. */
  readonly prompt?: string;
}

interface FollowerProcess {
  readonly started: Promise<Detached>;
  /** Those handed over since the last look, and those that it still followed then. */
  tasks: string[];
}

const POLL_MS = 5;
const IDLE_LOOK_MS = 1000;

let current: FollowerProcess | undefined;

/** Set the task's claim to `starting` first. Resolves once the run has its first checkpoint. */
export async function startFollower(link: Link, handover: Handover): Promise<void> {
  const { home } = link;
  const follower = await processFor(link, handover.taskId);
  // If it has just died, the wait below says so.
  await follower.write(`${JSON.stringify(handover)}\n`).catch(() => {});
  const state = () => findTaskClaim(home, handover.taskId)?.state;
  while (state() === 'starting' && isRunning(follower.identity)) await sleep(POLL_MS);
  if (handover.prompt === undefined || state() === 'working') return;
  const why = findRun(home, handover.runId)?.result.failure?.message ?? 'Run "gangway doctor".';
  throw new Refusal('no_checkpoint', `The directory could not be recorded before the task. ${why}`);
}

async function processFor(link: Link, taskId: string): Promise<Detached> {
  const earlier = current;
  earlier?.tasks.push(taskId);
  const running = earlier && (await earlier.started.catch(() => undefined));
  if (running && isRunning(running.identity)) return running;
  if (current !== earlier) return processFor(link, taskId);
  current = launch(link, taskId);
  return current.started;
}

function launch({ home, env }: Link, taskId: string): FollowerProcess {
  // In a bundle both files lie in one folder.
  const isBundled = extname(import.meta.url) === '.js';
  const script = fileURLToPath(new URL(isBundled ? 'follower-main.js' : '../follower/main.ts', import.meta.url));
  // It starts in another directory, where a relative home would mean another folder.
  const own = { started: openDetached({ script, env: { ...env, GANGWAY_HOME: home } }), tasks: [taskId] };

  function closeIfIdle(): void {
    const wasInUse = own.tasks.length > 0;
    const followed = listTaskClaims(home).flatMap(({ task, isFollowed }) => (isFollowed ? task : []));
    own.tasks = followed.filter((task) => own.tasks.includes(task));
    if (wasInUse) return;
    clearInterval(timer);
    if (current === own) current = undefined;
    own.started.then((follower) => follower.close()).catch(() => {});
  }
  const timer = setInterval(() => bestEffort(closeIfIdle), IDLE_LOOK_MS).unref();
  return own;
}
