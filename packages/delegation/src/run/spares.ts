/** A spare agy hides the start-up of the next run. Starting agy can run a project's code, so it is admitted like one. */
import { randomUUID } from 'node:crypto';
import { joinQueue, readProject } from '@dsh-gangway/store';
import { checkQuota, isAccountBlocked } from '../agy/quota.ts';
import { realDirectory } from '../arguments.ts';
import type { Caller } from '../contract/backend.ts';
import { readConversation } from '../history/records.ts';
import { chore, type Services } from '../services.ts';
import { confirm } from './admit.ts';
import { inheritedSettings, isStray, type Settings } from './task.ts';

const RECENT_MS = 3_600_000;

/** For a run like the one that has just succeeded. Never rejects. */
export function spareAfterRun(services: Services, settings: Settings, caller: Caller): Promise<void> {
  return quietly(services, async () => {
    if ((await services.config()).prewarm !== 'off') await startSpare(services, settings, caller, false);
  });
}

/** For a run in the caller's directory, like the last one there. Never rejects. */
export function spareForCaller(services: Services, caller: Caller, use: 'likely' | 'possible'): Promise<void> {
  return quietly(services, async () => {
    const { prewarm } = await services.config();
    const cwd = realDirectory('.', caller.cwd, 'cwd');
    const { lastSuccessAt = '', lastConversationId } = readProject(services.home, cwd) ?? {};
    const recent = Math.abs(Date.now() - Date.parse(lastSuccessAt)) < RECENT_MS;
    if (prewarm === 'off' || isStray(services, cwd) || (prewarm === 'auto' && use === 'possible' && !recent)) return;
    const last = recent && lastConversationId ? readConversation(services.home, lastConversationId) : undefined;
    // Callers start many copies of a server, and each agy takes hundreds of megabytes.
    const onlyIfNone = prewarm === 'auto' && use === 'possible';
    await startSpare(services, { ...inheritedSettings(last), cwd, strayCwd: false }, caller, onlyIfNone);
  });
}

async function quietly(services: Services, work: () => Promise<void>): Promise<void> {
  if (services.oneShot || services.closing.aborted || isAccountBlocked(services)) return;
  // Whatever stops a spare will be reported by the run that it was for.
  const attempt = () => work().catch(() => {});
  // A name of its own, since one that is under way may be for another directory, or be turned down.
  await chore(services, `spare ${randomUUID()}`, attempt);
}

async function startSpare(services: Services, settings: Settings, caller: Caller, onlyIfNone: boolean): Promise<void> {
  const { ready, launch, mode } = await confirm(services, settings, caller);
  // The real run would ask a person and then edit, so a read-only spare could not serve it.
  if (settings.mode === 'auto' && mode === 'plan' && caller.ask && (await caller.permission?.())?.edits === 'trusted')
    return;
  checkQuota(services, ready, launch.model);
  if (services.pool.keepSpare(launch)) return;
  const claim = joinQueue(services.home, 'spares', { keys: [settings.cwd] });
  const release = () => claim.release();
  if (onlyIfNone && claim.blockers().length > 0) return release();
  await services.pool.prewarm(launch, release).catch(release);
}
