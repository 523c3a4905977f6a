/** How the page shows each key of the configuration as text, and how that text becomes a value. */
import { EFFORTS, SIGN_INS } from '@dsh-gangway/agy-names';
import type { Config } from '@dsh-gangway/store';
import { byteSize } from '@dsh-gangway/text';

export type Key = keyof Config;

export interface Field {
  /** `runs`: the key has no effect on the provider, only on delegated runs. */
  readonly group: 'agy' | 'limits' | 'runs';
  readonly kind: 'text' | 'number' | 'whole' | 'size' | 'list' | 'boolean' | 'choice';
  /** The empty one leaves the key unset. */
  readonly choices?: readonly string[];
}

export const FIELDS: Record<Key, Field> = {
  signIn: { group: 'agy', kind: 'choice', choices: ['', ...SIGN_INS] },
  agyPath: { group: 'agy', kind: 'text' },
  model: { group: 'agy', kind: 'text' },
  effort: { group: 'agy', kind: 'choice', choices: ['', ...EFFORTS] },
  fallbackModels: { group: 'agy', kind: 'list' },
  contextWindow: { group: 'limits', kind: 'whole' },
  timeoutSec: { group: 'limits', kind: 'number' },
  idleSec: { group: 'limits', kind: 'number' },
  maxConcurrent: { group: 'limits', kind: 'whole' },
  quotaReserve: { group: 'limits', kind: 'number' },
  passEnv: { group: 'limits', kind: 'list' },
  prewarm: { group: 'runs', kind: 'choice', choices: ['off', 'auto', 'always'] },
  waitSec: { group: 'runs', kind: 'number' },
  sandbox: { group: 'runs', kind: 'boolean', choices: ['false', 'true'] },
  trustedWorkspaces: { group: 'runs', kind: 'list' },
  storageLimit: { group: 'runs', kind: 'size' },
  copyExclude: { group: 'runs', kind: 'list' },
};

export const KEYS = Object.keys(FIELDS) as Key[];

const GROUPED_DIGITS = /^[1-9]\d{0,2}([, _]\d{3})+$/;
const DECIMAL = /^(\d+\.?\d*|\.\d+)$/;

export function toText(key: Key, value: Config[Key]): string {
  if (typeof value === 'object') return value.join('\n');
  return FIELDS[key].kind === 'size' ? byteSize(Number(value)) : String(value ?? '');
}

/** Null unsets the key. What is not a number stays text, so that the store refuses it. */
export function fromText(key: Key, typed: string): unknown {
  const { kind } = FIELDS[key];
  const text = typed.trim();
  if (kind === 'list') return linesOf(text);
  if (text === '') return null;
  if (kind === 'boolean') return text === 'true';
  if (kind !== 'number' && kind !== 'whole') return text;
  // A Chinese keyboard types full-width digits and commas.
  const plain = text.normalize('NFKC');
  const digits = GROUPED_DIGITS.test(plain) ? plain.replace(/\D/g, '') : plain;
  return DECIMAL.test(digits) ? Number(digits) : text;
}

export function linesOf(text: string): string[] {
  return text.split('\n').flatMap((line) => line.trim() || []);
}
