/** The card of a run, a part or a model turn that is under way. */
import { wordStep } from '@dsh-gangway/dsh-binding/words';
import { Button, formatSpan, useAction, useNow } from '@dsh-gangway/page-kit';
import type { ReactNode } from 'react';
import type { ActivityView } from '../wire.ts';
import { FileFolds } from './files.tsx';
import { Fold } from './fold.tsx';
import { ask, useReply } from './host.ts';
import { Icon } from './icons.tsx';
import { folderIn, useScope } from './scope.ts';
import { type Draft, SteerBox } from './steer.tsx';
import { agentName, readerFor, type T } from './text/words.ts';

interface Props {
  readonly activity: ActivityView;
  readonly isCall: boolean;
  readonly hasLiveParts: boolean;
  /** Set while the box for a correction is open. */
  readonly draft: Draft | undefined;
  readonly onDraft: (draft?: Draft) => void;
  /** A parallel call's parts. */
  readonly children: ReactNode;
  readonly t: T;
}

const PART_STEPS = 2;
const LIVE_DIFF_MS = 2000;

export function ActivityCard({ activity, isCall, hasLiveParts, draft, onDraft, children, t }: Props) {
  const { id, kind, agent, state, title = id, partOf, traits = [], trail, current } = activity;
  const { bar } = useScope().project;
  const stop = useAction<null>();
  const isStopping = stop.busy || stop.result === null;
  const name = kind === 'model' ? t('live.model') : title;
  const isReadOnly = traits.includes('read-only');
  const steps = trail.at(-1) === current ? trail : [...trail, current];
  // A call repeats the steps of its parts, each after that part's number.
  const ownSteps = isCall
    ? steps.filter((step) => !hasLiveParts && !/^\d+: /.test(step))
    : steps.slice(partOf ? -PART_STEPS : 0);
  return (
    <div className="agy-card" role="group" aria-label={name} tabIndex={-1}>
      <div className="agy-row agy-wraps">
        <div className="agy-row agy-grow">
          <Icon shape={state} />
          <div className="agy-grow">
            <div className="agy-line" title={name}>
              {name}
            </div>
            <Facts {...{ activity, isCall, t }} />
          </div>
        </div>
        <div className="agy-buttons">
          {agent === 'agy' && !isCall && (
            <Button
              aria-label={t('steer.openOne', { name })}
              aria-expanded={draft !== undefined}
              disabled={bar === 'outside' || (bar !== undefined && !isReadOnly)}
              onClick={() => onDraft(draft && !draft.text ? undefined : { text: '', ...draft, title })}
            >
              {t('steer.open')}
            </Button>
          )}
          <Button disabled={isStopping} onClick={() => stop.start((signal) => ask('stop', { id }, signal))}>
            {t(isStopping ? 'live.stopping' : isCall ? 'live.stopAll' : 'live.stop')}
          </Button>
        </div>
      </div>
      {stop.error && (
        <p className="agy-notice" role="alert">
          {stop.error}
        </p>
      )}
      {draft && <SteerBox runId={id} {...{ draft, onDraft, t }} />}
      {children}
      {ownSteps.length > 0 && <Steps steps={ownSteps} isLive t={t} />}
      {kind === 'run' && !isReadOnly && !partOf && (
        <Fold summary={t('live.changes')}>
          <LiveChanges runId={id} t={t} />
        </Fold>
      )}
    </div>
  );
}

function Facts({ activity, isCall, t }: Pick<Props, 'activity' | 'isCall' | 't'>) {
  const { agent, state, partOf, project: dir, traits = [], startedAt, updatedAt } = activity;
  const now = useNow(1000);
  const since = (time: string) => formatSpan(t, now - Date.parse(time));
  const { project } = useScope();
  const facts = [
    !partOf && agent && agentName(agent),
    isCall && t('runs.parallel'),
    t(`state.${state}`),
    ...traits.map((trait) => !partOf && !(isCall && trait === 'isolated') && t(`trait.${trait}`)),
    !partOf && folderIn(project, dir),
    t('live.times', { total: since(startedAt), quiet: since(updatedAt) }),
  ];
  return <div className="agy-dim">{facts.filter(Boolean).join(' · ')}</div>;
}

/** A command can change files without a step, so it looks again on a timer. */
function LiveChanges({ runId, t }: { runId: string; t: T }) {
  const { reply, error } = useReply('changes', { runId }, undefined, LIVE_DIFF_MS);
  return (
    <div className="agy-run-body">
      {reply && <FileFolds {...{ runId, t }} files={reply.files} revision={reply.version} />}
      {!reply?.files.count && <p className="agy-dim">{error ?? t(reply ? 'live.noChanges' : 'panel.loading')}</p>}
    </div>
  );
}

export function Steps({ steps, isLive, t }: { steps: readonly string[]; isLive?: boolean; t: T }) {
  const reader = readerFor(t);
  return (
    <ol className="agy-steps" aria-label={t('live.steps')}>
      {steps.map((step, index) => (
        <li
          key={index}
          className="agy-line"
          title={step}
          aria-current={isLive && index === steps.length - 1 ? 'step' : undefined}
        >
          {wordStep(reader, step)}
        </li>
      ))}
    </ol>
  );
}
