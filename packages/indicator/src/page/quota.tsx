import type { KnownQuota } from '@dsh-gangway/delegation/contract';
import { wordFailure } from '@dsh-gangway/dsh-binding/words';
import { Button, formatAgo, QuotaBars, useAction, useNow } from '@dsh-gangway/page-kit';
import type { Refused } from '../wire.ts';
import { ask, useReply } from './host.ts';
import { readerFor, type T } from './text/words.ts';

/** A block ends with time alone. */
const REFRESH_MS = 30_000;

/** Shows the last reading of any Gangway process, and what the gate refuses. Only the button starts agy. */
export function QuotaSection({ revision, t }: { revision: string; t: T }) {
  const now = useNow(REFRESH_MS);
  const probe = useAction<KnownQuota | Refused>();
  const { reply, error } = useReply('quota', { probe: false }, `${revision} ${probe.busy}`, REFRESH_MS);
  const known = reply && 'blocks' in reply ? reply : undefined;
  const refused = [probe.result, reply].find((each) => each && 'failure' in each) as Refused | undefined;
  const failure = probe.error ?? (refused ? wordFailure(readerFor(t), refused.failure) : error);
  const quota = known?.quota;
  return (
    <section aria-label={t('kit.quota')}>
      <div className="agy-row">
        <h3 className="agy-grow">{t('kit.quota')}</h3>
        {quota && <span className="agy-dim">{t('kit.read', { ago: formatAgo(t, quota.readAt, now) })}</span>}
        {!known?.isBilled && (
          <Button disabled={probe.busy} onClick={() => probe.start((signal) => ask('quota', { probe: true }, signal))}>
            {t(probe.busy ? 'quota.checking' : 'quota.check')}
          </Button>
        )}
      </div>
      <QuotaBars quota={quota} blocks={known?.blocks} t={t} />
      {!quota && !failure && (
        <p className="agy-dim">{t(known?.isBilled ? 'kit.billed' : known ? 'quota.none' : 'panel.loading')}</p>
      )}
      {failure && (
        <p className="agy-notice" role="alert">
          {t('quota.failed')} {failure}
        </p>
      )}
    </section>
  );
}
