/** The tools `list` and `search`. */
import { lstatSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createContext, runInContext } from 'node:vm';
import { ifPresent } from '@dsh-gangway/system';
import picomatch from 'picomatch';
import { ReaderError } from '../errors.ts';
import { listFiles } from '../git/files.ts';
import { quoteIfOdd } from '../git/patch.ts';
import { describeFiles } from '../overview.ts';
import { denialsOf, locate, type Scope } from './scope.ts';

/** agy may move a result of over 10 KB into a file. */
export const MAX_RESULT_BYTES = 9000;

const MAX_FILE_BYTES = 2 * 1024 * 1024;
const BATCH_BYTES = 1024 * 1024;
const MAX_LINE_LENGTH = 240;
const PATTERN_TIMEOUT_MS = 2000;
const SEARCH_TIMEOUT_MS = 20_000;

interface Selection {
  readonly path?: string;
  readonly glob?: string;
}

interface Found {
  readonly dir: string;
  readonly files: string[];
}

export async function list(scope: Scope, selection: Selection, signal?: AbortSignal): Promise<string> {
  const found = await selectFiles(scope, selection, signal);
  const { path } = locate(scope, selection.path);
  // From the directory that was asked for, so that the counts name its folders.
  const base = found.every(({ files }) => !files.includes(path)) && path ? `${path}/` : '';
  return found
    .map(
      ({ dir, files }) =>
        `In ${join(dir, base)}:\n${describeFiles(
          files.map((file) => file.slice(base.length)),
          MAX_RESULT_BYTES / found.length,
        )}`,
    )
    .join('\n\n');
}

export async function search(
  scope: Scope,
  query: Selection & { pattern: string; ignoreCase?: boolean },
  signal?: AbortSignal,
): Promise<string> {
  const pattern = compile(query.pattern, query.ignoreCase);
  const deadline = performance.now() + SEARCH_TIMEOUT_MS;
  const lines: string[] = [];
  let room = MAX_RESULT_BYTES;
  let skipped = 0;
  for (const batch of readBatches(await selectFiles(scope, query, signal), () => skipped++)) {
    for (const line of withinTime(() => batch.flatMap(({ path, text }) => matchingLines(path, text, pattern)))) {
      room -= Buffer.byteLength(line) + 1;
      if (room < 0) return [...lines, '[There are more matches; narrow the pattern, the path or the glob.]'].join('\n');
      lines.push(line);
    }
    if (performance.now() > deadline)
      return [...lines, '[Stopped before the last file; narrow the path or the glob.]'].join('\n');
  }
  const note = skipped > 0 ? [`[${skipped} files of over 2 MB were not searched.]`] : [];
  return [...(lines.length > 0 ? lines : ['No matches in the files that are not ignored.']), ...note].join('\n');
}

/** Always from the top of a run's directory, so that naming an ignored path shows nothing more. */
async function selectFiles(scope: Scope, { path: given, glob }: Selection, signal?: AbortSignal): Promise<Found[]> {
  const targets = given === undefined ? scope.dirs.map((dir) => ({ dir, path: '' })) : [locate(scope, given)];
  const isDenied = denialsOf(scope);
  return Promise.all(
    targets.map(async ({ dir, path }) => {
      const inPath = (await listFiles(dir, signal)).filter(
        (file) => !path || file === path || file.startsWith(`${path}/`),
      );
      const files = inPath.filter((file) => !isDenied(join(dir, file)));
      if (!glob) return { dir, files };
      return withinTime(() => {
        const matches = picomatch([glob, `**/${glob}`], { dot: true, nonegate: true });
        return { dir, files: files.filter((file) => matches(file)) };
      });
    }),
  );
}

function* readBatches(found: readonly Found[], onTooLarge: () => void): Generator<{ path: string; text: string }[]> {
  // A tracked directory may have been replaced by a link.
  const realFolders = new Map<string, boolean>();
  let batch: { path: string; text: string }[] = [];
  let bytes = 0;
  for (const path of new Set(found.flatMap(({ dir, files }) => files.map((file) => join(dir, file))))) {
    const folder = dirname(path);
    if (!realFolders.has(folder)) realFolders.set(folder, ifPresent(() => realpathSync.native(folder)) === folder);
    const stats = realFolders.get(folder) ? ifPresent(() => lstatSync(path)) : undefined;
    if (stats?.isFile() && stats.size > MAX_FILE_BYTES) onTooLarge();
    const text =
      stats?.isFile() && stats.size <= MAX_FILE_BYTES ? ifPresent(() => decode(readFileSync(path))) : undefined;
    if (text === undefined) continue;
    batch.push({ path, text });
    bytes += text.length;
    if (bytes < BATCH_BYTES) continue;
    yield batch;
    [batch, bytes] = [[], 0];
  }
  yield batch;
}

/** Undefined for a binary file. */
function decode(bytes: Buffer): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return bytes.toString('utf16le', 2);
  return bytes.includes(0) ? undefined : bytes.toString().replace(/^\uFEFF/, '');
}

function matchingLines(path: string, text: string, pattern: RegExp): string[] {
  const found: string[] = [];
  for (const [index, line] of text.split(/\r?\n/).entries()) {
    const at = line.search(pattern);
    if (at < 0) continue;
    const start = line.length > MAX_LINE_LENGTH ? Math.max(0, at - MAX_LINE_LENGTH / 3) : 0;
    const excerpt = line
      .slice(start, start + MAX_LINE_LENGTH)
      .trim()
      .toWellFormed();
    if (found.push(`${quoteIfOdd(path)}:${index + 1}: ${excerpt}`) * path.length > MAX_RESULT_BYTES) break;
  }
  return found;
}

function compile(pattern: string, ignoreCase?: boolean): RegExp {
  try {
    return new RegExp(pattern, ignoreCase ? 'i' : '');
  } catch (error) {
    throw new ReaderError(
      'BAD_PATTERN',
      `${(error as Error).message.slice(-200)}; put a backslash before special characters.`,
    );
  }
}

const timed = createContext();

/** A script's timeout is the one thing that can stop a regular expression in this thread. */
function withinTime<Result>(work: () => Result): Result {
  try {
    return runInContext('work()', Object.assign(timed, { work }), { timeout: PATTERN_TIMEOUT_MS }) as Result;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    throw new ReaderError('BAD_PATTERN', 'That pattern takes too long; use a simpler one, without nested repeats.');
  }
}
