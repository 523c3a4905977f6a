/** Hands a run to a process of its own, which outlives the host and ends with the run. */
import { extname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { checkQuota, fallbackModel, readyAgy, type Services } from '@dsh-gangway/agy-access';
import { findRun } from '@dsh-gangway/history';
import { isRunning, startDetached } from '@dsh-gangway/system';
import type { Caller, Permission } from '../contract/backend.ts';
import type { Job } from './open.ts';

/** What the process gets. It can ask nobody, so it keeps the permission that the run was admitted with. */
export interface Handover {
  readonly job: Job;
  readonly permission?: Permission;
  readonly session?: string;
  readonly row?: object;
}

const POLL_MS = 5;

/** Whether the quota gate will refuse the run at once, so that no process need be started to say so. */
export async function isBlocked(services: Services, { task }: Job): Promise<boolean> {
  const ready = await readyAgy(services);
  try {
    checkQuota(services, ready, task.model ?? ready.config.model);
    return false;
  } catch {
    return fallbackModel(services, ready, []) === undefined;
  }
}

/** Resolves once any process can find the run. */
export async function detach({ home, env, row }: Services, job: Job, caller: Caller): Promise<void> {
  const script = fileURLToPath(new URL(`detached-main${extname(import.meta.url)}`, import.meta.url));
  const handover: Handover = { job, permission: await caller.permission?.(), session: caller.session, row };
  const owner = await startDetached({ script, env, input: JSON.stringify(handover) });
  for (let isAlive = true; !findRun(home, job.task.runId); await sleep(POLL_MS)) {
    if (!isAlive) throw new Error('The process for the detached run ended before the run began; run "gangway doctor".');
    isAlive = isRunning(owner);
  }
}
