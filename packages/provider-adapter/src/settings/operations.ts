/** The host's side of the settings page. */
import { installedAgy, probeQuota, type Services } from '@dsh-gangway/agy-access';
import { createMasker, maskData } from '@dsh-gangway/secrets';
import { saveConfig } from '@dsh-gangway/store';
import { askForModels, checkNames, checkValues } from './checks.ts';
import { applyEdits, readEdits } from './edits.ts';
import { readOverview } from './overview.ts';
import { openTerminal } from './terminal.ts';
import type { Replies, Verification } from './wire.ts';

type PageOperations = { readonly [Name in keyof Replies]: (input: unknown) => Promise<Replies[Name]> };

export function createPageOperations(services: Services, announceModels: () => void): PageOperations {
  const { home, env } = services;

  async function save(input: unknown): Promise<Replies['save']> {
    const edits = readEdits(input);
    const problems = { ...(await checkNames(services, edits)), ...checkValues(edits) };
    if (Object.keys(problems).length > 0) return { problems };
    await saveConfig(home, (saved) => applyEdits(edits, saved));
    announceModels();
    return { problems };
  }

  /** Neither the model list nor the quota costs tokens. */
  async function verify(input: unknown): Promise<Verification> {
    const { verification, ready } = await askForModels(services, readEdits(input));
    if (verification.listed?.isSaved) announceModels();
    const quota = ready?.hasPlanQuota ? await probeQuota(services, ready, 0) : undefined;
    const failure = quota?.ok === false ? quota.failure : verification.failure;
    return { ...verification, failure: maskData(failure, createMasker(env)) };
  }

  /** It takes no input, so that nothing a page sends can become part of a command. */
  async function signIn(): Promise<Replies['signIn']> {
    const { agy, env: agyEnv } = await installedAgy(services, await services.config());
    return { opened: await openTerminal(agy.path, agyEnv) };
  }

  return { overview: () => readOverview(services), save, verify, signIn };
}
