/** A spare agy hides the start-up of the next run. Starting agy can run a project's code, so it is authorized like one. */
import { randomUUID } from 'node:crypto';
import { checkQuota, inBackground, isAccountBlocked, type Services, startSpare } from '@dsh-gangway/agy-access';
import { isStrayDirectory, readProject } from '@dsh-gangway/store';
import type { Caller } from '../contract/backend.ts';
import { readConversation } from '../conversations.ts';
import { realDirectory } from '../request/directories.ts';
import { inheritedSettings, type ProcessSettings } from '../request/task.ts';
import { authorizer } from './authorize.ts';
import { launchFor } from './launch.ts';

const RECENT_MS = 3_600_000;

/** For a run like the one that has just succeeded. Never rejects. */
export function spareAfterRun(services: Services, settings: ProcessSettings, caller: Caller): Promise<void> {
  return quietly(services, async () => {
    if ((await services.config()).prewarm !== 'off') await startIfPermitted(services, settings, caller, false);
  });
}

/** For a run in the caller's directory, like the last one there. Never rejects. */
export function spareForCaller(services: Services, caller: Caller, use: 'likely' | 'possible'): Promise<void> {
  return quietly(services, async () => {
    const { prewarm } = await services.config();
    const cwd = realDirectory('.', caller.cwd, 'cwd');
    const { lastSuccessAt = '', lastConversationId } = readProject(services.home, cwd) ?? {};
    const recent = Math.abs(Date.now() - Date.parse(lastSuccessAt)) < RECENT_MS;
    // Callers start many copies of a server, and each agy takes hundreds of megabytes.
    const isGuess = prewarm === 'auto' && use === 'possible';
    if (prewarm === 'off' || isStrayDirectory(cwd, services.env) || (isGuess && !recent)) return;
    const last = recent && lastConversationId ? readConversation(services.home, lastConversationId) : undefined;
    await startIfPermitted(services, { ...inheritedSettings(last), cwd, strayCwd: false }, caller, isGuess);
  });
}

async function quietly(services: Services, work: () => Promise<void>): Promise<void> {
  if (services.oneShot || services.closing.aborted || isAccountBlocked(services)) return;
  // Whatever stops a spare will be reported by the run that it was for.
  const attempt = () => work().catch(() => {});
  // A name of its own, since one that is under way may be for another directory, or be turned down.
  await inBackground(services, `spare ${randomUUID()}`, attempt);
}

async function startIfPermitted(
  services: Services,
  settings: ProcessSettings,
  caller: Caller,
  onlyIfNone: boolean,
): Promise<void> {
  const authorization = await authorizer(services, settings, { ...caller, ask: undefined })();
  // The real run would ask a person and then edit, so a read-only spare could not serve it.
  const wouldAsk = caller.ask && (await caller.permission?.())?.edits === 'trusted';
  if (settings.mode === 'auto' && authorization.mode === 'plan' && wouldAsk) return;
  const launch = launchFor(services, authorization, settings);
  checkQuota(services, authorization.ready, launch.model);
  await startSpare(services, launch, onlyIfNone);
}
