import { useState } from 'react';
import type { ActivityView, RunRow } from '../wire.ts';
import { ActivityCard, Steps } from './activity.tsx';
import { Fold } from './fold.tsx';
import { Run } from './run.tsx';
import { useScope } from './scope.ts';
import { type Draft, SteerBox } from './steer.tsx';
import type { T } from './text/words.ts';

/** `endedParts` belong to the parallel calls that are under way. */
export function LiveSection({ endedParts, t }: { endedParts: readonly RunRow[]; t: T }) {
  const { activities, trail } = useScope().project;
  // They are kept here, so that what someone is typing outlives the card of a run that ends meanwhile.
  const [drafts, setDrafts] = useState<Readonly<Record<string, Draft | undefined>>>({});
  const setDraft = (id: string) => (draft?: Draft) => setDrafts((all) => ({ ...all, [id]: draft }));
  const isLive = (id?: string) => activities.some((activity) => activity.id === id);
  const unsent = Object.entries(drafts).flatMap(([id, draft]) => (draft?.text && !isLive(id) ? { id, draft } : []));

  function card(activity: ActivityView) {
    const { id } = activity;
    const parts = activities.filter(({ partOf }) => partOf === id);
    const ended = endedParts.filter(({ partOf, runId }) => partOf === id && !isLive(runId));
    const isCall = parts.length + ended.length > 0;
    return (
      <ActivityCard
        key={id}
        {...{ activity, isCall, t }}
        hasLiveParts={parts.length > 0}
        draft={drafts[id]}
        onDraft={setDraft(id)}
      >
        {isCall && (
          <ul className="agy-parts" aria-label={t('runs.parts')}>
            {parts.map((part) => (
              <li key={part.id}>{card(part)}</li>
            ))}
            {ended.map((run) => (
              <Run key={run.runId} {...{ run, t }} isPart />
            ))}
          </ul>
        )}
      </ActivityCard>
    );
  }

  return (
    <section aria-label={t('live.title')} tabIndex={-1}>
      <h3>{t('live.title')}</h3>
      {activities.filter(({ partOf }) => !isLive(partOf)).map(card)}
      {unsent.map(({ id, draft }) => (
        <div key={id} className="agy-card agy-unsent">
          <p className="agy-line">{draft.title}</p>
          <p className="agy-dim">{t('steer.ended')}</p>
          <SteerBox runId={id} {...{ draft, t }} onDraft={setDraft(id)} />
        </div>
      ))}
      {activities.length === 0 && <p className="agy-dim">{t('live.none')}</p>}
      {activities.length === 0 && trail.length > 0 && (
        <Fold summary={t('live.lastSteps')}>
          <Steps steps={trail} t={t} />
        </Fold>
      )}
    </section>
  );
}
