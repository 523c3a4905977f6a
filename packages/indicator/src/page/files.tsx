/** How changed files are named and opened, wherever the panel lists them. */
import type { Change } from '@dsh-gangway/delegation/contract';
import type { ReactNode } from 'react';
import type { Files, FileView } from '../wire.ts';
import { FileDiff } from './diff.tsx';
import { FilePath } from './file-path.tsx';
import { Fold } from './fold.tsx';
import type { T } from './text/words.ts';

interface Props {
  readonly runId: string;
  readonly files: Files;
  /** The open diffs are read again when it changes. */
  readonly revision?: string;
  readonly actionsFor?: (file: FileView) => ReactNode;
  readonly t: T;
}

/** With no more files than this, their diffs show at once. */
const FEW_FILES = 3;

export function FileFolds({ runId, files, revision, actionsFor, t }: Props) {
  return (
    <>
      {files.listed.map((file) => {
        const { path, ignored } = file;
        const noDiff = ignored ? t('diff.ignored') : path.endsWith('/') && t('diff.directory');
        return (
          <Fold
            key={path}
            summary={<FileLabel {...{ file, t }} />}
            actions={actionsFor?.(file)}
            startsOpen={files.count <= FEW_FILES && !noDiff}
          >
            {noDiff ? <p className="agy-text agy-dim">{noDiff}</p> : <FileDiff {...{ runId, path, revision, t }} />}
          </Fold>
        );
      })}
      <MoreFiles {...{ files, runId, t }} />
    </>
  );
}

export function FileLabel({ file, t }: { file: FileView; t: T }) {
  const { path, from, kind, by, ignored, state } = file;
  return (
    <span className="agy-file">
      <FilePath path={from === undefined ? path : `${from} → ${path}`} />
      <LineCounts {...file} />
      {kind !== 'modified' && <span className="agy-tag">{t(`file.${kind}`)}</span>}
      {ignored && <span className="agy-tag">{t('file.ignored')}</span>}
      {by === 'unknown' && (
        <span className="agy-tag" title={t('file.unknownWhy')}>
          {t('file.unknown')}
        </span>
      )}
      {state && <span className={state === 'held' ? 'agy-tag agy-held' : 'agy-tag'}>{t(`runs.${state}`)}</span>}
    </span>
  );
}

export function LineCounts({ added, removed }: Pick<Change, 'added' | 'removed'>) {
  return (
    added + removed > 0 && (
      <span className="agy-counts">
        {added > 0 && <span data-kind="added">+{added}</span>}{' '}
        {removed > 0 && <span data-kind="removed">−{removed}</span>}
      </span>
    )
  );
}

export function MoreFiles({ files: { listed, count }, runId, t }: Pick<Props, 'files' | 'runId' | 't'>) {
  return count > listed.length && <p className="agy-dim">{t('file.more', { count: count - listed.length, runId })}</p>;
}
