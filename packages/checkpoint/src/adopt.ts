import { existsSync } from 'node:fs';
import { copyFile, link, mkdir, mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import { renameFile } from '@dsh-gangway/system';
import { listPacks, packsDir } from './packs.ts';
import { ensureRepository, labelOf, remove, repositoryOf, TEMPORARY_DIR, type Tree } from './repository.ts';

/**
 * Adds the checkpoints that another store has of the same root to this tree's store. The other one is not changed.
 * The packs arrive without a seal, so they are checked on first use.
 */
export async function adoptCheckpoints(tree: Tree, fromStoreDir: string): Promise<void> {
  const source = { ...tree, storeDir: fromStoreDir };
  labelOf(source); // Throws for a newer format.
  // A pruning of the other store replaces its packs, so it is listed again after each one.
  const adopted = new Set(listPacks(tree));
  for (;;) {
    const pack = listPacks(source).find((each) => !adopted.has(each));
    if (pack === undefined) return;
    adopted.add(pack);
    await adoptPack(tree, packsDir(source), pack);
  }
}

async function adoptPack(tree: Tree, fromDir: string, pack: string): Promise<void> {
  await ensureRepository(tree);
  await mkdir(join(repositoryOf(tree), TEMPORARY_DIR), { recursive: true });
  const temporary = await mkdtemp(join(repositoryOf(tree), TEMPORARY_DIR, 'adopted-'));
  try {
    for (const file of [`${pack}.idx`, `${pack}.pack`]) {
      const [from, staged] = [join(fromDir, file), join(temporary, file)];
      try {
        await link(from, staged).catch(() => copyFile(from, staged));
        await renameFile(staged, join(packsDir(tree), file));
      } catch (error) {
        if (existsSync(from)) throw error;
      }
    }
  } finally {
    await remove(temporary);
  }
}
