/** The core's words in the page's language. */
import type { Translate } from '@dsh-gangway/dsh-compat/browser';
import { en } from './en.ts';

type Key = keyof typeof en;
export type T = Translate<Key>;

const isKey = (key: string): key is Key => Object.hasOwn(en, key);

/** A tool's step, or a status of a newer Gangway, stays as it is. */
export function wordFor(t: T, kind: 'status' | 'step', word: string): string {
  const key = `${kind}.${word}`;
  return isKey(key) ? t(key) : word;
}

export function countFiles(t: T, count: number): string {
  return count === 1 ? t('runs.file') : t('runs.files', { count });
}
