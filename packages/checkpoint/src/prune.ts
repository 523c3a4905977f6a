import { linesOf, outputOf } from './git.ts';
import { DEFAULT_LIMITS } from './limits.ts';
import { listPacks, openStaging, packsDir, removePack } from './packs.ts';
import { repairPacks } from './repair.ts';
import {
  ensureRepository,
  isCheckpointId,
  LABEL_FILE,
  labelOf,
  remove,
  removeEntries,
  repositoryOf,
  runStoreGit,
  storeSize,
  TEMPORARY_DIR,
  type Tree,
  writeLabel,
} from './repository.ts';
import { renewIndexes } from './stat-index.ts';

// Unlike an import, this stores a version of a file as its difference from another, also if the file is large.
const PACK_OBJECTS = [
  '-c',
  `core.bigFileThreshold=${DEFAULT_LIMITS.maxFileBytes + 1}`,
  'pack-objects',
  '--quiet',
  '--delta-base-offset',
  '--threads=1',
  '--window-memory=64m',
];

/**
 * Removes what none of these checkpoints needs; with none, the tree's whole repository.
 * No checkpoint of the tree or of a copy may be taken meanwhile.
 */
export async function pruneCheckpoints(tree: Tree, keep: readonly string[]): Promise<void> {
  const dir = repositoryOf(tree);
  const label = labelOf(tree);
  if (label === undefined) return;
  if (keep.length === 0) {
    // The label goes last, so that a removal that was killed is still listed, and gets finished.
    await removeEntries(dir, (name) => name !== LABEL_FILE);
    return remove(dir);
  }
  await removeEntries(dir, (name) => name === TEMPORARY_DIR || name.startsWith('fast_import_crash'));
  await ensureRepository(tree);
  await repairPacks(tree);

  const oldPacks = listPacks(tree);
  const newPacks = await repack(tree, keep).catch(async () => {
    await repairPacks(tree, { all: true });
    return repack(tree, keep);
  });
  const repacked = listPacks(tree);
  // Old packs go only when the new one is complete. A reader that loses its pack looks again and finds that one.
  for (const pack of repacked) if (!newPacks.includes(pack)) await removePack(tree, pack);
  await removeEntries(packsDir(tree), (name) => !newPacks.some((pack) => name.startsWith(`${pack}.`)));
  await renewIndexes(
    tree,
    keep,
    oldPacks.filter((pack) => repacked.includes(pack)),
  );
  await writeLabel(tree, label.format, (await storeSize(tree)).bytes);
}

/** Of a damaged checkpoint it keeps what is left, since the files that a run changed may well be among it. */
async function repack(tree: Tree, keep: readonly string[]): Promise<string[]> {
  const request = (ids: readonly string[]) => ids.map((id) => `${id}\n`).join('');
  const answers = await runStoreGit(
    tree,
    ['cat-file', '--batch-check=%(objectname)'],
    request(keep.filter(isCheckpointId)),
  );
  const kept = linesOf(answers).filter(isCheckpointId);
  if (kept.length === 0) return [];
  const objects = await runStoreGit(tree, ['rev-list', '--objects', '--missing=allow-any', '--stdin'], request(kept));
  const staging = openStaging(tree);
  try {
    await outputOf(staging.startGit([...PACK_OBJECTS, staging.packPrefix]), objects);
    return await staging.install();
  } finally {
    await staging.discard();
  }
}
