import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { ExplainedError, hasCode } from './errors.ts';
import { type GitProcess, outputOf, startGit } from './git.ts';

export interface Tree {
  /** A real path, as `findRoot` gives it. */
  readonly root: string;
  /** A private directory, shared by all trees. */
  readonly storeDir: string;
  /** Directories to leave out should they lie inside the root. `storeDir` always is. */
  readonly exclude?: readonly string[];
  /** Where the files are, if this is a copy of `root`. Its checkpoints go into the repository of `root`. */
  readonly dir?: string;
  /** A name for that copy which stays the same when the copy is renamed. */
  readonly indexKey?: string;
}

export interface StoredTree {
  readonly root: string;
  /** When it was last pruned, or else created. ISO 8601. */
  readonly prunedAt: string;
}

export const FORMAT = 1;
export const LABEL_FILE = 'tree.json';

const SETTINGS = [
  'core.bigFileThreshold=8m', // Larger files are streamed, and count as binary.
  'pack.compression=1',
  'fastimport.unpackLimit=0', // Git flushes a pack to disk, but not loose objects.
].flatMap((setting) => ['-c', setting]);

export function dirOf({ root, dir }: Tree): string {
  return dir ?? root;
}

export function repositoryOf({ root, storeDir }: Tree): string {
  return resolve(storeDir, createHash('sha256').update(root).digest('hex').slice(0, 24));
}

/** Creates whatever is missing. `git init` would take locks, which a kill leaves behind. */
export async function ensureRepository(tree: Tree): Promise<void> {
  const dir = repositoryOf(tree);
  for (const part of ['objects/pack', 'refs']) await mkdir(join(dir, part), { recursive: true, mode: 0o700 });
  const label = await readJson<{ format: number }>(join(dir, LABEL_FILE));
  if (label === undefined) await writeLabel(tree);
  else if (label.format !== FORMAT) {
    throw new ExplainedError(`A newer Gangway wrote the checkpoints in ${dir}; update this one.`);
  }
  if (!existsSync(join(dir, 'HEAD'))) await replaceFile(join(dir, 'HEAD'), 'ref: refs/heads/unused\n');
}

export async function writeLabel(tree: Tree): Promise<void> {
  const label = { format: FORMAT, root: tree.root, prunedAt: new Date().toISOString() };
  await replaceFile(join(repositoryOf(tree), LABEL_FILE), JSON.stringify(label));
}

/** The trees that have a repository in this store. */
export async function listTrees(storeDir: string): Promise<StoredTree[]> {
  const trees: StoredTree[] = [];
  for (const name of existsSync(storeDir) ? await readdir(storeDir) : []) {
    const label = await readJson<StoredTree & { format: number }>(join(storeDir, name, LABEL_FILE));
    if (label?.format === FORMAT) trees.push({ root: label.root, prunedAt: label.prunedAt });
  }
  return trees;
}

export function startStoreGit(tree: Tree, args: readonly string[], signal?: AbortSignal): GitProcess {
  return startGit(['--git-dir=.', '--bare', ...SETTINGS, ...args], { cwd: repositoryOf(tree), signal });
}

export function runStoreGit(tree: Tree, args: readonly string[], input?: string): Promise<Buffer> {
  return outputOf(startStoreGit(tree, args), input);
}

export function isCheckpointId(text: string): boolean {
  return /^[0-9a-f]{40}$/.test(text);
}

/** With one writer, a fixed temporary name is enough, and the next write takes over what a kill left. */
export async function replaceFile(path: string, data: string | Buffer): Promise<void> {
  await writeFile(`${path}.tmp`, data, { mode: 0o600 });
  await rename(`${path}.tmp`, path);
}

export async function removeEntries(dir: string, unwanted: (name: string) => boolean): Promise<void> {
  for (const name of (await readdir(dir)).filter(unwanted)) {
    // Windows refuses while a reader has the file open.
    await rm(join(dir, name), { recursive: true, force: true, maxRetries: 10 });
  }
}

/** Reads one of our own files; undefined if it is missing or torn. */
export async function readJson<T>(path: string): Promise<T | undefined> {
  try {
    return JSON.parse(await readFile(path, 'utf8')) as T;
  } catch (error) {
    if (error instanceof SyntaxError || hasCode(error, 'ENOENT', 'ENOTDIR')) return undefined;
    throw error;
  }
}
