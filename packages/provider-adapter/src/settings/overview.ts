/** All that the settings page shows. */
import { type InstalledAgy, installedAgy, knownQuota, lastModels, type Services } from '@dsh-gangway/agy-access';
import { SIGN_INS } from '@dsh-gangway/agy-names';
import { AgyUnavailableError, decideSignIn, supports } from '@dsh-gangway/agy-runner';
import { type Config, ConfigError, configPath, configVariable, loadConfigAsWritten } from '@dsh-gangway/store';
import { KEYS } from './fields.ts';
import { commandToType } from './terminal.ts';
import type { AgyProblem, Overview } from './wire.ts';

export async function readOverview(services: Services): Promise<Overview> {
  const { home, env } = services;
  const row: Partial<Config> = services.row ?? {};
  const overridden = KEYS.flatMap((key) => {
    const variable = configVariable(key);
    return env[variable]?.trim() ? [[key, variable]] : (row[key] ?? null) === null ? [] : [[key, 'row']];
  });
  const known: Overview = {
    configPath: configPath(home),
    overridden: Object.fromEntries(overridden),
    models: lastModels(services)?.models ?? [],
    incompleteSignIns: SIGN_INS.filter((signIn) => !decideSignIn(signIn, env).allowed),
  };
  try {
    const config = await services.config();
    const decision = decideSignIn(config.signIn, env);
    const { installed: { agy } = {}, problem } = await findUsableAgy(services, config);
    return {
      ...known,
      ...(await knownQuota(services)),
      config: await loadConfigAsWritten({ env, row }),
      signIn: decision.allowed ? decision.signIn : config.signIn,
      agy: agy && { path: agy.path, version: agy.version, command: commandToType(agy.path) },
      agyProblem: problem,
    };
  } catch (error) {
    if (error instanceof ConfigError) return { ...known, configProblem: error.problem };
    throw error;
  }
}

/** An agy that is too old to be kept from its own tools comes with a problem too. */
export async function findUsableAgy(
  services: Services,
  config: Config,
): Promise<{ installed?: InstalledAgy; problem?: AgyProblem }> {
  try {
    const installed = await installedAgy(services, config);
    if (supports(installed.agy, 'denyRules')) return { installed };
    return { installed, problem: { reason: 'AGY_TOO_OLD', message: '' } };
  } catch (error) {
    if (error instanceof AgyUnavailableError) return { problem: { reason: error.code, message: error.message } };
    throw error;
  }
}
