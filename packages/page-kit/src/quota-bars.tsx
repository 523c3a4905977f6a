import type { Translate } from '@dsh-gangway/dsh-compat/browser';
import type { Block, Bucket, DEFAULT_MODEL_GROUP, Quota } from '@dsh-gangway/quota-client';
import { wholePercent } from '@dsh-gangway/text';
import type { KitKey } from './text.ts';
import { formatSpan } from './time.ts';
import { useNow } from './use-now.ts';

const LOW_PERCENT = 20;
// A page cannot import the value, since its package needs Node.
const UNNAMED: typeof DEFAULT_MODEL_GROUP = 'its default model';

interface Props {
  readonly quota?: Quota;
  readonly blocks?: readonly Block[];
  readonly t: Translate<KitKey>;
}

/** What the gate refuses now, and then one bar for each bucket, with what is left of it and when it is reset. */
export function QuotaBars({ quota, blocks = [], t }: Props) {
  const now = useNow(30_000);
  // The failure is newer than the reading, so that group's bars are out of date.
  const isOutdated = (name: string) =>
    blocks.some(({ group, reason }) => group === name && reason === 'recent-failure');
  if (!quota && blocks.length === 0) return null;
  return (
    <div className="gw-quota">
      {blocks.map((block) => (
        <p key={block.group} className="gw-block" role="status">
          {wordBlock(t, block, now)}
          {isOutdated(block.group) && quota && t('kit.block.outdated')}
        </p>
      ))}
      {quota?.groups.map(({ name, buckets }) => (
        <div key={name} data-outdated={isOutdated(name)}>
          <div className="gw-quota-group">{name}</div>
          {buckets.map((bucket) => (
            <Bar key={bucket.id + bucket.window} group={name} bucket={bucket} now={now} t={t} />
          ))}
        </div>
      ))}
    </div>
  );
}

export function wordBlock(t: Translate<KitKey>, { group, reason, resetAt }: Block, now: number): string {
  const name = group === UNNAMED ? t('kit.block.defaultModel') : group;
  const why = t(`kit.block.${reason}`, { group: name });
  if (!resetAt) return why;
  return `${why}${t('kit.block.resets', { span: formatSpan(t, roundUpToMinute(Date.parse(resetAt) - now)) })}`;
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
