/** A run's result, with the changes of its segments, its work and its parts put together. */
import { type Change, type RunResult, withoutUndefined } from '../result.ts';
import { heldChanges, type Run, unappliedChanges } from '../run.ts';
import { shownChanges } from './paths.ts';

/** One change for each path, given changes in the order in which they were made. */
export function foldChanges(changes: readonly Change[]): Change[] {
  const byPath = new Map<string, Change>();
  for (const change of changes) {
    const earlier = byPath.get(change.path);
    if (earlier?.kind === 'added' && change.kind === 'deleted') byPath.delete(change.path);
    else byPath.set(change.path, earlier ? combine(earlier, change) : change);
  }
  return [...byPath.values()];
}

function combine(earlier: Change, later: Change): Change {
  return {
    ...earlier,
    kind: later.kind === 'deleted' ? 'deleted' : earlier.kind === 'deleted' ? 'modified' : earlier.kind,
    added: earlier.added + later.added,
    removed: earlier.removed + later.removed,
    by: earlier.by === later.by ? later.by : 'unknown',
  };
}

/** What the run did to the user's trees, and then the work that has not reached them. */
export function changesOf({ cwd, segments, work }: Run): Change[] {
  return foldChanges([
    ...segments.flatMap(({ root, changes }) => shownChanges(cwd, root, changes)),
    ...(work ? shownChanges(cwd, work.root, unappliedChanges(work)) : []),
  ]);
}

/** A run and those of its parts whose work no other run has taken over. */
export function countedRuns(run: Run, parts: readonly Run[]): Run[] {
  return [...parts.filter(({ work }) => !work?.replacedBy), run];
}

export function resultOf(run: Run, parts: readonly Run[] = []): RunResult {
  const { result, cwd, work, isolated } = run;
  const counted = countedRuns(run, parts);
  const works = counted.flatMap((each) => each.work ?? []).filter(({ changes }) => changes.length > 0);
  // After a correction, `work` holds only what came after the changes that had been applied by then.
  const hasWorked = works.length > 0 || run.segments.some(({ changes }) => changes.some(({ by }) => by === run.agent));
  return withoutUndefined({
    ...result,
    cwd,
    changes: foldChanges(counted.flatMap(changesOf)),
    unrecorded: run.unrecorded,
    totalTokens: parts.reduce((sum, part) => sum + part.result.totalTokens, result.totalTokens),
    applied: isolated && hasWorked && works.every((each) => unappliedChanges(each).length === 0),
    held: new Set(counted.flatMap(heldChanges).map(({ path }) => path)).size || undefined,
    replacedBy: work?.replacedBy,
    parts: run.parts && parts.map((part) => resultOf(part)),
  });
}
