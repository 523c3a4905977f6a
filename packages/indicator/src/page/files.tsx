/** How a changed file is named, wherever the panel lists one. */
import type { Change } from '@dsh-gangway/delegation/contract';
import type { Files } from '../wire.ts';
import { FilePath } from './file-path.tsx';
import type { T } from './text/words.ts';

export function FileLabel({ file, isUndone, t }: { file: Change; isUndone?: boolean; t: T }) {
  return (
    <>
      <FilePath path={file.path} />
      <LineCounts {...file} />
      {file.kind !== 'modified' && <span className="agy-tag">{t(`file.${file.kind}`)}</span>}
      {file.by !== 'agy' && (
        <span className="agy-tag" title={t('file.unknownWhy')}>
          {t('file.unknown')}
        </span>
      )}
      {isUndone && <span className="agy-tag">{t('runs.undone')}</span>}
    </>
  );
}

export function LineCounts({ added, removed }: Pick<Change, 'added' | 'removed'>) {
  return (
    <span className="agy-counts">
      {added > 0 && <span data-kind="added">+{added}</span>}{' '}
      {removed > 0 && <span data-kind="removed">−{removed}</span>}
    </span>
  );
}

export function MoreFiles({ files: { listed, count }, runId, t }: { files: Files; runId: string; t: T }) {
  return count > listed.length && <p className="agy-dim">{t('file.more', { count: count - listed.length, runId })}</p>;
}
