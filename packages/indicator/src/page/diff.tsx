import { wordEncoding } from '@dsh-gangway/dsh-binding/words';
import { Button } from '@dsh-gangway/page-kit';
import { memo, useMemo, useState } from 'react';
import { useReply } from './host.ts';
import { type DiffLine, parseDiff } from './parse-diff.ts';
import { readerFor, type T } from './text/words.ts';

const FIRST_LINES = 200;
const MORE_LINES = 1000;
const LINE_LENGTH = 1000;
const SIGNS: Partial<Record<DiffLine['kind'], string>> = { added: '+', removed: '−' };

interface Props {
  readonly runId: string;
  readonly path: string;
  readonly revision?: string;
  readonly t: T;
}

/** Memoised, or every step of a live run would draw thousands of lines again. */
export const FileDiff = memo(function FileDiff({ runId, path, revision, t }: Props) {
  const { reply, error } = useReply('diff', { runId, path }, revision);
  const diff = useMemo(() => reply && parseDiff(reply.text), [reply]);
  const [shown, setShown] = useState(FIRST_LINES);
  if (!diff) return <p className="agy-text agy-dim">{error ?? t('panel.loading')}</p>;

  const { lines, mode, isBinary, isRename, isCut } = diff;
  const left = lines.length - shown;
  return (
    <div className="agy-diff" role="group" aria-label={t('diff.of', { path })}>
      {reply?.guessed && <p>{wordEncoding(readerFor(t), reply.guessed)}</p>}
      {mode && <p>{t('diff.mode', mode)}</p>}
      {isBinary && <p>{t('diff.binary')}</p>}
      {lines.length === 0 && !mode && !isBinary && !isCut && <p>{t(isRename ? 'diff.same' : 'diff.empty')}</p>}
      {lines.slice(0, shown).map((line, index) => (
        <Line key={index} line={line} t={t} />
      ))}
      {left > 0 && (
        <p>
          <Button onClick={() => setShown(shown + MORE_LINES)}>{t('diff.more', { count: left })}</Button>
        </p>
      )}
      {isCut && <p>{t('diff.cut', { runId })}</p>}
    </div>
  );
});

function Line({ line: { kind, text, before, after }, t }: { line: DiffLine; t: T }) {
  const clipped = text.length - LINE_LENGTH;
  return (
    <div data-kind={kind}>
      <span aria-hidden="true">{before}</span>
      <span aria-hidden="true">{after}</span>
      <span>{SIGNS[kind]}</span>
      <code>
        {kind === 'no-newline' ? t('diff.noNewline') : text.slice(0, LINE_LENGTH)}
        {clipped > 0 && <i>{t('diff.clipped', { count: clipped })}</i>}
      </code>
    </div>
  );
}
