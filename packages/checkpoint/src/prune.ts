import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { linesOf } from './git.ts';
import {
  ensureRepository,
  isCheckpointId,
  LABEL_FILE,
  removeEntries,
  repositoryOf,
  runStoreGit,
  type Tree,
  writeLabel,
} from './repository.ts';
import { dropIndex, readIndex } from './stat-index.ts';

/** Removes what none of these checkpoints needs; with none, the tree's whole repository. Counts as a writer. */
export async function pruneCheckpoints(tree: Tree, keep: readonly string[]): Promise<void> {
  const dir = repositoryOf(tree);
  if (!existsSync(dir)) return;
  await ensureRepository(tree);
  const kept = await existing(tree, keep);
  if (!kept.includes((await readIndex(tree))?.checkpoint ?? '')) await dropIndex(tree);
  if (kept.length === 0) {
    // The label goes last, so that a removal that was killed is still listed, and gets finished.
    await removeEntries(dir, (name) => name !== LABEL_FILE);
    return rm(dir, { recursive: true, force: true, maxRetries: 3 });
  }

  // Old packs go only when the new one is complete. A reader that loses its pack looks again and finds that one.
  const args = ['pack-objects', '--quiet', '--revs', '--delta-base-offset', '--threads=1', 'objects/pack/pack'];
  const pack = `pack-${(await runStoreGit(tree, args, `${kept.join('\n')}\n`)).toString().trim()}.`;
  const packs = join(dir, 'objects', 'pack');
  await removeEntries(packs, (name) => !name.startsWith(pack) && name.endsWith('.idx'));
  await removeEntries(packs, (name) => !name.startsWith(pack));
  await removeEntries(dir, (name) => name.startsWith('fast_import_crash'));
  await writeLabel(tree);
}

async function existing(tree: Tree, checkpoints: readonly string[]): Promise<string[]> {
  const ids = checkpoints.filter(isCheckpointId);
  if (ids.length === 0) return [];
  const answers = await runStoreGit(tree, ['cat-file', '--batch-check=%(objectname)'], `${ids.join('\n')}\n`);
  return linesOf(answers).filter(isCheckpointId);
}
