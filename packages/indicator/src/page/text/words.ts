import { type Reader, readerOf } from '@dsh-gangway/dsh-binding/words';
import type { Translate } from '@dsh-gangway/dsh-compat/browser';
import type { en } from './en.ts';

export type T = Translate<keyof typeof en>;

/** For the words that the page shares with the `/agy` commands. */
export const readerFor = (t: T): Reader => readerOf(t('kit.locale').startsWith('zh') ? 'zh' : 'en');

export const agentName = (agent = 'agy') => (agent === 'dsh' ? 'DSH' : agent);
