import { Button, formatAgo, QuotaBars, useAction, useNow } from '@dsh-gangway/page-kit';
import type { QuotaReply } from '../wire.ts';
import { ask, useReply } from './host.ts';
import type { T } from './text/words.ts';

/** Shows the last reading of any Gangway process. Only the button starts agy. */
export function QuotaSection({ revision, t }: { revision: string; t: T }) {
  const now = useNow(30_000);
  const probe = useAction<QuotaReply>();
  const { reply, error } = useReply('quota', { probe: false }, `${revision} ${probe.result?.quota?.readAt}`);
  const isBilled = probe.result?.isBilled;
  const quota = isBilled ? undefined : reply?.quota;
  const failure = probe.error ?? error;
  return (
    <section aria-label={t('kit.quota')}>
      <div className="agy-row">
        <h3 className="agy-grow">{t('kit.quota')}</h3>
        {quota && <span className="agy-dim">{t('kit.read', { ago: formatAgo(t, quota.readAt, now) })}</span>}
        <Button disabled={probe.busy} onClick={() => probe.start((signal) => ask('quota', { probe: true }, signal))}>
          {t(probe.busy ? 'quota.checking' : 'quota.check')}
        </Button>
      </div>
      {quota && <QuotaBars quota={quota} t={t} />}
      {!quota && !failure && (
        <p className="agy-dim">{t(isBilled ? 'kit.billed' : reply ? 'quota.none' : 'panel.loading')}</p>
      )}
      {failure && (
        <p className="agy-notice" role="alert">
          {t('quota.failed')} {failure}
        </p>
      )}
    </section>
  );
}
