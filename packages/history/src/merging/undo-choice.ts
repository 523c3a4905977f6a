/** Which changes an undo or a redo concerns. */
import { join } from 'node:path';
import { compareCheckpoints } from '@dsh-gangway/checkpoint';
import { choosePaths, overlaps, shownPath } from '../changes/paths.ts';
import { briefPaths, withoutRebuilt } from '../changes/warnings.ts';
import { treeAt } from '../layout.ts';
import { listEntries } from '../records/files.ts';
import { entriesAround, familyOf, findRun, listSummaries, requireReadableSince } from '../records/find.ts';
import { refusal } from '../refusals.ts';
import { requireCheckpoints } from '../requester.ts';
import {
  hasChanged,
  hasEnded,
  idOf,
  openSegments,
  pathsOf,
  type Run,
  type Segment,
  type TreeChange,
  undonePaths,
  without,
} from '../run.ts';

export interface UndoRequest {
  readonly runId: string;
  /** Files or directories, from the run's directory. */
  readonly paths?: readonly string[];
  /** Also the changes that may be someone else's. */
  readonly all?: boolean;
  readonly redo?: boolean;
  /** Also every later run in the tree. */
  readonly since?: boolean;
}

export interface Chosen {
  readonly run: Run;
  readonly segment: Segment & { readonly after: string };
  readonly changes: readonly TreeChange[];
}

export interface UndoChoice {
  readonly runs: readonly Run[];
  /** Oldest first. None is empty. */
  readonly chosen: readonly Chosen[];
  /** Some of what was asked for stands as asked already. */
  readonly isPartlyDone: boolean;
  /** Ignored files that are not put back, from the run's directory. */
  readonly left: readonly string[];
}

/** The runs to take back, and the point of the order from which their changes count. */
export function runsMeant(home: string, target: Run, { since }: UndoRequest): { runs: Run[]; from: number } {
  const family = familyOf(home, target);
  const from = since ? firstOrder(family) : 0;
  return { runs: since ? [...family, ...laterRuns(home, family, from)] : family, from };
}

export async function chooseChanges(home: string, target: Run, request: UndoRequest): Promise<UndoChoice> {
  const { paths, redo = false } = request;
  const { runs, from } = runsMeant(home, target, request);
  const choice = choosePaths(target.cwd, paths);
  const chosen: Chosen[] = [];
  const left = new Set<string>();
  let isPartlyDone = false;
  for (const run of runs) {
    requireCheckpoints(run);
    if (!hasEnded(run) || openSegments(run).length > 0) throw refusal('unfinished-run', { runId: idOf(run) });
    for (const segment of run.segments.filter(hasAfter).filter(({ order }) => order >= from)) {
      const { root } = segment;
      const undone = undonePaths(segment);
      const unlisted = await unlistedChanges(home, segment);
      const named = paths || redo ? choice.filter(root, unlisted) : [];
      // A task's changes include those of the runs that it started, except for their ignored files.
      const isInner = runs.some(({ segments }) =>
        segments.some((each) => each.root === root && spans(each, segment.order)),
      );
      if (spans(segment, from) && hasChanged(segment))
        throw refusal('run-inside-task', { runId: idOf(target), outer: idOf(run) });
      const own = isInner ? segment.changes.filter(({ ignored }) => ignored) : segment.changes;
      const asked = [...choice.filter(root, own), ...named.filter(isRestorable)];
      if (paths && asked.length === 0 && named[0])
        throw refusal('unrecorded-path', { path: shownPath(target.cwd, root, named[0].path) });
      const changes = asked.filter(({ path }) => undone.has(path) === redo);
      isPartlyDone ||= changes.length < asked.length;
      if (changes.length > 0) chosen.push({ run, segment, changes });
      const staying = without(withoutRebuilt(unlisted).filter(isRestorable), [...undone, ...pathsOf(changes)]);
      if (!redo) for (const path of briefPaths(staying)) left.add(shownPath(target.cwd, root, path));
    }
  }
  const path = choice.firstUnmatched();
  if (path !== undefined && runs.some(({ segments }) => segments.length > 0))
    throw refusal('unchanged-path', { runId: idOf(target), path });
  return { runs, chosen: chosen.sort((a, b) => a.segment.order - b.segment.order), isPartlyDone, left: [...left] };
}

const hasAfter = (segment: Segment): segment is Chosen['segment'] => segment.after !== undefined;
const spans = ({ openedAt = Infinity, order }: Segment, point: number) => openedAt < point && point < order;
const isRestorable = ({ unrestorable }: TreeChange) => !unrestorable;

/** They can be thousands, so the record does not hold them. */
async function unlistedChanges(home: string, segment: Chosen['segment']): Promise<TreeChange[]> {
  const all = await compareCheckpoints(treeAt(home, segment), segment.before, segment.after);
  return without(all, pathsOf(segment.changes)).map((change) => ({ ...change, by: 'unknown' }));
}

function firstOrder(family: readonly Run[]): number {
  const changing = family.flatMap(({ segments }) => segments.filter(hasChanged));
  return Math.min(...(changing.length > 0 ? changing : family).map(({ order }) => order));
}

/** The newest run that has changed one of these files later, and that the undo does not take back before them. */
export function runInTheWay(home: string, { runs }: UndoChoice, blocked: readonly Chosen[]): Run | undefined {
  const filesOf = ({ root }: Segment, changes: readonly TreeChange[]) =>
    pathsOf(changes).map((path) => join(root, path));
  const undoing = new Set(runs.map(idOf));
  const later = laterRuns(home, runs.slice(0, 1), Math.min(...blocked.map(({ segment }) => segment.order)));
  const isInTheWay = (run: Run, other: Segment) => {
    const standing = new Set(filesOf(other, without(other.changes, undonePaths(other))));
    return blocked.some(
      ({ segment, changes }) =>
        other.order > segment.order &&
        // Trees that lie inside each other are merged apart, so one does not see the other's undo.
        (!undoing.has(idOf(run)) || other.root !== segment.root) &&
        filesOf(segment, changes).some((file) => standing.has(file)),
    );
  };
  return later.find((run) => run.segments.some((segment) => isInTheWay(run, segment)));
}

function laterRuns(home: string, family: readonly Run[], from: number): Run[] {
  const roots = family.flatMap((run) => run.roots);
  const entries = listEntries(home);
  requireReadableSince(home, entriesAround(roots, entries), from);
  const own = new Set(family.map(idOf));
  return listSummaries(home, entries)
    .filter(
      ({ runId, changed, order, status }) => changed && !own.has(runId) && (order >= from || status === 'RUNNING'),
    )
    .filter((later) => later.roots.some((root) => roots.some((other) => overlaps(root, other))))
    .flatMap(({ runId }) => findRun(home, runId, entries) ?? [])
    .filter((run) => run.unrecorded || run.segments.some(hasChanged));
}
