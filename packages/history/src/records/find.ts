/** Finds runs by their id, or as the latest in a directory. */
import { pathKey, type StateReading } from '@dsh-gangway/store';
import { overlaps, pathAndParents } from '../changes/paths.ts';
import { refusal } from '../refusals.ts';
import type { Run } from '../run.ts';
import { type Entry, entryPath, inspectRun, inspectSummary, listEntries, writtenAt } from './files.ts';
import type { RunSummary } from './summary.ts';

/** A file's time comes from a coarser clock than `Date.now`. */
const CLOCK_SLACK_MS = 20;

/** Undefined if there is no such run. Throws a refusal if its record cannot be read. */
export function findRun(home: string, runId: string, entries = listEntries(home)): Run | undefined {
  const entry = entries.find((each) => each.runId === runId);
  return entry && readable(home, entry, inspectRun(home, entry));
}

export function requireRun(home: string, runId: string): Run {
  const run = findRun(home, runId);
  if (run) return run;
  throw refusal('unknown-run', { runId });
}

export function partsOf(home: string, { parts }: Run): Run[] {
  const entries = parts && listEntries(home);
  return parts?.flatMap((runId) => findRun(home, runId, entries) ?? []) ?? [];
}

/** A parallel call's parts and then the call; any other run alone. */
export const familyOf = (home: string, run: Run): Run[] => [...partsOf(home, run), run];

/** The runs that can be read, newest first, with those under way before all others. */
export function listSummaries(home: string, entries = listEntries(home)): RunSummary[] {
  return entries.flatMap((entry) => inspectSummary(home, entry).value ?? []).sort(newestFirst);
}

/** The entries of the trees around these directories. */
export function entriesAround(dirs: readonly string[], entries: readonly Entry[]): Entry[] {
  const keys = new Set(dirs.flatMap(pathAndParents).map(pathKey));
  return entries.filter(({ treeKey }) => keys.has(treeKey));
}

/**
 * The newest run that `isMeant`, of those in or around `dir` in a tree around it. From a directory above several
 * projects, no one of them is meant. Throws if a later record there cannot be read, since that may be the one.
 */
export function findLatest(home: string, dir: string, isMeant: (run: RunSummary) => boolean): RunSummary | undefined {
  const entries = entriesAround([dir], listEntries(home));
  const latest = listSummaries(home, entries).find((run) => overlaps(dir, run.cwd) && isMeant(run));
  if (latest?.status !== 'RUNNING') requireReadableSince(home, entries, latest?.order ?? 0);
  return latest;
}

/** The run there that was undone last, if that was after this point of the order. Of several at once, the oldest. */
export function findLastUndone(home: string, dir: string, order: number): RunSummary | undefined {
  return listSummaries(home, entriesAround([dir], listEntries(home)))
    .filter(({ cwd, undoneOrder = 0 }) => overlaps(dir, cwd) && undoneOrder > order)
    .sort((a, b) => (a.undoneOrder ?? 0) - (b.undoneOrder ?? 0))
    .at(-1);
}

/** Throws a refusal for an entry that cannot be read and was written after that point of the order. */
export function requireReadableSince(home: string, entries: readonly Entry[], order: number): void {
  for (const entry of entries) {
    if (writtenAt(entryPath(home, entry)) + CLOCK_SLACK_MS >= order) readable(home, entry, inspectSummary(home, entry));
  }
}

function readable<Value>(home: string, entry: Entry, { found, value }: StateReading<Value>): Value | undefined {
  const { runId } = entry;
  if (found === 'newer') throw refusal('newer-record', { runId });
  if (found === 'damaged') throw refusal('damaged-record', { runId, path: entryPath(home, entry) });
  return value;
}

function newestFirst(a: RunSummary, b: RunSummary): number {
  const [isOpenA, isOpenB] = [a.status === 'RUNNING', b.status === 'RUNNING'];
  if (isOpenA && isOpenB) return a.startedAt < b.startedAt ? 1 : -1;
  return Number(isOpenB) - Number(isOpenA) || b.order - a.order;
}
