/** The history's answers as text for a model, whichever agent's tools give them. It needs nothing from Node. */
import { keyValueLine, lastBytes, oneLine } from '@dsh-gangway/text';
import type { Diff } from './diff.ts';
import type { ApplyResult, Change, CheckResult, UndoResult } from './result.ts';

/** Ask for a diff of this size, and a reply stays under 20 KB. */
const DIFF_BYTES = 19_000;
const LIST_BYTES = 12_000;
const CHANGE_BYTES = 2000;
const WARNING_BYTES = 1500;
const CHECK_BYTES = 1800;

/** As many lines as fit, and then a count of the rest. */
export function fitLines<T>(items: readonly T[], render: (item: T) => string, maxBytes: number): string[] {
  const lines: string[] = [];
  let room = maxBytes;
  for (const item of items) {
    const line = render(item);
    room -= new TextEncoder().encode(line).length + 1;
    if (room < 0) return [...lines, `… and ${items.length - lines.length} more`];
    lines.push(line);
  }
  return lines;
}

const quoted = (path: string) => (/[\p{Cc}\p{Cs}]/u.test(path) ? JSON.stringify(path) : path);

function renderChange({ path, kind, from, added, removed, by, ignored }: Change): string {
  const name = from === undefined ? quoted(path) : `${quoted(from)} -> ${quoted(path)}`;
  const lines = added + removed > 0 ? ` +${added} -${removed}` : '';
  return `${kind} ${name}${lines}${ignored ? ' (ignored)' : ''}${by === 'unknown' ? ' (by unknown)' : ''}`;
}

export function renderChanges(changes: readonly Change[], maxBytes = CHANGE_BYTES): string {
  return fitLines(changes, renderChange, maxBytes).join('\n');
}

export function renderWarnings(warnings: readonly string[]): string[] {
  return fitLines(warnings, (warning) => `Warning: ${oneLine(warning, 400)}`, WARNING_BYTES);
}

export const checkState = ({ passed, stopped }: CheckResult) => (passed ? 'passed' : stopped ? 'stopped' : 'failed');

export function renderCheckOutput(check: CheckResult | undefined): string | undefined {
  return check && !check.passed
    ? `The check's output ends:\n${lastBytes(check.output.trimEnd(), CHECK_BYTES)}`
    : undefined;
}

const joined = (lines: readonly (string | false | undefined)[]) => lines.filter(Boolean).join('\n').toWellFormed();

/** A diff as text that fits a reply. */
export async function readableDiff(
  read: (request: { maxBytes: number; runId?: string }) => Promise<Diff>,
): Promise<string> {
  const first = await read({ maxBytes: DIFF_BYTES });
  // As text, a byte that is not UTF-8 takes three.
  return renderDiff(first.encoding === 'utf8' ? first : await read({ runId: first.runId, maxBytes: DIFF_BYTES / 4 }));
}

function renderDiff({ runId, cwd, isLive, changes, patch, encoding }: Diff): string {
  const text =
    encoding === 'utf8' ? patch : new TextDecoder().decode(Uint8Array.from(patch, (byte) => byte.charCodeAt(0)));
  const unshown = changes.filter(({ ignored, path }) => ignored || path.endsWith('/'));
  const header = keyValueLine({ status: isLive ? 'RUNNING' : 'SUCCESS', run: runId, files: changes.length, cwd });
  return `${joined([header, renderChanges(unshown, 600)])}\n${text}`;
}

const CONFIRM = 'call again with paths, or with all';

/** `confirming` says how this reader confirms an undo. */
export function renderUndo(
  { status, runId, cwd, files, left, message, warnings }: UndoResult,
  confirming = CONFIRM,
): string {
  return joined([
    keyValueLine({ status, run: runId, files: files.length, cwd }),
    message,
    ...renderWarnings(warnings),
    renderChanges(files, LIST_BYTES),
    left.length > 0 &&
      `These ignored files are left as they are, unless named in paths: ${fitLines(left, quoted, 1000).join(', ')}`,
    status === 'NEEDS_CONFIRMATION' && `Next: ${confirming} if none of these holds work to keep.`,
  ]);
}

export function renderApply({ status, runId, cwd, files, held, check, message, warnings }: ApplyResult): string {
  return joined([
    keyValueLine({
      status,
      run: runId,
      files: files.length,
      held: held || undefined,
      check: check && checkState(check),
      cwd,
    }),
    message,
    ...renderWarnings(warnings),
    renderChanges(files, LIST_BYTES),
    renderCheckOutput(check),
  ]);
}
