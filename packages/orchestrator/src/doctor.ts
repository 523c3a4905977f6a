/** Checks of the user's DSH. They only read: no session is made and no token is spent. */
import { accessSync, constants, existsSync } from 'node:fs';
import { type DshHost, findPreset, modelName } from '@dsh-gangway/dsh-host';
import type { Finding } from '@dsh-gangway/text';
import { reachHost } from './host/reach.ts';
import { readSettings, type ConnectionSettings } from './host/settings.ts';
import { asRefusal, Refusal } from './refusal.ts';

export interface HostReport {
  /** Our tests run the legacy protocol on the real DSH, and the gateway only on a simulation of it. */
  readonly verdict: 'tested' | 'compatible-untested' | 'incompatible' | 'unreachable';
  readonly origin?: string;
  readonly protocol?: DshHost['dialect'];
  /** Each problem, or else one finding that says what is there. */
  readonly findings: readonly Finding[];
}

const NAME = 'DSH Host';
const WRONG_SERVER = 'Try again shortly, or give the address that "dsh web" prints to "gangway setup --host".';

export async function checkHost(env: NodeJS.ProcessEnv = process.env): Promise<HostReport> {
  const problems: Finding[] = [];
  async function attempt<T>(check: () => T | Promise<T>): Promise<T | undefined> {
    try {
      return await check();
    } catch (error) {
      const { code, message } = asRefusal(error);
      const remedied = code === 'bad_reply' ? `${message} ${WRONG_SERVER}` : message;
      problems.push({ name: NAME, level: 'problem', message: remedied, code });
      return undefined;
    }
  }

  const settings = await attempt(() => readSettings(env));
  if (!settings) return { verdict: 'unreachable', findings: problems };
  await attempt(() => requireWritable(settings));
  const reached = await attempt(() => reachHost(settings));
  if (!reached)
    return { verdict: problems.at(-1)?.code === 'bad_reply' ? 'incompatible' : 'unreachable', findings: problems };

  const { host, origin } = reached;
  const ownProblems = problems.length;
  const session = (await attempt(() => host.listSessions()))?.find(({ parentSessionId }) => !parentSessionId);
  if (session) await attempt(() => host.history(session.sessionId, { maxMessages: 1 }));
  await attempt(async () => (await host.watch(() => {})).close());
  const model = (await attempt(() => host.catalog()))?.default;
  const presets = await attempt(() => usablePresets(host, settings));

  const speaks = problems.slice(ownProblems).every(({ code }) => code === 'preset_not_found');
  const tested = host.dialect === 'legacy';
  const message = [
    `DSH answers at ${origin}, in the ${host.dialect} protocol.`,
    `The default model is ${model ? modelName(model) : 'not set'}.`,
    `Presets: ${presets?.join(', ')}.`,
    `Gangway is tested ${tested ? 'against' : 'only against a simulation of'} this protocol.`,
  ].join(' ');
  return {
    verdict: !speaks ? 'incompatible' : tested ? 'tested' : 'compatible-untested',
    origin,
    protocol: host.dialect,
    findings: problems.length > 0 ? problems : [{ name: NAME, level: 'ok', message }],
  };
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
