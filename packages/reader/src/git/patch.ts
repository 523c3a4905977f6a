/** Patches, file by file, so that one huge or private file can be left out and the rest shown. */
import { lstatSync, readFileSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { ifPresent } from '@dsh-gangway/system';
import { type Place, runGit } from './run.ts';

export interface FilePatch {
  readonly path: string;
  /** The old path of a renamed file. */
  readonly from?: string;
  /** Absent if the file was too large to read. */
  readonly text?: string;
}

export interface LeftOut {
  readonly path: string;
  readonly reason: 'ignored' | 'too large';
}

export interface Patch {
  readonly patch: string;
  /** Every file that changed, also those left out. */
  readonly files: string[];
  readonly leftOut: LeftOut[];
}

// Looking inside a submodule would run Git there, with that repository's filters.
const OPTIONS = [
  '--patch',
  '--find-renames',
  '--relative',
  '--no-ext-diff',
  '--no-textconv',
  '--ignore-submodules=dirty',
];

/** `command` is Git's plumbing, which heeds none of the user's settings for diffs. */
export async function readPatches(
  place: Place,
  command: 'diff-tree' | 'diff-index',
  args: readonly string[],
): Promise<FilePatch[]> {
  const output = (await runGit(place, [command, ...OPTIONS, ...args])) ?? '';
  // Not the `m` flag, for which a carriage return in a file would start a line.
  const sections = output.split(/(?<=\n)(?=diff --git )/).filter((text) => text.startsWith('diff --git '));
  return sections.map((text) => ({ ...pathsOf(text), text }));
}

function pathsOf(section: string): Pick<FilePatch, 'path' | 'from'> {
  const [, from, to] = /^.*\n(?:\w+ mode .*\n)*similarity .*\nrename from (.*)\nrename to (.*)\n/.exec(section) ?? [];
  if (from && to) return { path: unquote(to), from: unquote(from) };
  // The same path twice, so the second half is the path even if it has spaces.
  const both = section.slice('diff --git '.length, section.indexOf('\n'));
  return { path: unquote(both.slice((both.length + 1) / 2)).slice('b/'.length) };
}

const ESCAPES: Record<string, string> = { a: '\x07', b: '\b', t: '\t', n: '\n', v: '\v', f: '\f', r: '\r' };

function unquote(path: string): string {
  if (!path.startsWith('"')) return path;
  return path
    .slice(1, -1)
    .replace(/\\(\d{3}|.)/g, (_, code: string) =>
      code.length > 1 ? String.fromCharCode(Number.parseInt(code, 8)) : (ESCAPES[code] ?? code),
    );
}

/** Git shows an untracked file only after a change to the index. */
export function untrackedPatch(dir: string, path: string, maxBytes: number): FilePatch {
  const file = join(dir, path);
  const stats = ifPresent(() => lstatSync(file));
  if (stats && stats.size > maxBytes) return { path };
  const content = ifPresent(() =>
    stats?.isSymbolicLink() ? readlinkSync(file) : stats?.isFile() ? readFileSync(file, 'utf8') : undefined,
  );
  const [a, b] = ['a', 'b'].map((side) => quoteIfOdd(`${side}/${path}`));
  const header = `diff --git ${a} ${b}\nnew file mode ${stats?.isSymbolicLink() ? '120000' : '100644'}\n`;
  if (!content) return { path, text: header };
  if (content.includes('\0')) return { path, text: `${header}Binary files /dev/null and ${b} differ\n` };
  const lines = content.replace(/\n$/, '').split('\n');
  const ending = content.endsWith('\n') ? '' : '\\ No newline at end of file\n';
  return {
    path,
    text: `${header}--- /dev/null\n+++ ${b}\n@@ -0,0 +1,${lines.length} @@\n+${lines.join('\n+')}\n${ending}`,
  };
}

/** A name with a line break in it must not pass for two. */
export function quoteIfOdd(path: string): string {
  return /[\p{Cc}"]/u.test(path) ? JSON.stringify(path) : path;
}

/** Leaves out what is private, and then the largest files until the rest fits. */
export function joinPatches(
  patches: readonly FilePatch[],
  isPrivate: (path: string) => boolean,
  maxBytes: number,
): Patch {
  const reasons = new Map<FilePatch, LeftOut['reason']>();
  const sized = patches.map((each) => ({
    each,
    bytes: each.text === undefined ? Infinity : Buffer.byteLength(each.text),
  }));
  let room = maxBytes;
  for (const { each, bytes } of sized.sort((a, b) => a.bytes - b.bytes || 0)) {
    if (isPrivate(each.path) || (each.from !== undefined && isPrivate(each.from))) reasons.set(each, 'ignored');
    else if (bytes > room) reasons.set(each, 'too large');
    else room -= bytes;
  }
  return {
    patch: patches.map((each) => (reasons.has(each) ? '' : each.text)).join(''),
    files: [...new Set(patches.map(({ path }) => path))],
    leftOut: [...reasons].map(([{ path }, reason]) => ({ path, reason })),
  };
}

export function describeLeftOut(leftOut: readonly LeftOut[], most: number): string {
  if (leftOut.length === 0) return '';
  const lines = leftOut.slice(0, most).map(({ path, reason }) => `${quoteIfOdd(path)} (${reason})`);
  const more = leftOut.length > most ? [`and ${leftOut.length - most} more`] : [];
  return ['These files changed too, but are not shown:', ...lines, ...more].join('\n');
}
