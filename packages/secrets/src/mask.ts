/** A program can still find a withheld secret, in a file for instance, and print it. */
import { existsSync } from 'node:fs';
import { dirname, isAbsolute } from 'node:path';
import { unescape } from 'node:querystring';
import { passwordsIn } from './addresses.ts';
import { escapeRegExp, hasSecretName, withheldNames } from './withhold.ts';

export type Masker = (text: string) => string;

/** Anything shorter turns up in ordinary text. */
const MIN_LENGTH = 8;

/** Such a variable says something about a secret, and holds none unless its value looks random. */
const DESCRIBES_SECRET =
  /_(FILE|PATH|DIR|HOME|HOST|NAME|USER(NAME)?|TYPE|METHOD|MODE|STORE|HELPER|PROVIDER|BACKEND|ALGORITHM|REGION|DOMAIN|ENABLED|LIMIT|LENGTH|TTL|TIMEOUT|AGE|EXPIRY)$|MAX_\w*TOKENS$/i;
const LOOKS_RANDOM = /\d[a-z]+\d|[a-z\d]{20}/i;
/** Masking these would garble results and hide nothing. */
const COMMON_WORD =
  /^(password|postgres|postgresql|changeme|disabled|required|optional|undefined|localhost|development|production|keychain|placeholder)$/i;
const PLAIN_ADDRESS = /^\w+:\/\/[\w.:/-]+$/;

/** Replaces each withheld secret by the name of its variable. Mask a text before cutting it. */
export function createMasker(env: NodeJS.ProcessEnv, passEnv?: readonly string[]): Masker {
  const names = new Map<string, string>();
  for (const name of withheldNames(env, passEnv)) {
    const spellings = secretsIn(name, env[name]?.trim() ?? '').flatMap(spellingsOf);
    for (const spelling of spellings) if (!names.has(spelling)) names.set(spelling, name);
  }
  if (names.size === 0) return (text) => text;
  const longestFirst = [...names.keys()].sort((a, b) => b.length - a.length);
  const pattern = new RegExp(longestFirst.map(escapeRegExp).join('|'), 'g');
  return (text) => text.replace(pattern, (secret) => `[withheld: ${names.get(secret)}]`);
}

/** Masks every string in a value that came from JSON, keys included. */
export function maskData<Data>(data: Data, mask: Masker): Data {
  if (typeof data === 'string') return mask(data) as Data;
  if (Array.isArray(data)) return data.map((item: unknown) => maskData(item, mask)) as Data;
  if (typeof data !== 'object' || data === null) return data;
  return Object.fromEntries(Object.entries(data).map(([key, value]) => [mask(key), maskData(value, mask)])) as Data;
}

function secretsIn(name: string, value: string): string[] {
  const passwords = passwordsIn(value).flatMap(({ text }) => [text, unescape(text)]);
  const isSecret = hasSecretName(name) && !isHarmless(name, value);
  const whole = isSecret || passwords.length > 0 ? [value] : [];
  return [...whole, ...passwords, ...(isSecret ? partsOf(value) : [])].filter(
    (secret) => secret.length >= MIN_LENGTH && !COMMON_WORD.test(secret),
  );
}

function isHarmless(name: string, value: string): boolean {
  if (isPath(value)) return true;
  const isPublic = DESCRIBES_SECRET.test(name) || (PLAIN_ADDRESS.test(value) && !/SECRET/i.test(name));
  return isPublic && !LOOKS_RANDOM.test(value);
}

/** The lines of a private key, or the token in a header, can be printed without the rest. */
function partsOf(value: string): string[] {
  const lines = value.split(/\r?\n/).filter((line) => /^[\w+/=]{16,}$/.test(line));
  const tokens = [...value.matchAll(/(?:Bearer|Basic|key[:=]|token[:=]) ?([\w.~+/=-]+)/gi)];
  return [...lines, ...tokens.map(([, token = '']) => token)];
}

function spellingsOf(secret: string): string[] {
  return [secret, encodeURIComponent(secret.toWellFormed()), JSON.stringify(secret).slice(1, -1)];
}

/** A random key can begin with a slash too, so the directory has to exist. */
function isPath(value: string): boolean {
  if (/^(~|\.\.?)[\\/]/.test(value)) return true;
  const parent = dirname(value);
  return isAbsolute(value) && (existsSync(value) || (parent !== dirname(parent) && existsSync(parent)));
}
