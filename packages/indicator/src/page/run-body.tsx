import type { RunRow } from '../wire.ts';
import { FileDiff } from './diff.tsx';
import { FileLabel, MoreFiles } from './files.tsx';
import { Fold } from './fold.tsx';
import { useReply } from './host.ts';
import type { T } from './text/words.ts';
import { type Undo, UndoButton } from './undo.tsx';

/** A run with no more files than this opens with their diffs showing. */
const FEW_FILES = 3;

export function RunBody({ run: { runId, undoneKey }, undo, t }: { run: RunRow; undo: Undo; t: T }) {
  const { reply, error } = useReply('run', { runId }, undoneKey);
  if (!reply) return <p className="agy-run-body agy-dim">{error ?? t('panel.loading')}</p>;
  const { failure, warnings, check, answer, files, undone } = reply;
  return (
    <div className="agy-run-body">
      {[...(failure ? [failure.message] : []), ...warnings].map((message) => (
        <p key={message} className="agy-notice">
          {message}
        </p>
      ))}
      {answer && (
        <Fold summary={t('runs.answer')} startsOpen={files.count === 0}>
          <p className="agy-text">{answer}</p>
        </Fold>
      )}
      {check && (
        <Fold
          summary={
            <span className="agy-line">
              {t(check.passed ? 'runs.checkPassed' : 'runs.checkFailed', { command: check.command })}
            </span>
          }
        >
          <pre className="agy-text">{check.output}</pre>
        </Fold>
      )}
      {files.listed.map((file) => (
        <Fold
          key={file.path}
          summary={<FileLabel {...{ file, t }} isUndone={undone.includes(file.path)} />}
          actions={
            files.count > 1 && (
              <UndoButton {...{ undo, t }} name={file.path} paths={[file.path]} redo={undone.includes(file.path)} />
            )
          }
          startsOpen={files.count <= FEW_FILES}
        >
          <FileDiff {...{ runId, t }} path={file.path} />
        </Fold>
      ))}
      <MoreFiles {...{ files, runId, t }} />
    </div>
  );
}
