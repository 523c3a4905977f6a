/** An agy that exists and may be used: the runner's discovery and sign-in rule, wired to the store. */
import { join } from 'node:path';
import { SIGN_INS } from '@dsh-gangway/agy-names';
import { type Agy, agyEnvironment, decideSignIn, findAgy, isInsideRun, type SignIn } from '@dsh-gangway/agy-runner';
import { type Config, readState, saveConfig, stateKind, writeState } from '@dsh-gangway/store';
import * as v from 'valibot';
import { askPerson } from '../ask.ts';
import type { Caller } from '../contract/backend.ts';
import { Refusal } from '../refusal.ts';
import { bestEffort, type Services } from '../services.ts';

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

/** Needed for a prompt, a spare or a quota probe. With `ask`, a missing sign-in choice is asked for and saved. */
export async function readyAgy(
  services: Services,
  caller: Pick<Caller, 'ask'> = {},
  signal?: AbortSignal,
): Promise<ReadyAgy> {
  if (isInsideRun(services.env)) {
    throw new Refusal(
      'NOT_PERMITTED',
      'An agy or a check that Gangway started cannot start another run; do the work directly.',
    );
  }
  const installed = await installedAgy(services, await services.config());
  const decision = decideSignIn(installed.config.signIn, services.env);
  if (decision.allowed) return { ...installed, signIn: decision.signIn, hasPlanQuota: decision.hasPlanQuota };

  const signIn =
    decision.reason === 'unchosen' && (await askPerson(caller, { kind: 'sign-in', choices: SIGN_INS }, signal));
  if (!signIn) throw new Refusal('SIGN_IN_REQUIRED', decision.message);
  await saveConfig(services.home, () => ({ signIn }));
  return readyAgy(services);
}
