import { createHash, randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { renameFile } from '@dsh-gangway/system';
import { ExplainedError, ifReadable } from './errors.ts';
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

export interface StoreSize {
  readonly bytes: number;
  /** How much of that has come since the last pruning. */
  readonly newBytes: number;
}

interface Label extends StoredTree {
  readonly format: number;
  readonly prunedBytes?: number;
}

const FORMAT = 2;
const HEAD = 'ref: refs/heads/unused\n';
export const LABEL_FILE = 'tree.json';
/** Holds whatever is being written. Pruning clears away what a kill left there. */
export const TEMPORARY_DIR = 'tmp';

const SETTINGS = [
  'core.bigFileThreshold=8m', // Larger files are streamed, and count as binary.
  'core.protectNTFS=false', // Nothing is ever checked out, and a project may have a file named `nul`.
  'pack.compression=1',
  'fastimport.unpackLimit=0', // Git flushes a pack to disk, but not loose objects.
].flatMap((setting) => ['-c', setting]);

export function dirOf({ root, dir }: Tree): string {
  return dir ?? root;
}

export function shortHash(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 24);
}

export function repositoryOf({ root, storeDir }: Tree): string {
  return resolve(storeDir, shortHash(root));
}

/** Creates whatever is missing or torn. `git init` would take locks, which a kill leaves behind. */
export async function ensureRepository(tree: Tree): Promise<void> {
  const dir = repositoryOf(tree);
  const label = labelOf(tree);
  for (const part of ['objects/pack', 'refs']) mkdirSync(join(dir, part), { recursive: true, mode: 0o700 });
  if (label === undefined) await writeLabel(tree, FORMAT, 0);
  if (readText(join(dir, 'HEAD')) !== HEAD) await replaceFile(tree, 'HEAD', HEAD);
}

/** Undefined if it is missing or unreadable. Throws for a newer format, which nothing here may touch. */
export function labelOf(tree: Tree): Label | undefined {
  const label = readLabel(repositoryOf(tree));
  if (label === undefined || label.format <= FORMAT) return label;
  throw new ExplainedError(`A newer Gangway wrote the checkpoints in ${repositoryOf(tree)}; update this one.`);
}

function readLabel(dir: string): Label | undefined {
  try {
    const label = JSON.parse(readFileSync(join(dir, LABEL_FILE), 'utf8')) as Label;
    return label.format > FORMAT || (label.format >= 1 && typeof label.root === 'string') ? label : undefined;
  } catch {
    return undefined; // Whatever the cause, we do not know whose directory this is.
  }
}

export async function writeLabel(tree: Tree, format: number, prunedBytes: number): Promise<void> {
  const label: Label = { format, root: tree.root, prunedAt: new Date().toISOString(), prunedBytes };
  await replaceFile(tree, LABEL_FILE, JSON.stringify(label));
}

/** The trees that have a repository in this store, in a format that this version knows. */
export async function listTrees(storeDir: string): Promise<StoredTree[]> {
  const labels = namesIn(storeDir).flatMap((name) => readLabel(join(storeDir, name)) ?? []);
  return labels.filter(({ format }) => format <= FORMAT).map(({ root, prunedAt }) => ({ root, prunedAt }));
}

/** What a tree's checkpoints take on disk. It starts no program. */
export async function storeSize(tree: Tree): Promise<StoreSize> {
  const bytes = bytesIn(repositoryOf(tree));
  return { bytes, newBytes: Math.max(0, bytes - (readLabel(repositoryOf(tree))?.prunedBytes ?? 0)) };
}

function bytesIn(path: string): number {
  const stats = ifReadable(() => statSync(path));
  if (!stats?.isDirectory()) return stats?.size ?? 0;
  return namesIn(path).reduce((sum, name) => sum + bytesIn(join(path, name)), 0);
}

export function startStoreGit(
  tree: Tree,
  args: readonly string[],
  signal?: AbortSignal,
  env?: NodeJS.ProcessEnv,
): GitProcess {
  return startGit(['--git-dir=.', '--bare', ...SETTINGS, ...args], { cwd: repositoryOf(tree), signal, env });
}

export function runStoreGit(tree: Tree, args: readonly string[], input?: string): Promise<Buffer> {
  return outputOf(startStoreGit(tree, args), input);
}

export function isCheckpointId(text: string): boolean {
  return /^[0-9a-f]{40}$/.test(text);
}

/** Writes a file of the repository in one step. Of several writers, the last one wins. */
export async function replaceFile(tree: Tree, name: string, data: string | Buffer): Promise<void> {
  const path = join(repositoryOf(tree), name);
  const temporary = join(repositoryOf(tree), TEMPORARY_DIR, randomUUID());
  for (const file of [path, temporary]) mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  try {
    await writeFile(temporary, data, { mode: 0o600 });
    await renameFile(temporary, path);
  } catch (error) {
    await remove(temporary);
    throw error;
  }
}

export function remove(path: string): Promise<void> {
  // Windows refuses while a reader has the file open.
  return rm(path, { recursive: true, force: true, maxRetries: 10 });
}

export async function removeEntries(dir: string, unwanted: (name: string) => boolean): Promise<void> {
  for (const name of namesIn(dir).filter(unwanted)) await remove(join(dir, name));
}

/** None if the directory is missing. */
export function namesIn(dir: string): string[] {
  return ifReadable(() => readdirSync(dir)) ?? [];
}

export function readText(path: string): string | undefined {
  return ifReadable(() => readFileSync(path, 'utf8'));
}
