/** The host's facts about a problem, as a sentence in the page's language. */
import type { ConfigProblem } from '@dsh-gangway/store';
import { FIELDS, type Key } from '../settings/fields.ts';
import type { FieldProblem } from '../settings/wire.ts';
import type { T, TextKey } from './text/en.ts';

/** `text` is what the field holds. */
export function wordFieldProblem(t: T, key: Key, problem: FieldProblem, text = ''): string {
  if (problem.reason === 'bad-value') return wordBadValue(t, key, problem);
  if (problem.reason === 'incomplete-sign-in') return t(`signIn.${text}.missing` as TextKey);
  const value = 'value' in problem ? String(problem.value) : '';
  return t(`problem.${problem.reason}`, { value, key, message: 'message' in problem ? problem.message : '' });
}

/** A problem in the configuration as it is saved. The form cannot be shown until it is mended. */
export function wordConfigProblem(t: T, problem: ConfigProblem): string {
  const { path, line, variable, key = '' } = problem;
  const place = variable ?? (path ? (line ? t('place.line', { path, line }) : path) : t('place.row'));
  const what = wordFieldProblem(t, key as Key, problem);
  return t(problem.reason === 'bad-value' ? 'place.value' : 'place.other', { place, key, what });
}

function wordBadValue(t: T, key: Key, { value, min = 0, max = 0 }: ConfigProblem): string {
  const { kind, choices = [] } = FIELDS[key];
  const format = (number: number) => number.toLocaleString(t('kit.locale'));
  if (kind === 'number' || kind === 'whole') return t(`bad.${kind}`, { min: format(min), max: format(max) });
  if (choices.length > 0) return t('bad.choice', { choices: choices.filter(Boolean).join(', ') });
  if (key === 'agyPath' || key === 'storageLimit' || key === 'trustedWorkspaces') {
    return t(`bad.${key}`, { value: String(value) });
  }
  return t(kind === 'list' ? 'bad.list' : 'bad.text');
}
