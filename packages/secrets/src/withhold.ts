/** Which of the host's variables a program that works for a model does not get. */
import { isSignInVariable } from '@dsh-gangway/agy-names';
import { passwordsIn } from './addresses.ts';

const SECRET_NAME =
  /(?<!^GIT_CONFIG_)KEY(?!RING|BOARD|MAP)|TOKEN(?!IZER)|SECRET|PASSW|PASSPHRASE|CREDENTIAL|COOKIE|(^|_)(PASS|PAT|AUTH|JWT|DSN)$|_(PWD|HEADERS)$/i;
/** Without a proxy or a package index nothing can be installed, so these pass with their password. */
const PROXY = /(^|_)(HTTPS?|ALL|FTP|SOCKS\d?|GRPC)_PROXY$|^GOPROXY$/i;
const PACKAGE_SOURCE =
  /^(PIP|PIPENV|UV|POETRY|PDM|(MINI)?CONDA|P?NPM|YARN|BUN|COREPACK|CARGO|RUSTUP|BUNDLE|GEM|COMPOSER|MAVEN|GRADLE|NUGET|HEX)_\w*(PROXY|INDEX|REGISTR|REPO|MIRROR|CHANNEL|SOURCE|FIND_LINKS)/i;
const GIT_CONFIG = /^GIT_CONFIG_(COUNT|KEY_\d+|VALUE_\d+)$/i;

export function hasSecretName(name: string): boolean {
  return SECRET_NAME.test(name);
}

/** Those with a secret's name, with the password of another machine, or of DSH or agy's sign-in. */
export function withheldNames(env: NodeJS.ProcessEnv, passEnv: readonly string[] = []): string[] {
  const isPrivate = (name: string) =>
    /^DSH_/i.test(name) || hasSecretName(name) || holdsPassword(name, env[name] ?? '');
  const names = Object.keys(env).filter((name) => env[name] !== undefined);
  const withheld = names.filter((name) => isSignInVariable(name) || (isPrivate(name) && !isListed(passEnv, name)));
  // Git fails unless it gets all of its numbered settings, or none.
  if (!withheld.some((name) => GIT_CONFIG.test(name))) return withheld;
  return names.filter((name) => withheld.includes(name) || GIT_CONFIG.test(name));
}

export function withoutSecrets(env: NodeJS.ProcessEnv, passEnv?: readonly string[]): NodeJS.ProcessEnv {
  const withheld = new Set(withheldNames(env, passEnv));
  return Object.fromEntries(Object.entries(env).filter(([name]) => !withheld.has(name)));
}

/** Those of the names that stand as a word of their own in a command or its output. */
export function mentionedNames(names: readonly string[], ...texts: string[]): string[] {
  return names.filter((name) => {
    const word = new RegExp(`(?<!\\w)${escapeRegExp(name)}(?!\\w)`, process.platform === 'win32' ? 'i' : '');
    return texts.some((text) => word.test(text));
  });
}

/** Windows ignores case in the name of a variable. */
export function isListed(names: readonly string[], name: string): boolean {
  if (process.platform !== 'win32') return names.includes(name);
  return names.some((listed) => listed.toUpperCase() === name.toUpperCase());
}

export function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}

function holdsPassword(name: string, value: string): boolean {
  return !PROXY.test(name) && !PACKAGE_SOURCE.test(name) && passwordsIn(value).some(({ isLocal }) => !isLocal);
}
