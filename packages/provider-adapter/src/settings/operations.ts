/** The host's side of the settings page. */
import { decideSignIn, supports } from '@dsh-gangway/agy-runner';
import { installedAgy, lastModels, lastQuota, listModels, reportQuota, type Services } from '@dsh-gangway/agy-access';
import { messageOf } from '@dsh-gangway/dsh-compat';
import { type Config, configPath, configVariable, saveConfig } from '@dsh-gangway/store';
import { KEYS } from './fields.ts';
import { commandToType, openTerminal } from './terminal.ts';
import type { Overview, Replies } from './wire.ts';

export type Settings = { readonly [Name in keyof Replies]: (input: unknown) => Promise<Replies[Name]> };

const TOO_OLD = 'This agy is too old to be kept from using its own tools; run "agy update".';

export function createSettings(services: Services, row: Partial<Config>, announceModels: () => void): Settings {
  const { home, env } = services;
  const installed = async () => installedAgy(services, await services.config());

  async function overview(): Promise<Overview> {
    const overridden = KEYS.flatMap((key) => {
      const variable = configVariable(key);
      return env[variable]?.trim() ? [[key, variable]] : (row[key] ?? null) === null ? [] : [[key, 'row']];
    });
    let known: Overview = {
      configPath: configPath(home),
      overridden: Object.fromEntries(overridden),
      models: lastModels(services)?.models ?? [],
      quota: lastQuota(services),
    };
    try {
      const config = await services.config();
      known = { ...known, config };
      known = { ...known, signIn: decideSignIn(config.signIn, env) };
      const { agy } = await installedAgy(services, config);
      const problem = supports(agy, 'denyRules') ? undefined : TOO_OLD;
      return { ...known, agy: { path: agy.path, version: agy.version, command: commandToType(agy.path) }, problem };
    } catch (error) {
      return { ...known, problem: messageOf(error) };
    }
  }

  async function save(changes: unknown): Promise<Overview> {
    if (typeof changes !== 'object' || changes === null) throw new Error('Send the changed settings as an object.');
    await saveConfig(home, () => changes);
    announceModels();
    return overview();
  }

  /** The model list costs no tokens and needs a sign-in. The quota is read only where the sign-in rule allows. */
  async function verify(): Promise<Replies['verify']> {
    const agy = await installed();
    const models = await listModels(services, agy, 0);
    if (!models.ok) throw new Error(models.failure.message);
    announceModels();
    const signIn = decideSignIn(agy.config.signIn, env);
    const quota = signIn.allowed ? await reportQuota(services, { ...agy, ...signIn }, false) : undefined;
    return { models: models.value.length, quotaProblem: quota?.ok === false ? quota.notes.join(' ') : undefined };
  }

  /** It takes no input, so that nothing a page sends can become part of a command. */
  async function signIn(): Promise<Replies['signIn']> {
    const { agy, env: agyEnv } = await installed();
    return { opened: await openTerminal(agy.path, agyEnv) };
  }

  return { overview, save, verify, signIn };
}
