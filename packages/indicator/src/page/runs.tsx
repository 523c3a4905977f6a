import { formatAgo, formatSpan, useAction, useNow } from '@dsh-gangway/page-kit';
import { useEffect, useState } from 'react';
import type { ProjectView, RunRow, UndoChoice, UndoReply } from '../wire.ts';
import { LineCounts } from './files.tsx';
import { Fold } from './fold.tsx';
import { ask, useReply } from './host.ts';
import { Icon, lookOfStatus } from './icons.tsx';
import { RunBody } from './run-body.tsx';
import { countFiles, type T, wordFor } from './text/words.ts';
import { type Undo, UndoButton, UndoNotice } from './undo.tsx';

interface Props {
  readonly sessionId: string;
  readonly project: ProjectView;
  readonly revision: string;
  readonly mayWait: boolean;
  readonly t: T;
}

export function RunsSection({ revision, ...shared }: Props) {
  const { project, t } = shared;
  const now = useNow(30_000);
  const [undos, setUndos] = useState(0);
  const { reply: runs, error } = useReply('runs', { project: project.path }, `${revision} ${undos}`);
  const onUndo = () => setUndos((count) => count + 1);
  const bar = runs?.some(({ fileCount }) => fileCount > 0) && project.undoBar;
  return (
    <section aria-label={t('runs.title')}>
      <h3>{t('runs.title')}</h3>
      {error && (
        <p className="agy-notice" role="alert">
          {error}
        </p>
      )}
      {!runs?.length && !error && <p className="agy-dim">{t(runs ? 'runs.none' : 'panel.loading')}</p>}
      {bar && <p className="agy-dim">{t(`bar.${bar}`)}</p>}
      <ul className="agy-runs">
        {runs?.map((run) => (
          <Run key={run.runId} {...shared} {...{ run, now, onUndo }} />
        ))}
      </ul>
    </section>
  );
}

interface RunProps extends Omit<Props, 'revision'> {
  readonly run: RunRow;
  readonly now: number;
  readonly onUndo: () => void;
}

function Run({ run, sessionId, project, mayWait, now, onUndo, t }: RunProps) {
  const { runId, title, fileCount, undoneCount } = run;
  const action = useAction<UndoReply>();
  const start = (choice: UndoChoice) =>
    action.start((signal) => ask('undo', { sessionId, runId, ...choice }, signal).finally(onUndo));
  // What the last undo said stops being true once another process undoes or redoes this run.
  useEffect(() => {
    if (action.result && action.result.undoneKey !== run.undoneKey) action.reset();
  }, [run]);
  const undo: Undo = { ...action, start, isOff: project.undoBar !== undefined || action.busy === true };
  const isUndone = undoneCount === fileCount;
  return (
    <li>
      <Fold
        summary={<Summary {...{ run, now, t }} />}
        actions={
          fileCount > 0 && (
            <>
              {undoneCount > 0 && !isUndone && <UndoButton {...{ undo, t }} name={title} redo />}
              <UndoButton {...{ undo, t }} name={title} redo={isUndone} />
            </>
          )
        }
        notice={<UndoNotice {...{ undo, runId, mayWait, t }} />}
      >
        <RunBody {...{ run, undo, t }} />
      </Fold>
    </li>
  );
}

function Summary({ run, now, t }: { run: RunRow; now: number; t: T }) {
  const { title, status, mode, startedAt, durationSeconds, fileCount, undoneCount } = run;
  const facts = [
    wordFor(t, 'status', status),
    formatAgo(t, startedAt, now),
    formatSpan(t, Math.ceil(durationSeconds) * 1000),
    fileCount > 0 ? countFiles(t, fileCount) : t(mode === 'plan' ? 'runs.plan' : 'runs.noChanges'),
  ];
  return (
    <>
      <Icon shape={lookOfStatus(status)} />
      <span className="agy-grow">
        <span className="agy-line agy-title" title={title}>
          {title}
        </span>
        <span className="agy-dim">
          {facts.join(' · ')} <LineCounts {...run} />
        </span>
      </span>
      {undoneCount > 0 && (
        <span className="agy-tag">
          {undoneCount === fileCount ? t('runs.undone') : t('runs.partlyUndone', { count: undoneCount })}
        </span>
      )}
    </>
  );
}
