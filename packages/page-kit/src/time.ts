import type { Translate } from '@dsh-gangway/dsh-compat/browser';
import type { KitKey } from './text.ts';

const UNITS = [
  { unit: 'day', seconds: 86_400, perNext: Infinity },
  { unit: 'hour', seconds: 3600, perNext: 24 },
  { unit: 'minute', seconds: 60, perNext: 60 },
  { unit: 'second', seconds: 1, perNext: 60 },
];

/** A length of time in its largest units, such as `2h 5m`. */
export function formatSpan(t: Translate<KitKey>, ms: number, units = 2): string {
  const total = Math.max(0, Math.floor(ms / 1000));
  const amounts = UNITS.map(({ unit, seconds, perNext }) => ({ unit, amount: Math.floor(total / seconds) % perNext }));
  const largest = amounts.findIndex(({ amount }) => amount > 0);
  const shown =
    largest < 0 ? amounts.slice(-1) : amounts.slice(largest, largest + units).filter(({ amount }) => amount);
  return shown
    .map(({ unit, amount }) => amount.toLocaleString(t('kit.locale'), { style: 'unit', unit, unitDisplay: 'narrow' }))
    .join(' ');
}

/** How long ago an ISO 8601 time was, to the minute. */
export function formatAgo(t: Translate<KitKey>, time: string, now: number): string {
  const ms = now - Date.parse(time);
  return ms < 60_000 ? t('kit.justNow') : t('kit.ago', { span: formatSpan(t, ms, 1) });
}
