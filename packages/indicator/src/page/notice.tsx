/** What a run's action is doing, has done, or needs to ask. */
import { wordApply, wordConflict, wordFailure, wordUndo } from '@dsh-gangway/dsh-binding/words';
import { Button } from '@dsh-gangway/page-kit';
import { useEffect, useRef } from 'react';
import type { Outcome, RunRow } from '../wire.ts';
import { ActionButton, type Actions } from './actions.tsx';
import { FilePath } from './file-path.tsx';
import { FileLabel, MoreFiles } from './files.tsx';
import { useScope } from './scope.ts';
import { agentName, readerFor, type T } from './text/words.ts';

interface Props {
  readonly run: RunRow;
  readonly actions: Actions;
  readonly t: T;
}

const statusOf = ({ undo, held }: Outcome) => (undo ?? held)?.status;
const touchedNothing = (outcome: Outcome) =>
  ['NEEDS_CONFIRMATION', 'CONFLICT', 'MERGE_CONFLICT'].includes(statusOf(outcome) ?? '');

export function Notice({ run, actions, t }: Props) {
  const { busy, result, error } = actions;
  const isAskingToDrop = actions.isAskingToDrop && run.heldFiles > 0;
  const { mayWait } = useScope();
  const reader = readerFor(t);
  const notice = useRef<HTMLDivElement>(null);
  const outcome = typeof result === 'object' && 'files' in result ? result : undefined;
  const needsAttention = outcome
    ? touchedNothing(outcome) || statusOf(outcome) === 'CHECK_FAILED'
    : Boolean(result ?? error) || isAskingToDrop;
  // The button that was pressed may be far down a list of files. The focus also brings the notice into view.
  useEffect(() => {
    if (needsAttention) notice.current?.focus();
  }, [needsAttention]);
  const cancel = <Button onClick={actions.reset}>{t('panel.cancel')}</Button>;

  return (
    <div ref={notice} className="agy-outcome" role="status" tabIndex={-1} data-attention={needsAttention}>
      {busy && (
        <div className="agy-row">
          <p className="agy-grow">{t(mayWait ? 'act.waiting' : 'act.working')}</p>
          {mayWait && cancel}
        </div>
      )}
      {error && <p>{`${t('act.failed')} ${error}`}</p>}
      {result === 'no-reply' && <p>{t('act.noReply')}</p>}
      {typeof result === 'object' && 'failure' in result && <p>{wordFailure(reader, result.failure)}</p>}
      {outcome && <OutcomeText {...{ outcome, run, actions, t }} />}
      {outcome?.undo?.status === 'NEEDS_CONFIRMATION' && (
        <div className="agy-answers">
          {cancel}
          <UndoAnswers {...{ outcome, run, actions, t }} />
        </div>
      )}
      {isAskingToDrop && (
        <>
          <p>{t('act.dropQuestion', { files: reader.files(run.heldFiles) })}</p>
          <div className="agy-answers">
            {cancel}
            <Button primary disabled={actions.isOff} onClick={() => actions.start({ verb: 'drop' })}>
              {t('act.dropIt')}
            </Button>
          </div>
        </>
      )}
    </div>
  );
}

function OutcomeText({ outcome, run, actions, t }: Props & { outcome: Outcome }) {
  const { undo, held, files, warnings } = outcome;
  const reader = readerFor(t);
  const status = statusOf(outcome);
  return (
    <>
      <p>{undo ? wordUndo(reader, undo, files.count) : held && wordApply(reader, held, files.count)}</p>
      {warnings.map((warning) => (
        <p key={warning}>{warning}</p>
      ))}
      {touchedNothing(outcome) && (
        <>
          <ul>
            {files.listed.map((file) => (
              <li key={file.path}>
                <FileLabel {...{ file, t }} />
              </li>
            ))}
          </ul>
          <MoreFiles {...{ files, t }} runId={run.runId} />
        </>
      )}
      {status === 'CONFLICT' && <p>{t('act.others')}</p>}
      {held?.conflict && <p>{wordConflict(reader, held.conflict)}</p>}
      {status === 'UNDONE' && run.files === 0 && <ActionButton {...{ actions, t }} verb="redo" name={run.title} />}
      {undo && undo.left.length > 0 && !touchedNothing(outcome) && (
        <>
          <p>{t('act.left')}</p>
          <ul>
            {undo.left.map((path) => (
              <li key={path} className="agy-row">
                <FilePath path={path} />
                <ActionButton {...{ actions, t }} verb="undo" name={path} paths={[path]} />
              </li>
            ))}
          </ul>
        </>
      )}
    </>
  );
}

function UndoAnswers({ outcome: { files }, run, actions, t }: Props & { outcome: Outcome }) {
  const paths = files.listed.filter(({ by }) => by !== 'unknown').map(({ path }) => path);
  // Only if that is a choice apart from all of them, and the page knows them all.
  const isChoice = files.listed.length === files.count && paths.length > 0 && paths.length < files.count;
  return (
    <>
      {isChoice && (
        <Button disabled={actions.isOff} onClick={() => actions.start({ verb: 'undo', paths })}>
          {t('act.onlyAgent', { agent: agentName(run.agent) })}
        </Button>
      )}
      <Button primary disabled={actions.isOff} onClick={() => actions.start({ verb: 'undo', all: true })}>
        {t('act.undoAll')}
      </Button>
    </>
  );
}
