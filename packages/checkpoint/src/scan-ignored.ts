// Walks ignored directories level by level, so that a limit cuts off the deepest ones.
import type { Pace } from '@dsh-gangway/system';
import type { Coverage } from './coverage.ts';
import { isDependencyDir, isOutputDir } from './kinds.ts';
import type { Limits } from './limits.ts';
import { isDirectory, type Lister } from './listing.ts';
import { NO_NOTES } from './notes.ts';
import { ancestorsOf, pathOf } from './paths.ts';
import { addDir, type Found, keyOf, type Scan, skip, traceOf } from './scan-result.ts';

export interface FoundIgnored extends Found {
  readonly treatment: 'ignored' | 'stillHeld';
  /** The outermost ignored directory around it. */
  readonly within?: string;
  /** It lies in a directory of build output, or is one. */
  readonly inOutput?: boolean;
}

interface Walk {
  readonly lister: Lister;
  readonly coverage: Coverage;
  readonly limits: Limits;
  readonly pace: Pace;
}

/** Every entry costs time at every checkpoint, and build output is both the most numerous and the least missed. */
const OUTPUT_SHARE = 1 / 4;

/** Adds the ignored directories to the scan, and gives the ignored files. `tops` lie in ordinary directories. */
export async function walkIgnored(scan: Scan, tops: readonly FoundIgnored[], walk: Walk): Promise<FoundIgnored[]> {
  const { lister, coverage, limits, pace } = walk;
  const files: FoundIgnored[] = [];
  // What the run's first checkpoint walked comes first, and build output last.
  const queues: FoundIgnored[][] = [[], [], [], []];
  function add(found: FoundIgnored): void {
    if (!isDirectory(found.entry.mode)) return void files.push(found);
    const inOutput = found.inOutput || isOutputDir(pathOf(found.key), true);
    queues[(found.treatment === 'stillHeld' ? 0 : 2) + (inOutput ? 1 : 0)]?.push({ ...found, inOutput });
  }
  for (const top of tops) add({ ...top, inOutput: ancestorsOf(top.key).some((dir) => isOutputDir(dir, false)) });

  // A run needs room to add files.
  const entries = limits.ignoredEntries * (coverage.earlier === NO_NOTES ? 1 : 2);
  const left = { all: entries, output: Math.floor(entries * OUTPUT_SHARE) };
  function spend(count: number, inOutput = false): void {
    left.all -= count;
    if (inOutput) left.output -= count;
  }
  for (const found of drain(queues)) {
    const { key, entry, inOutput, within = key } = found;
    const dir = pathOf(key);
    const room = inOutput ? Math.min(left.all, left.output) : left.all;
    const isNew = found.treatment === 'ignored';
    const names = isNew && isDependencyDir(dir) ? [] : lister.names(dir, entry, room);
    if (isNew && isDependencyDir(dir, names)) {
      skip(scan, found, 'dependencies');
      continue;
    }
    const listing = names && (await lister.list(dir, entry));
    if (listing === undefined) {
      skip(scan, found, 'overBudget');
      spend(Math.ceil(room / 10), inOutput); // Counting its names took time too.
      continue;
    }
    spend(listing.names.length, inOutput);
    addDir(scan, dir, entry, listing);
    scan.ignored.set(key, traceOf(entry));
    for (const child of listing.entries) {
      const childKey = keyOf(dir, child);
      const answer = coverage.treatmentOf(childKey, child, true);
      const treatment = typeof answer === 'string' ? answer : await answer;
      if (treatment === 'ignored' || treatment === 'stillHeld')
        add({ key: childKey, entry: child, treatment, within, inOutput });
      else if (treatment !== 'ordinary') skip(scan, { key: childKey, entry: child }, treatment);
    }
    if (pace.due()) await pace.rest();
  }
  return files;
}

/** Always the next item of the first queue that has one. The queues may grow meanwhile. */
function* drain<T>(queues: readonly T[][]): Generator<T> {
  const cursors = queues.map((items) => ({ items, next: 0 }));
  for (;;) {
    const cursor = cursors.find(({ items, next }) => next < items.length);
    if (cursor === undefined) return;
    yield cursor.items[cursor.next++] as T;
  }
}
