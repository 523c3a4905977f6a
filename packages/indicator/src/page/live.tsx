import { Button, formatSpan, useAction, useNow } from '@dsh-gangway/page-kit';
import type { ActivityView, ProjectView } from '../wire.ts';
import { Fold } from './fold.tsx';
import { ask } from './host.ts';
import { Icon } from './icons.tsx';
import { type T, wordFor } from './text/words.ts';

export function LiveSection({ project: { activities, trail }, t }: { project: ProjectView; t: T }) {
  const isQuiet = activities.length === 0;
  return (
    <section aria-label={t('live.title')}>
      <h3>{t('live.title')}</h3>
      {activities.map((activity) => (
        <ActivityCard key={activity.id} activity={activity} t={t} />
      ))}
      {isQuiet && <p className="agy-dim">{t('live.none')}</p>}
      {isQuiet && trail.length > 0 && (
        <Fold summary={t('live.lastSteps')}>
          <Steps steps={trail} t={t} />
        </Fold>
      )}
    </section>
  );
}

function ActivityCard({ activity, t }: { activity: ActivityView; t: T }) {
  const { id, kind, state, title, trail, current, startedAt, updatedAt } = activity;
  const now = useNow(1000);
  const since = (time: string) => formatSpan(t, now - Date.parse(time));
  const stop = useAction<null>();
  const isStopping = stop.busy || stop.result === null;
  return (
    <div className="agy-card">
      <div className="agy-row">
        <Icon shape={state} />
        <div className="agy-grow">
          <div className="agy-line" title={title}>
            {kind === 'model' ? t('live.model') : (title ?? id)}
          </div>
          <div className="agy-dim">
            {t(`state.${state}`)} · {t('live.times', { total: since(startedAt), quiet: since(updatedAt) })}
          </div>
        </div>
        <Button disabled={isStopping} onClick={() => stop.start((signal) => ask('stop', { id }, signal))}>
          {t(isStopping ? 'live.stopping' : 'live.stop')}
        </Button>
      </div>
      {stop.error && (
        <p className="agy-notice" role="alert">
          {stop.error}
        </p>
      )}
      <Steps steps={trail.at(-1) === current ? trail : [...trail, current]} isLive t={t} />
    </div>
  );
}

function Steps({ steps, isLive, t }: { steps: readonly string[]; isLive?: boolean; t: T }) {
  return (
    <ol className="agy-steps" aria-label={t('live.steps')}>
      {steps.map((step, index) => (
        <li
          key={index}
          className="agy-line"
          title={step}
          aria-current={isLive && index === steps.length - 1 ? 'step' : undefined}
        >
          {wordFor(t, 'step', step)}
        </li>
      ))}
    </ol>
  );
}
