import { encodePath } from '@dsh-gangway/system';
import type { Change } from './change.ts';
import { readChanges } from './changes.ts';
import type { Comparison } from './compare.ts';
import { isOutput } from './kinds.ts';
import { isIgnored, listFiles } from './notes.ts';
import { readPatches } from './patches.ts';
import { ancestorsOf } from './paths.ts';
import { EMPTY_BLOB } from './renames.ts';
import { readStore } from './repair.ts';
import type { Tree } from './repository.ts';

export interface DiffOptions {
  /** Only these files, and the files in these directories. No character is a wildcard. Either name chooses a rename. */
  readonly paths?: readonly string[] | undefined;
  /** A longer diff is cut, and ends with a line that says so. 16 MiB unless given. */
  readonly maxBytes?: number | undefined;
}

const CUT_NOTICE = '[The diff is cut here. Ask for one path to see more.]\n';
const WITHHELD_NOTICE = '[The content comes from an ignored file, and is not shown.]\n';

/**
 * A unified diff in Git's style, with exact modes. It is bytes, since each file's lines keep their own encoding.
 * It shows no ignored file, and no content that came from one.
 */
export function diffCheckpoints(tree: Tree, before: string, after: string, options: DiffOptions = {}): Promise<Buffer> {
  return readStore(tree, [before, after], () => readDiff(tree, before, after, options));
}

async function readDiff(tree: Tree, before: string, after: string, { paths, maxBytes = 2 ** 24 }: DiffOptions) {
  const wanted = paths && new Set(paths.map((path) => path.replace(/^\.\/?$|\/$/, '')));
  const isWanted = (path: string) => !wanted || [path, ...ancestorsOf(path)].some((at) => wanted.has(at));
  const { comparison, changes } = await readChanges(tree, before, after, { countLines: false });
  const files = changes
    .filter((change) => !change.path.endsWith('/') && !change.ignored && !change.unrestorable)
    .filter(({ path, from = path }) => isWanted(path) || isWanted(from));
  const secrets = await ignoredOnlyBlobs(tree, before, comparison, files);
  const isWithheld = (file: Change) => isIgnored(comparison.after, file.path) || secrets.has(file.after?.blob ?? '');
  const hasPatch = (file: Change) => file.before?.blob !== file.after?.blob && !isWithheld(file);
  const patches = readPatches(tree, { before, after, maxBytes }, files.filter(hasPatch));

  const sections: Buffer[] = [];
  let bytes = 0;
  for (const file of files) {
    const patch = hasPatch(file) ? (await patches.next()).value : undefined;
    const section = isWithheld(file)
      ? Buffer.from(headerOf(file) + WITHHELD_NOTICE)
      : sectionOf(file, patch?.text ?? '');
    sections.push(section);
    bytes += section.length;
    if (bytes > maxBytes || patch?.cut) return cutTo(sections, maxBytes);
  }
  return Buffer.concat(sections);
}

/** Content that only ignored files had before, such as that of a `.env` which the run copied. Output is no secret. */
async function ignoredOnlyBlobs(tree: Tree, checkpoint: string, { before }: Comparison, files: readonly Change[]) {
  const written = new Set(files.map((file) => file.after?.blob));
  const blobs = new Set<string>();
  for (const [path, blob] of before.ignored.size > 0 ? await listFiles(tree, checkpoint, ['ignored']) : []) {
    if (written.has(blob) && blob !== EMPTY_BLOB && !isOutput(path, (key) => isIgnored(before, key))) blobs.add(blob);
  }
  if (blobs.size > 0) for (const blob of (await listFiles(tree, checkpoint, ['files'])).values()) blobs.delete(blob);
  return blobs;
}

function headerOf({ path, from, before, after }: Change): string {
  const [oldMode, newMode] = [before?.mode.toString(8), after?.mode.toString(8)];
  let header = `diff --git ${quote(`a/${from ?? path}`)} ${quote(`b/${path}`)}\n`;
  if (!before) header += `new file mode ${newMode}\n`;
  else if (!after) header += `deleted file mode ${oldMode}\n`;
  else if (oldMode !== newMode) header += `old mode ${oldMode}\nnew mode ${newMode}\n`;
  return from === undefined ? header : `${header}rename from ${quote(from)}\nrename to ${quote(path)}\n`;
}

function sectionOf(file: Change, patch: string): Buffer {
  const header = headerOf(file);
  if (patch === '') return Buffer.from(header);
  const from = file.before ? quote(`a/${file.from ?? file.path}`) : '/dev/null';
  const to = file.after ? quote(`b/${file.path}`) : '/dev/null';
  if (patch.startsWith('Binary')) return Buffer.from(`${header}Binary files ${from} and ${to} differ\n`);
  const ended = (name: string) => (name.includes(' ') ? `${name}\t` : name); // Tells `patch` where the name ends.
  return Buffer.concat([Buffer.from(`${header}--- ${ended(from)}\n+++ ${ended(to)}\n`), Buffer.from(patch, 'latin1')]);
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
