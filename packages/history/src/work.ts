/** What a run does in a private copy: from the copy's first checkpoint to work that outlives the copy. */
import {
  compareCheckpoints,
  findMarkers,
  type MergeConflict,
  planMerge,
  restoreFiles,
  takeCheckpoint,
  uncoveredPaths,
} from '@dsh-gangway/checkpoint';
import { renewHistoryMark } from '@dsh-gangway/store';
import type { HeldCopy, WorkingCopy } from '@dsh-gangway/working-copy';
import { shownPath } from './changes/paths.ts';
import { briefPaths, warnOf, withoutRebuilt } from './changes/warnings.ts';
import { holding, queueFor, runKey, usingStore } from './claims.ts';
import { copyTree } from './layout.ts';
import { forwards } from './merging/plan.ts';
import { saveRun } from './records/files.ts';
import { findRun } from './records/find.ts';
import { heldChanges, idOf, type OpenCopy, pathsOf, type Run, type Work, withWarnings } from './run.ts';

const MARKERS = { current: 'the project', incoming: 'your work' };
const STAYED = 'Changes to ignored or very large files stay in the copy, and are not applied';

/** Whether the agent can resolve it, because both sides stand in the file. */
export const isMarked = ({ reason }: MergeConflict) => reason === 'overlap';

/**
 * Takes the first checkpoint of a copy that equals the project, and merges the held work of `seeds` into it, with
 * conflict markers where that overlaps newer edits. The run itself may be among them. It takes their work over; only
 * a parallel call leaves it with its parts, as long as they fit together. Saves the run.
 */
export function beginWork(home: string, run: Run, name: string, copy: HeldCopy, seeds: readonly Run[]): Promise<Run> {
  const [root] = run.roots;
  const place = { root, name, dir: copy.path, key: copy.key };
  const tree = copyTree(home, place);
  const held = seeds.filter((seed) => heldChanges(seed).length > 0);
  const others = held.map(idOf).filter((runId) => runId !== idOf(run));
  const steps = held.flatMap((seed) =>
    seed.work ? forwards({ ...seed.work, paths: pathsOf(heldChanges(seed)) }) : [],
  );

  async function seed(): Promise<Pick<OpenCopy, 'before' | 'conflicts' | 'replaces'>> {
    const before = await takeCheckpoint(tree);
    if (steps.length === 0) return { before, conflicts: [], replaces: [] };
    const plan = await planMerge(tree, steps, { markers: MARKERS });
    if (plan.ok) await restoreFiles(tree, forwards(plan.whole));
    const conflicts = [...plan.conflicts, ...held.flatMap(({ work }) => work?.unresolved ?? [])];
    if (run.parts && !run.work && conflicts.length === 0)
      return { before: await takeCheckpoint(tree, { since: before }), conflicts, replaces: [] };
    return { before, conflicts, replaces: others };
  }

  return usingStore(home, [root], async () => {
    const begun = {
      ...run,
      copy: {
        ...place,
        ...(await copy.pointBack(
          steps.flatMap(({ paths }) => paths),
          seed,
        )),
      },
    };
    saveRun(home, begun);
    return begun;
  });
}

/** Saves the run with what the copy holds now as its work, and only then lets go of the work that this takes over. */
export async function captureWork(home: string, run: Run, copy: HeldCopy): Promise<Run> {
  const { copy: open } = run;
  if (!open || run.result.mode === 'plan') return { ...run, copy: undefined };
  const { captured, replaces } = await usingStore(home, [open.root], async () => {
    const work = await readWork(home, run, open, copy);
    const isWhole = work.unresolved.length === 0 && open.conflicts.every(isMarked);
    // A failed try at resolving must not spoil the work that it began with.
    const isKept = isWhole || !(run.work || run.parts);
    const next = isKept ? withWarnings({ ...run, work }, warnOf(STAYED, work.stayed)) : run;
    const captured = { ...next, copy: undefined };
    saveRun(home, captured);
    return { captured, replaces: isWhole ? open.replaces : [] };
  });
  for (const runId of replaces) await markReplaced(home, runId, idOf(run));
  return captured;
}

/** The files of the open copy that conflicted and still do. */
export async function unresolvedPaths(home: string, { copy }: Run): Promise<string[]> {
  if (!copy || copy.conflicts.length === 0) return [];
  const unmarked = copy.conflicts.filter((conflict) => !isMarked(conflict)).map(({ path }) => path);
  return [...new Set([...unmarked, ...(await findMarkers(copyTree(home, copy), copy.conflicts))])];
}

/** Gives the test by which a refresh of the copy keeps what the run has installed there. */
export function ignoredIn(home: string, { work }: Run, copy: HeldCopy) {
  const tree = work && copyTree(home, { root: work.root, dir: copy.path, key: copy.key });
  return tree && ((paths: readonly string[]) => uncoveredPaths(tree, work.after, paths, { ignored: true }));
}

async function readWork(
  home: string,
  { cwd, agent }: Run,
  open: OpenCopy,
  copy: HeldCopy | WorkingCopy,
): Promise<Work> {
  const { root, before, conflicts } = open;
  const tree = copyTree(home, open);
  const take = () => takeCheckpoint(tree, { since: before });
  const touched = await compareCheckpoints(tree, before, await take());
  const after = await copy.pointBack(pathsOf(touched.filter(({ ignored }) => !ignored)), take);
  const all = await compareCheckpoints(tree, before, after);
  const changes = all.filter((change) => !change.ignored && !change.unrestorable);
  const marked = new Set(conflicts.length > 0 ? await findMarkers(tree, conflicts, pathsOf(changes)) : []);
  const markers = [...new Set(conflicts.flatMap((conflict) => conflict.markers ?? []))];

  const ignored = briefPaths(withoutRebuilt(all.filter((change) => change.ignored || change.unrestorable)));
  const uncovered = (paths: readonly string[]) => uncoveredPaths(tree, after, paths, { ignored: true });
  const installed = 'leftBehind' in copy ? await copy.leftBehind(uncovered) : [];
  return {
    root,
    before,
    after,
    changes: changes.map((change) => ({ ...change, by: agent })),
    applied: [],
    unresolved: [...marked].map((path) => ({ step: 0, path, reason: 'overlap', markers })),
    stayed: [...new Set([...ignored, ...installed])].map((path) => shownPath(cwd, root, path)),
  };
}

function markReplaced(home: string, runId: string, replacedBy: string): Promise<void> {
  return holding(queueFor(home, { keys: [runKey(runId)], owner: replacedBy }), async () => {
    const earlier = findRun(home, runId);
    if (!earlier?.work || heldChanges(earlier).length === 0) return;
    saveRun(home, { ...earlier, work: { ...earlier.work, replacedBy } });
    renewHistoryMark(home);
  });
}
