import { wordFailure } from '@dsh-gangway/dsh-binding/words';
import { Button } from '@dsh-gangway/page-kit';
import { type ReactNode, useState } from 'react';
import type { FileView, RunRow } from '../wire.ts';
import { ActionButton, type Actions } from './actions.tsx';
import { FileFolds } from './files.tsx';
import { Fold } from './fold.tsx';
import { useReply } from './host.ts';
import { useScope } from './scope.ts';
import { readerFor, type T } from './text/words.ts';

interface Props {
  readonly run: RunRow;
  readonly actions: Actions;
  /** A parallel call's parts. */
  readonly children: ReactNode;
  readonly t: T;
}

const FIRST_CHARACTERS = 20_000;
const VERBS = { standing: 'undo', undone: 'redo', held: 'apply', gone: undefined } as const;

export function RunBody({ run: { runId, undoneFiles, heldFiles }, actions, children: parts, t }: Props) {
  const { historyMark } = useScope();
  const { reply, error } = useReply('run', { runId }, [historyMark, undoneFiles, heldFiles].join());
  if (!reply) return <p className="agy-run-body agy-dim">{error ?? t('panel.loading')}</p>;
  const { failure, warnings, check, hasAnswer, files } = reply;

  function actionsFor({ path, state }: FileView) {
    const verb = VERBS[state ?? 'standing'];
    return verb && files.count > 1 && <ActionButton {...{ actions, verb, t }} name={path} paths={[path]} />;
  }
  const fileFolds = <FileFolds {...{ runId, files, actionsFor, t }} />;
  const checkState = check?.passed ? 'passed' : check?.stopped ? 'stopped' : 'failed';

  return (
    <div className="agy-run-body">
      {[...(failure ? [wordFailure(readerFor(t), failure)] : []), ...warnings].map((message) => (
        <p key={message} className="agy-notice">
          {message}
        </p>
      ))}
      {parts || (
        <Fold summary={t('runs.prompt')}>
          <WholeText {...{ runId, t }} which="prompt" />
        </Fold>
      )}
      {hasAnswer && (
        <Fold summary={t('runs.answer')} startsOpen={files.count === 0}>
          <WholeText {...{ runId, t }} which="answer" />
        </Fold>
      )}
      {check && (
        <Fold summary={<span className="agy-line">{t(`check.${checkState}`, { command: check.command })}</span>}>
          <pre className="agy-text">{check.output || t('check.silent')}</pre>
        </Fold>
      )}
      {parts && files.count > 0 ? (
        <Fold summary={t('runs.allChanges')}>
          <div className="agy-run-body">{fileFolds}</div>
        </Fold>
      ) : (
        fileFolds
      )}
    </div>
  );
}

/** Megabytes of text would stall the page, so a long one is drawn in growing steps. */
function WholeText({ runId, which, t }: { runId: string; which: 'prompt' | 'answer'; t: T }) {
  const { reply, error } = useReply('text', { runId, which });
  const [shown, setShown] = useState(FIRST_CHARACTERS);
  if (reply === undefined) return <p className="agy-text agy-dim">{error ?? t('panel.loading')}</p>;
  return (
    <div tabIndex={-1}>
      <p className="agy-text">{reply.slice(0, shown)}</p>
      {reply.length > shown && (
        <Button onClick={() => setShown(shown * 4)}>{t('runs.moreText', { count: reply.length - shown })}</Button>
      )}
    </div>
  );
}
