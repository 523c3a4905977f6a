/** agy's commands and hooks inherit its environment, so the host's secrets stay out of it. */
import { TREE_VARIABLE } from '@dsh-gangway/system';

/** How agy signs in without a personal login. */
export const SIGN_IN_VARIABLES: readonly string[] = [
  'GEMINI_API_KEY',
  'GOOGLE_GEMINI_BASE_URL',
  'AGY_ADC_AUTH',
  'GOOGLE_APPLICATION_CREDENTIALS',
  'GOOGLE_CLOUD_PROJECT',
  'GOOGLE_CLOUD_LOCATION',
  'GOOGLE_CLOUD_QUOTA_PROJECT',
];

// Git fails if GIT_CONFIG_COUNT arrives without its numbered keys.
const WITHHELD =
  /^DSH_|(?<!^GIT_CONFIG_)KEY(?!RING|BOARD|MAP)|TOKEN(?!IZER)|SECRET|PASSW|PASSPHRASE|CREDENTIAL|COOKIE|(^|_)(PASS|PAT|AUTH|JWT|DSN)$|_PWD$/i;

const ESSENTIAL = new RegExp(
  `^(${[
    'PATH|HOME|USER|LOGNAME|SHELL|TERM|TMPDIR|TZ|LANG|LANGUAGE|LC_\\w+',
    '(HTTPS?|ALL|NO)_PROXY|SSL_CERT_(FILE|DIR)',
    'DBUS_SESSION_BUS_ADDRESS|XDG_\\w+|GNOME_KEYRING_\\w+|DISPLAY|WAYLAND_DISPLAY|CLOUDSDK_CONFIG|AGY_CLI_\\w+',
    'SYSTEMROOT|SYSTEMDRIVE|WINDIR|COMSPEC|PATHEXT|USERPROFILE|USERNAME|HOMEDRIVE|HOMEPATH|(LOCAL)?APPDATA|PROGRAMDATA|TEMP|TMP',
  ].join('|')})$`,
  'i',
);

export interface EnvironmentOptions {
  /** Names that pass whatever they look like. */
  readonly passEnv?: readonly string[];
  /** Passes only what agy needs to sign in and reach Google, for an agy that runs no tools. */
  readonly essentialsOnly?: boolean;
}

export function agyEnvironment(
  env: NodeJS.ProcessEnv = process.env,
  { passEnv = [], essentialsOnly }: EnvironmentOptions = {},
): NodeJS.ProcessEnv {
  const passes = (name: string) =>
    SIGN_IN_VARIABLES.includes(name) ||
    passEnv.includes(name) ||
    (essentialsOnly ? ESSENTIAL.test(name) : !WITHHELD.test(name));
  // agy takes exactly this spelling. Without it, any start may replace the program.
  return { ...only(env, passes), AGY_CLI_DISABLE_AUTO_UPDATE: 'true' };
}

export function withoutSignIn(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  return only(env, (name) => !SIGN_IN_VARIABLES.includes(name));
}

/** Whether this environment belongs to something that the runner started, such as agy's own MCP servers. */
export function isInsideRun(env: NodeJS.ProcessEnv = process.env): boolean {
  return Boolean(env[TREE_VARIABLE]);
}

function only(env: NodeJS.ProcessEnv, passes: (name: string) => boolean): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(env).filter(([name]) => passes(name)));
}
