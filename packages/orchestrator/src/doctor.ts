/** Checks of the user's DSH. They only read: no session is made and no token is spent. */
import { accessSync, constants, existsSync } from 'node:fs';
import { type DshHost, findPreset, modelName } from '@dsh-gangway/dsh-host';
import { reachHost } from './host/reach.ts';
import { readSettings, type ConnectionSettings } from './host/settings.ts';
import { asRefusal, Refusal } from './refusal.ts';

export interface HostFinding {
  readonly check: 'settings' | 'state' | 'connect' | 'sessions' | 'history' | 'events' | 'models' | 'presets';
  readonly ok: boolean;
  /** On a failure, such as `host_unreachable` or `login_required`. */
  readonly code?: string;
  /** What was found. On a failure it includes the remedy. */
  readonly message: string;
}

export interface HostReport {
  /** Our tests run the legacy protocol on the real DSH, and the gateway only on a simulation of it. */
  readonly verdict: 'tested' | 'compatible-untested' | 'incompatible' | 'unreachable';
  readonly origin?: string;
  readonly protocol?: DshHost['dialect'];
  readonly findings: readonly HostFinding[];
}

export async function checkHost(env: NodeJS.ProcessEnv = process.env): Promise<HostReport> {
  const findings: HostFinding[] = [];
  async function check<T>(name: HostFinding['check'], run: () => T | Promise<T>, describe: (found: T) => string) {
    try {
      const found = await run();
      findings.push({ check: name, ok: true, message: describe(found) });
      return found;
    } catch (error) {
      const { code, message } = asRefusal(error);
      findings.push({ check: name, ok: false, code, message });
      return undefined;
    }
  }

  const settings = await check(
    'settings',
    () => readSettings(env),
    ({ address }) => `DSH's address is ${address.source === 'default' ? 'the default' : address.source}.`,
  );
  if (!settings) return { verdict: 'unreachable', findings };
  await check(
    'state',
    () => requireWritable(settings),
    () => `Tasks are kept in ${settings.home}.`,
  );
  const reached = await check(
    'connect',
    () => reachHost(settings),
    ({ host, origin }) => `DSH answers at ${origin}, in the ${host.dialect} protocol.`,
  );
  if (!reached) return { verdict: findings.at(-1)?.code === 'bad_reply' ? 'incompatible' : 'unreachable', findings };

  const { host, origin } = reached;
  const ownChecks = findings.length;
  const sessions = await check(
    'sessions',
    () => host.listSessions(),
    ({ length }) => `Sessions: ${length}.`,
  );
  const session = sessions?.find(({ parentSessionId }) => !parentSessionId);
  if (session)
    await check(
      'history',
      () => host.history(session.sessionId, { maxMessages: 1 }),
      () => 'A session log can be read.',
    );
  await check(
    'events',
    async () => (await host.watch(() => {})).close(),
    () => 'The event stream opens.',
  );
  await check(
    'models',
    () => host.catalog(),
    (catalog) => `The default model is ${catalog.default ? modelName(catalog.default) : 'not set'}.`,
  );
  await check(
    'presets',
    () => usablePresets(host, settings),
    (ids) => `Presets: ${ids.join(', ')}.`,
  );

  const speaks = findings.slice(ownChecks).every(({ ok, code }) => ok || code === 'preset_not_found');
  const verdict = !speaks ? 'incompatible' : host.dialect === 'legacy' ? 'tested' : 'compatible-untested';
  return { verdict, origin, protocol: host.dialect, findings };
}

function requireWritable({ home }: ConnectionSettings): void {
  try {
    if (existsSync(home)) accessSync(`${home}/.`, constants.W_OK);
  } catch {
    throw new Refusal(
      'state_unusable',
      `${home} is not a writable directory. Make it one, or set GANGWAY_HOME to another.`,
    );
  }
}

async function usablePresets(host: DshHost, { preset }: ConnectionSettings): Promise<string[]> {
  const usable = (await host.presets()).filter(({ broken }) => !broken);
  const ids = usable.map(({ id }) => id);
  if (!preset || findPreset(usable, preset)) return ids;
  throw new Refusal(
    'preset_not_found',
    `DSH cannot run the preset "${preset}". Set DSH_BRIDGE_AGENT_PRESET to one of: ${ids.join(', ')}.`,
  );
}
