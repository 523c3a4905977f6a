/** The command with which a host starts one of our servers, and the variables that it gets. */
import { SIGN_IN_VARIABLES } from '@dsh-gangway/agy-runner';
import { HOST_VARIABLES, readSettings } from '@dsh-gangway/orchestrator/setup';
import { type Config, configVariable, gangwayHome } from '@dsh-gangway/store';
import { launchOf } from './launch.ts';
import type { Machine } from './machine.ts';
import type { ServerName, SetupOptions } from './names.ts';

export interface Entry {
  readonly command: string;
  readonly args: readonly string[];
  readonly env?: Readonly<Record<string, string>>;
}

/** How agy reaches Google and the system's keyring. */
const SESSION_VARIABLES = [
  ...['HTTP_PROXY', 'HTTPS_PROXY', 'ALL_PROXY', 'NO_PROXY'].flatMap((name) => [name, name.toLowerCase()]),
  'SSL_CERT_FILE',
  'SSL_CERT_DIR',
  'CLOUDSDK_CONFIG',
  'DBUS_SESSION_BUS_ADDRESS',
  'XDG_RUNTIME_DIR',
];

export const serverId = (server: ServerName) => `gangway-${server}`;

export function entryFor(server: ServerName, { env, home }: Machine, options: SetupOptions, earlier?: Entry): Entry {
  const { waitSec } = options;
  const variables = {
    // A host that is started from the desktop has none of the shell's variables.
    ...(home !== gangwayHome({ ...env, GANGWAY_HOME: '' }) && { GANGWAY_HOME: home }),
    ...(waitSec !== undefined && { [configVariable('waitSec')]: String(waitSec) }),
    ...(server === 'dsh' && { ...keptVariables(earlier, options), ...hostVariables(env, options) }),
  };
  const { command, script } = launchOf(home);
  return {
    command,
    args: [script, 'mcp', server],
    ...(Object.keys(variables).length > 0 && { env: variables }),
  };
}

/** Codex hands a server hardly any variable that is not named. Only names are written, never a value. */
export function variablesToPass(server: ServerName, config: Config): string[] {
  if (server === 'dsh') return ['GANGWAY_HOME', ...HOST_VARIABLES];
  const keys = [...Object.keys(config), 'signIn', 'agyPath', 'model', 'effort'] as (keyof Config)[];
  const own = ['GANGWAY_HOME', ...keys.map(configVariable).sort()];
  return [...new Set([...SIGN_IN_VARIABLES, ...config.passEnv, ...SESSION_VARIABLES, ...own])];
}

function keptVariables(
  earlier: Entry | undefined,
  { host, desktopAuto, preset }: SetupOptions,
): Record<string, string> {
  const kept = [
    ...(host || desktopAuto ? [] : ['DSH_HOST_URL', 'DSH_ALLOW_REMOTE_HOST', 'DSH_HOST_MODE']),
    ...(preset === undefined ? ['DSH_BRIDGE_AGENT_PRESET'] : []),
  ];
  return Object.fromEntries(Object.entries(earlier?.env ?? {}).filter(([name]) => kept.includes(name)));
}

function hostVariables(env: NodeJS.ProcessEnv, { host, desktopAuto, preset }: SetupOptions): Record<string, string> {
  if (desktopAuto && process.platform !== 'win32')
    throw new Error("--desktop-auto works only on Windows; give DSH's address with --host.");
  const settings = host === undefined ? undefined : readSettings({ ...env, DSH_HOST_URL: host });
  return {
    ...(settings && 'origin' in settings.address && { DSH_HOST_URL: settings.address.origin }),
    ...(settings?.allowRemote && { DSH_ALLOW_REMOTE_HOST: '1' }),
    ...(desktopAuto && { DSH_HOST_MODE: 'desktop-auto' }),
    ...(preset && { DSH_BRIDGE_AGENT_PRESET: preset }),
  };
}
