/** A run that has ended, as a row that opens. A parallel call holds a row for each part. */
import { wordStatus } from '@dsh-gangway/dsh-binding/words';
import { formatAgo, formatSpan, useNow } from '@dsh-gangway/page-kit';
import type { RunRow } from '../wire.ts';
import { ActionButton, type Actions, useActions } from './actions.tsx';
import { LineCounts } from './files.tsx';
import { Fold } from './fold.tsx';
import { Icon, lookOfStatus } from './icons.tsx';
import { Notice } from './notice.tsx';
import { RunBody } from './run-body.tsx';
import { folderIn, useScope } from './scope.ts';
import { agentName, readerFor, type T } from './text/words.ts';

interface Props {
  readonly run: RunRow;
  readonly isPart?: boolean;
  readonly t: T;
}

export function Run({ run, isPart, t }: Props) {
  const actions = useActions(run.runId);
  return (
    <li tabIndex={-1}>
      <Fold
        wraps
        summary={<Summary {...{ run, isPart, t }} />}
        actions={<Buttons {...{ run, actions, t }} />}
        notice={<Notice {...{ run, actions, t }} />}
      >
        <RunBody {...{ run, actions, t }}>
          {run.parts && (
            <ul className="agy-runs" aria-label={t('runs.parts')}>
              {run.parts.map((part) => (
                <Run key={part.runId} run={part} isPart t={t} />
              ))}
            </ul>
          )}
        </RunBody>
      </Fold>
    </li>
  );
}

function Buttons({ run, actions, t }: Omit<Props, 'isPart'> & { actions: Actions }) {
  const { title: name, changed, files, undoneFiles, heldFiles, unappliedFiles } = run;
  // A run that lists no file may still have overwritten ignored ones, which an undo then names.
  const canUndo = files - unappliedFiles > undoneFiles || (files === 0 && changed);
  const shared = { actions, name, t };
  return (
    <div className="agy-buttons">
      {undoneFiles > 0 && canUndo && <ActionButton {...shared} verb="redo" />}
      {(canUndo || undoneFiles > 0) && <ActionButton {...shared} verb={canUndo ? 'undo' : 'redo'} />}
      {heldFiles > 0 && <ActionButton {...shared} verb="drop" />}
      {heldFiles > 0 && <ActionButton {...shared} verb="apply" primary />}
    </div>
  );
}

function Summary({ run, isPart, t }: Props) {
  const { agent, status, mode, startedAt, durationSeconds, files, parts, model, totalTokens } = run;
  const now = useNow(30_000);
  const { project } = useScope();
  const reader = readerFor(t);
  const title = parts?.map((part) => part.title).join(' · ') || run.title;
  const facts = [
    wordStatus(reader, status),
    !isPart && agentName(agent),
    parts && t('runs.partCount', { count: parts.length }),
    !isPart && folderIn(project, run.cwd),
    !isPart && formatAgo(t, startedAt, now),
    formatSpan(t, Math.ceil(durationSeconds) * 1000),
    model,
    totalTokens > 0 &&
      t('runs.tokens', { count: totalTokens.toLocaleString(t('kit.locale'), { notation: 'compact' }) }),
    files > 0 ? reader.files(files) : t(mode === 'plan' ? 'trait.read-only' : 'runs.noChanges'),
  ];
  return (
    <>
      <Icon shape={lookOfStatus(status)} />
      <span className="agy-grow">
        <span className="agy-row">
          <span className="agy-line" title={title}>
            {title}
          </span>
          <Tags run={run} t={t} />
        </span>
        <span className="agy-dim">
          {facts.filter(Boolean).join(' · ')} <LineCounts {...run} />
        </span>
      </span>
    </>
  );
}

function Tags({ run: { files, undoneFiles, heldFiles, fate }, t }: Props) {
  const share = (count: number, state: 'held' | 'undone') =>
    count < files ? t(`runs.${state}Some`, { count, files }) : t(`runs.${state}`);
  return (
    <>
      {heldFiles > 0 && <span className="agy-tag agy-held">{share(heldFiles, 'held')}</span>}
      {undoneFiles > 0 && <span className="agy-tag">{share(undoneFiles, 'undone')}</span>}
      {fate && <span className="agy-tag">{t(`runs.${fate}`)}</span>}
    </>
  );
}
