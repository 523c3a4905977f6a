/** How the page edits each key of the configuration. The store alone decides what is valid. */
import { EFFORTS, SIGN_INS } from '@dsh-gangway/agy-names';
import type { Config } from '@dsh-gangway/store';

export interface Field {
  /** `runs`: the key has no effect on the provider, only on delegated runs. */
  readonly group: 'agy' | 'limits' | 'runs';
  readonly kind: 'text' | 'number' | 'list' | 'boolean' | 'choice';
  /** The empty one leaves the key unset. */
  readonly choices?: readonly string[];
}

export const FIELDS: Record<keyof Config, Field> = {
  signIn: { group: 'agy', kind: 'choice', choices: ['', ...SIGN_INS] },
  agyPath: { group: 'agy', kind: 'text' },
  model: { group: 'agy', kind: 'text' },
  effort: { group: 'agy', kind: 'choice', choices: ['', ...EFFORTS] },
  fallbackModels: { group: 'agy', kind: 'list' },
  contextWindow: { group: 'limits', kind: 'number' },
  timeoutSec: { group: 'limits', kind: 'number' },
  idleSec: { group: 'limits', kind: 'number' },
  maxConcurrent: { group: 'limits', kind: 'number' },
  quotaReserve: { group: 'limits', kind: 'number' },
  passEnv: { group: 'limits', kind: 'list' },
  prewarm: { group: 'runs', kind: 'choice', choices: ['off', 'auto', 'always'] },
  waitSec: { group: 'runs', kind: 'number' },
  sandbox: { group: 'runs', kind: 'boolean', choices: ['false', 'true'] },
  trustedWorkspaces: { group: 'runs', kind: 'list' },
  storageLimit: { group: 'runs', kind: 'text' },
  copyExclude: { group: 'runs', kind: 'list' },
};

export const KEYS = Object.keys(FIELDS) as (keyof Config)[];

export function toText(value: Config[keyof Config]): string {
  return typeof value === 'object' ? value.join('\n') : String(value ?? '');
}

/** Null removes the key. What is not a number stays text, so that the store's refusal can quote it. */
export function fromText({ kind }: Field, typed: string): unknown {
  const text = typed.trim();
  if (text === '') return null;
  if (kind === 'list') return text.split('\n').flatMap((line) => line.trim() || []);
  if (kind === 'boolean') return text === 'true';
  return kind === 'number' && Number.isFinite(Number(text)) ? Number(text) : text;
}
