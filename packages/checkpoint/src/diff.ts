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

/** A unified diff in Git's style, with exact modes. It is bytes, since each file's lines keep their own encoding. */
export async function diffCheckpoints(
  tree: Tree,
  before: string,
  after: string,
  { paths, maxBytes = 2 ** 24 }: DiffOptions = {},
): Promise<Buffer> {
  const wanted = paths && new Set(paths.map((path) => path.replace(/^\.$|\/$/, '')));
  const isWanted = ({ path }: Difference) => !wanted || [path, ...ancestorsOf(path)].some((at) => wanted.has(at));
  const { files } = await findDifferences(tree, before, after);
  const sections: Buffer[] = [];
  let bytes = 0;
  for (const batch of batchesOf(files.filter(isWanted))) {
    const { bodies, cut } = await readBodies(tree, before, after, batch, maxBytes);
    for (const file of batch) {
      const body = bodies.get(file.path);
      if (cut && body === undefined && file.before?.blob !== file.after?.blob) return cutTo(sections, maxBytes);
      const section = sectionOf(file, body ?? '');
      sections.push(section);
      bytes += section.length;
      if (bytes > maxBytes) return cutTo(sections, maxBytes);
    }
    if (cut) return cutTo(sections, maxBytes);
  }
  return Buffer.concat(sections);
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

/** Git's patch for each file, without the headers, which know only our stored names. One character is one byte. */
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
    .toString('latin1')
    .split(/(?<=^|\n)diff --git a\//)
    .slice(1)) {
    const start = section.search(/(?<=\n)(@@|Binary files) /);
    bodies.set(fromStoredPath(section.slice(0, section.indexOf(' '))), start < 0 ? '' : section.slice(start));
  }
  return { bodies, cut };
}

function sectionOf({ path, before, after }: Difference, body: string): Buffer {
  const [a, b] = [quote(`a/${path}`), quote(`b/${path}`)];
  const [oldMode, newMode] = [before?.mode.toString(8), after?.mode.toString(8)];
  let header = `diff --git ${a} ${b}\n`;
  if (!before) header += `new file mode ${newMode}\n`;
  else if (!after) header += `deleted file mode ${oldMode}\n`;
  else if (oldMode !== newMode) header += `old mode ${oldMode}\nnew mode ${newMode}\n`;
  if (body === '') return Buffer.from(header);

  const [from, to] = [before ? a : '/dev/null', after ? b : '/dev/null'];
  if (body.startsWith('Binary')) return Buffer.from(`${header}Binary files ${from} and ${to} differ\n`);
  const ended = (name: string) => (name.includes(' ') ? `${name}\t` : name); // Tells `patch` where the name ends.
  header += `--- ${ended(from)}\n+++ ${ended(to)}\n`;
  return Buffer.concat([Buffer.from(header), Buffer.from(body, 'latin1')]);
}

/** Quotes as Git does, but only what would break the line or is not text. */
function quote(name: string): string {
  const octal = (text: string) => [...encodePath(text)].map((byte) => `\\${byte.toString(8).padStart(3, '0')}`);
  const escaped = name.replace(/["\\]/g, '\\$&').replace(/[\p{Cc}\p{Cs}]/gu, (char) => octal(char).join(''));
  return escaped === name ? name : `"${escaped}"`;
}

function cutTo(sections: readonly Buffer[], maxBytes: number): Buffer {
  const room = Buffer.concat(sections).subarray(0, Math.max(0, maxBytes - CUT_NOTICE.length));
  return Buffer.concat([room.subarray(0, room.lastIndexOf('\n') + 1), Buffer.from(CUT_NOTICE)]);
}
