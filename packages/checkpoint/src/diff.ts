import { DIFF_TREE, type Difference, findDifferences } from './compare.ts';
import { ancestorsOf, encodePath, fromStoredPath, toStoredPath } from './paths.ts';
import { startStoreGit, type Tree } from './repository.ts';

export interface DiffOptions {
  /** Only these files, and the files in these directories. No character is a wildcard. */
  readonly paths?: readonly string[] | undefined;
  /** A longer diff is cut, and ends with a line that says so. 16 MiB unless given. */
  readonly maxBytes?: number | undefined;
}

const CUT_NOTICE = '[The diff is cut here. Ask for one path to see more.]\n';
const COMMAND_LINE_CHARS = 24_000; // Windows allows 32,767.

/** A unified diff in Git's style, with exact modes. */
export async function diffCheckpoints(
  tree: Tree,
  before: string,
  after: string,
  { paths, maxBytes = 2 ** 24 }: DiffOptions = {},
): Promise<string> {
  const wanted = paths && new Set(paths.map((path) => path.replace(/^\.$|\/$/, '')));
  const isWanted = ({ path }: Difference) => !wanted || [path, ...ancestorsOf(path)].some((at) => wanted.has(at));
  const { files } = await findDifferences(tree, before, after);
  let diff = '';
  let bytes = 0;
  for (const batch of batchesOf(files.filter(isWanted))) {
    const { bodies, cut } = await readBodies(tree, before, after, batch, maxBytes);
    for (const file of batch) {
      const body = bodies.get(file.path);
      if (cut && body === undefined && file.before?.blob !== file.after?.blob) return cutTo(diff, maxBytes);
      const section = sectionOf(file, body ?? '');
      diff += section;
      bytes += Buffer.byteLength(section);
      if (bytes > maxBytes) return cutTo(diff, maxBytes);
    }
    if (cut) return cutTo(diff, maxBytes);
  }
  return diff;
}

function* batchesOf(files: readonly Difference[]): Generator<Difference[]> {
  let batch: Difference[] = [];
  let chars = 0;
  for (const file of files) {
    batch.push(file);
    chars += toStoredPath(file.path).length + 1;
    if (chars < COMMAND_LINE_CHARS) continue;
    yield batch;
    batch = [];
    chars = 0;
  }
  if (batch.length > 0) yield batch;
}

/** Git's patch for each file, without the headers, which know only our stored names. */
async function readBodies(tree: Tree, before: string, after: string, files: Difference[], maxBytes: number) {
  const stored = files.map((file) => toStoredPath(file.path));
  const git = startStoreGit(tree, [...DIFF_TREE, '--patch', before, after, '--', ...stored]);
  const budget = maxBytes + 4 * stored.join().length + 200 * files.length; // Git's headers do not count.
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of git.stdout as AsyncIterable<Buffer>) {
    chunks.push(chunk);
    bytes += chunk.length;
    if (bytes > budget) break;
  }
  const cut = bytes > budget;
  await (cut ? git.stop() : git.finished);
  const bodies = new Map<string, string>();
  for (const section of Buffer.concat(chunks)
    .toString()
    .split(/(?<=^|\n)diff --git a\//)
    .slice(1)) {
    const start = section.search(/(?<=\n)(@@|Binary files) /);
    bodies.set(fromStoredPath(section.slice(0, section.indexOf(' '))), start < 0 ? '' : section.slice(start));
  }
  return { bodies, cut };
}

function sectionOf({ path, before, after }: Difference, body: string): string {
  const [a, b] = [quote(`a/${path}`), quote(`b/${path}`)];
  const [oldMode, newMode] = [before?.mode.toString(8), after?.mode.toString(8)];
  let header = `diff --git ${a} ${b}\n`;
  if (!before) header += `new file mode ${newMode}\n`;
  else if (!after) header += `deleted file mode ${oldMode}\n`;
  else if (oldMode !== newMode) header += `old mode ${oldMode}\nnew mode ${newMode}\n`;
  if (body === '') return header;

  const [from, to] = [before ? a : '/dev/null', after ? b : '/dev/null'];
  if (body.startsWith('Binary')) return `${header}Binary files ${from} and ${to} differ\n`;
  const ended = (name: string) => (name.includes(' ') ? `${name}\t` : name); // Tells `patch` where the name ends.
  return `${header}--- ${ended(from)}\n+++ ${ended(to)}\n${body}`;
}

/** Quotes as Git does, but only what would break the line or is not text. */
function quote(name: string): string {
  const octal = (text: string) => [...encodePath(text)].map((byte) => `\\${byte.toString(8).padStart(3, '0')}`);
  const escaped = name.replace(/["\\]/g, '\\$&').replace(/[\p{Cc}\p{Cs}]/gu, (char) => octal(char).join(''));
  return escaped === name ? name : `"${escaped}"`;
}

function cutTo(diff: string, maxBytes: number): string {
  const room = Buffer.from(diff).subarray(0, Math.max(0, maxBytes - CUT_NOTICE.length));
  return room.toString('utf8', 0, room.lastIndexOf('\n') + 1) + CUT_NOTICE;
}
