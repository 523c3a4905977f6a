/** One file's unified diff as numbered lines. It may have been cut in mid-hunk, which patch parsers refuse. */

export interface DiffLine {
  readonly kind: 'context' | 'added' | 'removed' | 'hunk' | 'no-newline';
  readonly text: string;
  readonly before?: number;
  readonly after?: number;
}

export interface ParsedDiff {
  readonly lines: readonly DiffLine[];
  readonly mode?: { readonly from: string; readonly to: string };
  readonly isBinary: boolean;
  readonly isRename: boolean;
  readonly isCut: boolean;
}

export function parseDiff(diff: string): ParsedDiff {
  // Where a directory has replaced the file, the diffs of its files follow.
  const [own = ''] = diff.split('\ndiff --git ', 1);
  const [header = ''] = own.split('\n@@ ', 1);
  const lines: DiffLine[] = [];
  let before = 0;
  let after = 0;
  for (const line of own.slice(header.length).split('\n')) {
    const text = line.slice(1);
    const hunk = /^@@ -(\d+)\S* \+(\d+)/.exec(line);
    if (hunk) {
      [before, after] = [Number(hunk[1]), Number(hunk[2])];
      if (before > 1 || after > 1) lines.push({ kind: 'hunk', text: line });
    } else if (line[0] === ' ') lines.push({ kind: 'context', text, before: before++, after: after++ });
    else if (line[0] === '-') lines.push({ kind: 'removed', text, before: before++ });
    else if (line[0] === '+') lines.push({ kind: 'added', text, after: after++ });
    else if (line[0] === '\\') lines.push({ kind: 'no-newline', text: '' });
  }
  const [, from, to] = /\nold mode \d*(\d{3})\nnew mode \d*(\d{3})/.exec(header) ?? [];
  return {
    lines: showLineEndings(lines),
    mode: from && to ? { from, to } : undefined,
    isBinary: header.includes('\nBinary files '),
    isRename: header.includes('\nrename from '),
    isCut: /(^|\n)\[The diff is cut/.test(own),
  };
}

/** A carriage return is shown only where endings are mixed: there it may be all that has changed. */
function showLineEndings(lines: readonly DiffLine[]): DiffLine[] {
  const hasBareEnding = ({ text, before, after }: DiffLine, index: number) =>
    (before ?? after) !== undefined && !text.endsWith('\r') && lines[index + 1]?.kind !== 'no-newline';
  const mark = lines.some(hasBareEnding) ? '␍' : '';
  return lines.map((line) => ({ ...line, text: line.text.replace(/\r$/, mark) }));
}
