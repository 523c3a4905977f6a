// A damaged pack must go: Git would take its objects for present, and leave them out of every later checkpoint.
import { createHash } from 'node:crypto';
import { createReadStream, existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { hasCode } from '@dsh-gangway/system';
import { messageOf } from '@dsh-gangway/text';
import { CheckpointLostError, CheckpointUnavailableError, ifReadable } from './errors.ts';
import { linesOf, outputOf } from './git.ts';
import { breakSeals, isSealed, listPacks, openStaging, packsDir, removePack, type Staging, seal } from './packs.ts';
import {
  ensureRepository,
  isCheckpointId,
  labelOf,
  repositoryOf,
  runStoreGit,
  startStoreGit,
  type Tree,
} from './repository.ts';

const CHECKSUM_BYTES = 20;
/** How often Git is started to find the readable objects of one pack. */
const MAX_ATTEMPTS = 200;
const OUT_OF_RESOURCES = /space|quota|memory|too many|unable to (create|write)/i;

/** Reads checkpoints. If that fails, it repairs the store, and then reads again or says that they are lost. */
export async function readStore<T>(tree: Tree, checkpoints: readonly string[], read: () => Promise<T>): Promise<T> {
  if (!checkpoints.every(isCheckpointId) || !existsSync(repositoryOf(tree))) throw new CheckpointLostError(tree.root);
  const label = labelOf(tree);
  await repairPacks(tree);
  try {
    return await read();
  } catch (cause) {
    if (cause instanceof CheckpointUnavailableError) throw cause;
    if (label !== undefined) await ensureRepository(tree);
    await repairPacks(tree, { all: true });
    const whole = await succeeds(runStoreGit(tree, ['rev-list', '--objects', '--quiet', ...checkpoints]));
    if (!whole) throw new CheckpointLostError(tree.root, { cause });
    return read();
  }
}

/** Checks the packs that have changed since they were written, or `all`. Saves what it can of a damaged one. */
export async function repairPacks(tree: Tree, { all = false } = {}): Promise<void> {
  if (all) await breakSeals(tree);
  for (const pack of listPacks(tree).filter((each) => !isSealed(tree, each))) {
    const path = join(packsDir(tree), pack);
    const [content, index] = await Promise.all([inspect(`${path}.pack`), inspect(`${path}.idx`)]);
    if (content?.sound && index?.sound) {
      ifReadable(() => seal(tree, pack)); // A store on a full or read-only disk can still be read.
    } else if (content !== undefined) {
      // Git opens a pack only if it ends as its index says.
      const canBeOpened = index?.sound === true && index.tail.subarray(0, CHECKSUM_BYTES).equals(content.checksum);
      await replaceDamaged(tree, pack, canBeOpened);
    }
  }
}

/** Packs and their indexes end with a checksum of the rest. Before it, an index has that of its pack. */
async function inspect(path: string) {
  const hash = createHash('sha1');
  let tail: Buffer = Buffer.alloc(0);
  try {
    for await (const chunk of createReadStream(path, { highWaterMark: 2 ** 20 }) as AsyncIterable<Buffer>) {
      const bytes = Buffer.concat([tail, chunk]);
      hash.update(bytes.subarray(0, -2 * CHECKSUM_BYTES));
      tail = bytes.subarray(-2 * CHECKSUM_BYTES);
    }
  } catch (error) {
    if (hasCode(error, 'ENOENT')) return undefined;
    throw error;
  }
  const checksum = tail.subarray(-CHECKSUM_BYTES);
  return { tail, checksum, sound: hash.update(tail.subarray(0, -CHECKSUM_BYTES)).digest().equals(checksum) };
}

async function replaceDamaged(tree: Tree, pack: string, canBeOpened: boolean): Promise<void> {
  const path = join(packsDir(tree), pack);
  const staging = openStaging(tree, { alone: !canBeOpened });
  try {
    await packReadable(staging, await (canBeOpened ? listIndexed(tree, path) : unpack(staging, path)));
    const saved = await staging.install();
    // If only its index was damaged, what was saved, by us or by another process, may have the same name.
    if (!saved.includes(pack) && !isSealed(tree, pack)) await removePack(tree, pack);
  } catch (error) {
    // Another process has repaired it first, or is pruning and so about to.
    if (existsSync(`${path}.pack`) && !hasCode(error, 'ENOENT')) throw error;
  } finally {
    await staging.discard();
  }
}

/** In the order in which they lie in the pack, so that damaged ones are neighbours. */
async function listIndexed(tree: Tree, path: string): Promise<string[]> {
  const index = await readFile(`${path}.idx`);
  // <offset> <id> (<crc>)
  const rows = linesOf(await outputOf(startStoreGit(tree, ['show-index']), index)).map((line) => line.split(' '));
  return rows.sort((a, b) => Number(a[0]) - Number(b[0])).map((row) => row[1] ?? '');
}

/** Reads the pack from its start, as far as that goes. */
async function unpack(staging: Staging, path: string): Promise<string[]> {
  const git = staging.startGit(['unpack-objects', '-r', '-q']);
  git.stdout.resume();
  const feeding = pipeline(createReadStream(`${path}.pack`), git.stdin).catch(() => {}); // Git may stop listening.
  await Promise.all([succeeds(git.finished), feeding]);
  return linesOf(await outputOf(staging.startGit(['cat-file', '--batch-all-objects', '--batch-check=%(objectname)'])));
}

/** Git gives up at the first bad object, so a list that fails is tried again in halves. */
async function packReadable(staging: Staging, objects: string[]): Promise<void> {
  const lists = objects.length > 0 ? [objects] : [];
  for (const [attempt, list] of lists.entries()) {
    if (attempt === MAX_ATTEMPTS) return;
    const git = staging.startGit(['pack-objects', '--quiet', '--window=1', staging.packPrefix]);
    if ((await succeeds(outputOf(git, `${list.join('\n')}\n`))) || list.length === 1) continue;
    lists.push(list.slice(0, list.length >> 1), list.slice(list.length >> 1));
  }
}

/** False if Git objected to the data. A full disk or a killed Git says nothing about the data, and is thrown. */
async function succeeds(work: Promise<unknown>): Promise<boolean> {
  try {
    await work;
    return true;
  } catch (error) {
    const message = messageOf(error);
    if (!message.startsWith('git: ') || OUT_OF_RESOURCES.test(message)) throw error;
    return false;
  }
}
