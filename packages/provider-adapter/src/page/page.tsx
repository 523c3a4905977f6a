import { formatAgo, QuotaBars, useNow } from '@dsh-gangway/page-kit';
import { PROVIDER_NAME } from '../names.ts';
import type { Overview } from '../settings/wire.ts';
import { AgyCard } from './agy-card.tsx';
import { useDraft } from './draft.ts';
import { ConfigForm } from './form.tsx';
import { useOverview } from './host.ts';
import { wordConfigProblem } from './problems.ts';
import type { T } from './text/en.ts';

export function SettingsPage({ t }: { readonly t: T }) {
  const { overview, error, reload } = useOverview();
  const draft = useDraft();
  const problem = error ?? (overview?.configProblem && wordConfigProblem(t, overview.configProblem));
  return (
    <ConfigForm overview={overview} draft={draft} reload={reload} t={t}>
      <h2>{PROVIDER_NAME}</h2>
      <p className="gwp-intro">{t('intro')}</p>
      {problem ? (
        <p role="alert" className="gwp-error">
          {problem}
        </p>
      ) : (
        !overview && <p className="gwp-hint">{t('loading')}</p>
      )}
      {overview?.config && <AgyCard overview={overview} draft={draft} reload={reload} t={t} />}
      {overview?.signIn && !overview.incompleteSignIns.includes(overview.signIn) && (
        <QuotaCard overview={overview} t={t} />
      )}
    </ConfigForm>
  );
}

function QuotaCard({ overview: { quota, blocks, isBilled }, t }: { readonly overview: Overview; readonly t: T }) {
  const now = useNow(30_000);
  return (
    <section className="gwp-card" aria-label={t('kit.quota')}>
      <div className="gwp-head">
        <h3>{t('kit.quota')}</h3>
        {quota && <span className="gwp-hint">{t('kit.read', { ago: formatAgo(t, quota.readAt, now) })}</span>}
      </div>
      <QuotaBars quota={quota} blocks={blocks} t={t} />
      {!quota && <p className="gwp-hint">{t(isBilled ? 'quota.billed' : 'quota.none')}</p>}
    </section>
  );
}
