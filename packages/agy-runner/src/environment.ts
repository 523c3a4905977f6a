/** agy's commands and hooks inherit its environment, so the host's secrets stay out of it. */
import { GATEWAY_PREFIX, isSignInVariable, SIGN_INS, type SignIn } from '@dsh-gangway/agy-names';
import { isListed, withheldNames } from '@dsh-gangway/secrets';
import { TREE_VARIABLE } from '@dsh-gangway/system';

/** The chosen sign-in travels in the environment, so that no launch and no report can be made without it. */
const CHOICE_VARIABLE = 'GANGWAY_AGY_SIGN_IN';

/** The starts of the names with which agy would take another sign-in than the chosen one. */
const RIVALS: Partial<Record<SignIn, string[]>> = {
  'api-key': [GATEWAY_PREFIX, 'AGY_ADC_AUTH'],
  cloud: [GATEWAY_PREFIX],
  gateway: ['AGY_ADC_AUTH'],
};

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
  /** With `api-key`, agy is told to use the key for this run, whatever its own settings say. */
  readonly signIn?: SignIn;
  /** Names that pass whatever they look like. */
  readonly passEnv?: readonly string[];
  /** Passes only what agy needs to sign in and reach Google, for an agy that runs no tools. */
  readonly essentialsOnly?: boolean;
}

export function agyEnvironment(
  env: NodeJS.ProcessEnv = process.env,
  { signIn, passEnv = [], essentialsOnly }: EnvironmentOptions = {},
): NodeJS.ProcessEnv {
  const withheld = new Set(withheldNames(env, passEnv));
  const rivals = (signIn && RIVALS[signIn]) ?? [];
  function passes(name: string): boolean {
    if (isSignInVariable(name)) return !rivals.some((rival) => name.toUpperCase().startsWith(rival));
    return !withheld.has(name) && (!essentialsOnly || ESSENTIAL.test(name) || isListed(passEnv, name));
  }
  return {
    ...only(env, passes),
    ...(signIn && { [CHOICE_VARIABLE]: signIn }),
    // agy takes exactly this spelling. Without it, any start may replace the program.
    AGY_CLI_DISABLE_AUTO_UPDATE: 'true',
  };
}

export function chosenSignIn(env: NodeJS.ProcessEnv): SignIn | undefined {
  return SIGN_INS.find((signIn) => signIn === env[CHOICE_VARIABLE]);
}

export function withoutSignIn(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  return only(env, (name) => !isSignInVariable(name) && name !== CHOICE_VARIABLE);
}

/** Whether this environment belongs to something that the runner started, such as agy's own MCP servers. */
export function isInsideRun(env: NodeJS.ProcessEnv = process.env): boolean {
  return Boolean(env[TREE_VARIABLE]);
}

function only(env: NodeJS.ProcessEnv, passes: (name: string) => boolean): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(env).filter(([name]) => passes(name)));
}
