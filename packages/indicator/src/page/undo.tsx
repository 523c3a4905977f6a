import { Button } from '@dsh-gangway/page-kit';
import { useEffect, useRef } from 'react';
import type { UndoChoice, UndoReply } from '../wire.ts';
import { FileLabel, MoreFiles } from './files.tsx';
import { countFiles, type T } from './text/words.ts';

/** The one undo or redo that a run can have under way. */
export interface Undo {
  readonly isOff: boolean;
  readonly busy?: boolean;
  readonly result?: UndoReply;
  readonly error?: string;
  readonly start: (choice: UndoChoice) => void;
  readonly reset: () => void;
}

export function UndoButton({ undo, name, t, ...choice }: UndoChoice & { undo: Undo; name: string; t: T }) {
  const verb = choice.redo ? 'redo' : 'undo';
  return (
    <Button disabled={undo.isOff} aria-label={t(`undo.${verb}One`, { name })} onClick={() => undo.start(choice)}>
      {t(`undo.${verb}`)}
    </Button>
  );
}

interface NoticeProps {
  readonly undo: Undo;
  readonly runId: string;
  /** A run may hold the tree, for which an undo waits. */
  readonly mayWait: boolean;
  readonly t: T;
}

/** What an undo is doing, has done, or needs to ask. */
export function UndoNotice({ undo, runId, mayWait, t }: NoticeProps) {
  const { busy, result, error } = undo;
  const notice = useRef<HTMLDivElement>(null);
  const isQuestion = result?.status === 'NEEDS_CONFIRMATION';
  const isRefusal = isQuestion || result?.status === 'CONFLICT' || error !== undefined;
  // The button that was pressed may be far down a list of files. The focus also brings the notice into view.
  useEffect(() => {
    if (isRefusal) notice.current?.focus();
  }, [isRefusal]);

  /** Its buttons vanish when pressed, so the focus moves to what stays. */
  const answer = (choice?: UndoChoice) => () => {
    notice.current?.focus();
    if (choice) undo.start(choice);
    else undo.reset();
  };
  const cancel = <Button onClick={answer()}>{t('panel.cancel')}</Button>;
  const byAgy = result && agyPaths(result);

  return (
    <div ref={notice} className="agy-undo" role="status" tabIndex={-1} data-refusal={isRefusal}>
      {busy && (
        <div className="agy-row">
          <p className="agy-grow">{t(mayWait ? 'undo.waiting' : 'undo.working')}</p>
          {mayWait && cancel}
        </div>
      )}
      {error && (
        <p>
          {t('undo.failed')} {error}
        </p>
      )}
      {result && <p>{t(`undo.${result.status}`, { files: countFiles(t, result.files.count) })}</p>}
      {result?.warnings.map((warning) => (
        <p key={warning}>{warning}</p>
      ))}
      {result && isRefusal && (
        <>
          <ul>
            {result.files.listed.map((file) => (
              <li key={file.path} className="agy-row">
                <FileLabel {...{ file, t }} />
              </li>
            ))}
          </ul>
          <MoreFiles {...{ runId, t }} files={result.files} />
        </>
      )}
      {isQuestion && (
        <div className="agy-answers">
          {cancel}
          {byAgy && (
            <Button disabled={undo.isOff} onClick={answer({ paths: byAgy })}>
              {t('undo.onlyAgy')}
            </Button>
          )}
          <Button primary disabled={undo.isOff} onClick={answer({ all: true })}>
            {t('undo.all')}
          </Button>
        </div>
      )}
    </div>
  );
}

/** The files that agy's edit tools changed, if that is a choice apart from all of them and the page knows them all. */
function agyPaths({ files: { listed, count } }: UndoReply): string[] | undefined {
  const paths = listed.filter(({ by }) => by === 'agy').map(({ path }) => path);
  return listed.length === count && paths.length > 0 && paths.length < count ? paths : undefined;
}
