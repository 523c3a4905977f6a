import type { RunRow } from '../wire.ts';
import { Run } from './run.tsx';
import type { T } from './text/words.ts';

export function RunsSection({ runs, error, t }: { runs?: readonly RunRow[]; error?: string; t: T }) {
  const held = runs?.filter(({ heldFiles }) => heldFiles > 0).length ?? 0;
  return (
    <section aria-label={t('runs.title')} tabIndex={-1}>
      <div className="agy-row">
        <h3 className="agy-grow">{t('runs.title')}</h3>
        {held > 0 && <span className="agy-dim">{t('runs.holding', { count: held })}</span>}
      </div>
      {error && (
        <p className="agy-notice" role="alert">
          {error}
        </p>
      )}
      {!runs?.length && !error && <p className="agy-dim">{t(runs ? 'runs.none' : 'panel.loading')}</p>}
      <ul className="agy-runs">
        {runs?.map((run) => (
          <Run key={run.runId} {...{ run, t }} />
        ))}
      </ul>
    </section>
  );
}
