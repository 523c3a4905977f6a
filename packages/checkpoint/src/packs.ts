// Git writes each pack in a directory of its own, from which it is moved into the store. So writers never meet,
// and one that fails knows what to remove. A seal beside each pack tells that it is still as it was written.
import { existsSync, mkdirSync, mkdtempSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { renameFile } from '@dsh-gangway/system';
import { ifReadable } from './errors.ts';
import type { GitProcess } from './git.ts';
import { namesIn, remove, removeEntries, repositoryOf, startStoreGit, TEMPORARY_DIR, type Tree } from './repository.ts';

export interface Staging {
  /** What `git pack-objects` takes as the start of its files' names. */
  readonly packPrefix: string;
  /** Git writes objects here. It also reads the store's, unless the staging directory was opened `alone`. */
  startGit(args: readonly string[], signal?: AbortSignal): GitProcess;
  /** Moves the finished packs into the store, and gives their names. */
  install(): Promise<string[]>;
  discard(): Promise<void>;
}

export const packsDir = (tree: Tree) => join(repositoryOf(tree), 'objects', 'pack');

export function openStaging(tree: Tree, { alone = false } = {}): Staging {
  const temporary = join(repositoryOf(tree), TEMPORARY_DIR);
  mkdirSync(temporary, { recursive: true });
  const dir = mkdtempSync(join(temporary, 'objects-'));
  const staged = join(dir, 'pack');
  mkdirSync(staged);
  // Relative paths, since Git splits the second variable at colons.
  const objects = `${TEMPORARY_DIR}/${basename(dir)}`;
  const env = { GIT_OBJECT_DIRECTORY: objects, ...(!alone && { GIT_ALTERNATE_OBJECT_DIRECTORIES: 'objects' }) };
  return {
    packPrefix: `${objects}/pack/pack`,
    startGit: (args, signal) => startStoreGit(tree, args, signal, env),
    async install() {
      const packs = packsAmong(readdirSync(staged));
      for (const pack of packs.filter((each) => !isSealed(tree, each))) {
        seal(tree, pack, staged);
        // Git passes over an index without its pack. A pack without its index would look damaged.
        for (const file of [`${pack}.idx`, `${pack}.pack`]) {
          await renameFile(join(staged, file), join(packsDir(tree), file));
        }
      }
      return packs;
    },
    discard: () => remove(dir),
  };
}

/** Names without an extension. */
export function listPacks(tree: Tree): string[] {
  return packsAmong(namesIn(packsDir(tree)));
}

function packsAmong(names: readonly string[]): string[] {
  return names.flatMap((name) => /^(pack-\w+)\.pack$/.exec(name)?.[1] ?? []);
}

export async function removePack(tree: Tree, pack: string): Promise<void> {
  await remove(join(packsDir(tree), `${pack}.pack`));
  await removeEntries(packsDir(tree), (name) => name.startsWith(`${pack}.`));
}

export function isSealed(tree: Tree, pack: string): boolean {
  const name = ifReadable(() => sealOf(pack, packsDir(tree)));
  return name !== undefined && existsSync(join(packsDir(tree), name));
}

/** `dir` is where the pack lies now. */
export function seal(tree: Tree, pack: string, dir = packsDir(tree)): void {
  writeFileSync(join(packsDir(tree), sealOf(pack, dir)), '');
}

export function breakSeals(tree: Tree): Promise<void> {
  return removeEntries(packsDir(tree), (name) => name.endsWith('.ok'));
}

/** An empty file, whose name has the sizes and times of the pack and of its index. */
function sealOf(pack: string, dir: string): string {
  const numbers = ['pack', 'idx']
    .map((extension) => statSync(join(dir, `${pack}.${extension}`)))
    .flatMap(({ size, mtimeMs }) => [size, Math.floor(mtimeMs)]);
  return `${pack}.${numbers.map((number) => number.toString(36)).join('-')}.ok`;
}
