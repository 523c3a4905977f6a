import type { Translate } from '@dsh-gangway/dsh-compat/browser';
import type { Bucket, Quota } from '@dsh-gangway/quota-client';
import { wholePercent } from '@dsh-gangway/text';
import type { KitKey } from './text.ts';
import { formatSpan } from './time.ts';
import { useNow } from './use-now.ts';

const LOW_PERCENT = 20;

/** One bar for each bucket, with what is left of it and when it is reset. */
export function QuotaBars({ quota, t }: { readonly quota: Quota; readonly t: Translate<KitKey> }) {
  const now = useNow(30_000);
  return (
    <div className="gw-quota">
      {quota.groups.map(({ name, buckets }) => (
        <div key={name}>
          <div className="gw-quota-group">{name}</div>
          {buckets.map((bucket) => (
            <Bar key={bucket.id + bucket.window} group={name} bucket={bucket} now={now} t={t} />
          ))}
        </div>
      ))}
    </div>
  );
}

function Bar({ group, bucket, now, t }: { group: string; bucket: Bucket; now: number; t: Translate<KitKey> }) {
  const { name, window, remaining, resetAt, disabled } = bucket;
  const label = window === '5h' || window === 'weekly' ? t(`kit.window.${window}`) : name || window;
  if (disabled || remaining === undefined) {
    return (
      <div className="gw-bucket">
        <span>{label}</span>
        <span>{t(disabled ? 'kit.disabled' : 'kit.unknown')}</span>
      </div>
    );
  }
  const percent = wholePercent(remaining);
  const left = t('kit.left', { percent });
  // An unused bucket's reset time only follows the clock.
  const reset = resetAt && remaining < 1 ? new Date(resetAt) : undefined;
  const untilReset = Number(reset) - now;
  return (
    <div className="gw-bucket">
      <span>{label}</span>
      <span>
        {left}
        {reset && (
          <time dateTime={resetAt} title={reset.toLocaleString(t('kit.locale'))}>
            {' · '}
            {untilReset > 0
              ? t('kit.resetsIn', { span: formatSpan(t, roundUpToMinute(untilReset)) })
              : t('kit.wasReset')}
          </time>
        )}
      </span>
      <div
        className="gw-meter"
        role="meter"
        aria-label={`${group}, ${label}`}
        aria-valuenow={percent}
        aria-valuetext={left}
        data-level={percent === 0 ? 'empty' : percent < LOW_PERCENT ? 'low' : 'ample'}
      >
        <div style={{ width: `${percent}%` }} />
      </div>
    </div>
  );
}

const roundUpToMinute = (ms: number) => Math.ceil(ms / 60_000) * 60_000;
