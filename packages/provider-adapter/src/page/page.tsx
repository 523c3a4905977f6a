import { formatAgo, QuotaBars, useNow } from '@dsh-gangway/page-kit';
import { useEffect, useState } from 'react';
import { PROVIDER_NAME } from '../names.ts';
import type { Overview } from '../settings/wire.ts';
import { AgyCard } from './agy-card.tsx';
import { ConfigForm } from './form.tsx';
import { ask } from './host.ts';
import type { T } from './text/en.ts';

export function SettingsPage({ t }: { readonly t: T }) {
  const [overview, setOverview] = useState<Overview>();
  const [error, setError] = useState<string>();
  const reload = () => ask('overview').then(setOverview, ({ message }: Error) => setError(message));
  useEffect(() => void reload(), []);

  return (
    <div className="gwp">
      <h2>{PROVIDER_NAME}</h2>
      <p className="gwp-intro">{t('intro')}</p>
      {!overview && <p className={error ? 'gwp-error' : 'gwp-hint'}>{error ?? t('loading')}</p>}
      {overview && <AgyCard overview={overview} reload={reload} t={t} />}
      {overview?.signIn?.allowed && <QuotaCard overview={overview} t={t} />}
      {overview?.config && <ConfigForm overview={overview} config={overview.config} onSaved={setOverview} t={t} />}
    </div>
  );
}

function QuotaCard({ overview: { signIn, quota: lastReading }, t }: { readonly overview: Overview; readonly t: T }) {
  const now = useNow(30_000);
  const isBilled = signIn?.allowed && !signIn.hasPlanQuota;
  const quota = isBilled ? undefined : lastReading;
  return (
    <section className="gwp-card" aria-label={t('kit.quota')}>
      <div className="gwp-head">
        <h3>{t('kit.quota')}</h3>
        {quota && <span className="gwp-hint">{t('kit.read', { ago: formatAgo(t, quota.readAt, now) })}</span>}
      </div>
      {quota ? (
        <QuotaBars quota={quota} t={t} />
      ) : (
        <p className="gwp-hint">{t(isBilled ? 'kit.billed' : 'quota.none')}</p>
      )}
    </section>
  );
}
