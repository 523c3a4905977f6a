/** An agy that exists and may be used: the runner's discovery and sign-in rule, wired to the store. */
import { join } from 'node:path';
import { type Agy, agyEnvironment, decideSignIn, findAgy, isInsideRun, type SignIn } from '@dsh-gangway/agy-runner';
import {
  bestEffort,
  type Config,
  configVariable,
  readState,
  saveConfig,
  stateKind,
  writeState,
} from '@dsh-gangway/store';
import * as v from 'valibot';
import { Refusal } from '@dsh-gangway/tool-kit';
import { SIGN_INS } from '@dsh-gangway/agy-names';
import { type Ask, askPerson } from './decisions.ts';
import { refusal } from './refusals.ts';
import type { Services } from './services.ts';

export interface InstalledAgy {
  readonly agy: Agy;
  readonly config: Config;
  /** What agy and its commands get. */
  readonly env: NodeJS.ProcessEnv;
}

export interface ReadyAgy extends InstalledAgy {
  readonly signIn: SignIn;
  readonly hasPlanQuota: boolean;
}

const FOUND_AGY = stateKind<Agy>(1, v.object({ path: v.string(), stamp: v.string(), version: v.string() }));

/** Enough for `--version` and the model list. Throws AgyUnavailableError. */
export async function installedAgy(services: Services, config: Config): Promise<InstalledAgy> {
  const path = join(services.home, 'cache', 'agy.json');
  const cache = {
    read: () => readState(FOUND_AGY, path),
    write: (agy: Agy) => bestEffort(() => writeState(FOUND_AGY, path, agy)),
  };
  const agy = await findAgy({ command: config.agyPath, env: services.env, cache });
  return { agy, config, env: agyEnvironment(services.env, config) };
}

/** Needed for a prompt, a spare or a quota probe. With `ask`, a person chooses a sign-in until one can work. */
export async function readyAgy(
  services: Services,
  caller: { readonly ask?: Ask } = {},
  signal?: AbortSignal,
): Promise<ReadyAgy> {
  if (isInsideRun(services.env)) throw refusal('inside-run');
  const installed = await installedAgy(services, await services.config());
  const { env, row = {} } = services;
  let chosen = installed.config.signIn;
  let decision = decideSignIn(chosen, env);
  if (decision.allowed) return { ...installed, signIn: decision.signIn, hasPlanQuota: decision.hasPlanQuota };

  // A saved choice would not displace one that is set elsewhere.
  const canSave = !env[configVariable('signIn')]?.trim() && !('signIn' in row && row.signIn);
  while (!decision.allowed) {
    const request = { kind: 'sign-in', choices: SIGN_INS, ...(chosen && { unusable: chosen }) } as const;
    const answer = canSave ? await askPerson(caller, request, signal) : undefined;
    if (!answer)
      throw new Refusal('SIGN_IN_REQUIRED', `sign-in-${decision.reason}`, { signIn: chosen }, decision.message);
    chosen = answer;
    decision = decideSignIn(chosen, env);
  }
  await saveConfig(services.home, () => ({ signIn: chosen }));
  return readyAgy(services);
}
