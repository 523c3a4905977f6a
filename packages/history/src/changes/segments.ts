/** What a run changes in the user's own trees: the difference between two checkpoints, whatever the agent claims. */
import { join } from 'node:path';
import {
  CheckpointUnavailableError,
  compareCheckpoints,
  compareGitStates,
  type EditWatch,
  type FileChange,
  readGitState,
  takeCheckpoint,
  uncoveredPaths,
} from '@dsh-gangway/checkpoint';
import { isInside } from '@dsh-gangway/store';
import { messageOf } from '@dsh-gangway/text';
import { treeAt } from '../layout.ts';
import { nextOrder } from '../records/order.ts';
import {
  hasChanged,
  openSegments,
  pathsOf,
  type Run,
  type Segment,
  type TreePlace,
  without,
  withWarnings,
} from '../run.ts';
import { relativePath, shownPath } from './paths.ts';
import { briefPaths, warnOf, withoutRebuilt, wordGitChange } from './warnings.ts';

const LEFT_OUT = 'These are too large or cannot be read, so undo does not cover them';
const IGNORED = 'Ignored files were overwritten or removed, and undo brings one back only when its path is named';
const LOST = 'Files beyond what a checkpoint holds were changed or removed, and undo cannot put them back';
const LATE = 'The changes could be listed only some time after the run, so they may include later work.';
const OUTSIDE = 'Files outside the checkpoints were edited, which undo does not cover';

/** Hold the claim on the trees. One that cannot have checkpoints is left out with a warning; other failures throw. */
export async function openSegmentsIn(
  home: string,
  run: Run,
  places: readonly TreePlace[],
  signal?: AbortSignal,
): Promise<Run> {
  const segments = [...run.segments];
  const warnings: string[] = [];
  let { unrecorded } = run;
  for (const place of places) {
    const tree = treeAt(home, place);
    const onLeftOut = (files: readonly { path: string }[]) =>
      warnings.push(
        ...warnOf(
          LEFT_OUT,
          files.map(({ path }) => shownPath(run.cwd, place.root, path)),
        ),
      );
    try {
      const before = await takeCheckpoint(tree, { signal, onLeftOut });
      const openedAt = run.result.task === undefined ? undefined : nextOrder(home);
      segments.push({ ...place, before, gitBefore: await readGitState(tree, before), order: 0, openedAt, changes: [] });
    } catch (error) {
      if (!(error instanceof CheckpointUnavailableError)) throw error;
      unrecorded = true;
      warnings.push(`Changes in ${place.root} are not listed and cannot be undone: ${error.message}`);
    }
  }
  return withWarnings({ ...run, segments, unrecorded }, warnings);
}

export interface Closing {
  /** Without it, every change is by `unknown`. */
  readonly edits?: Pick<EditWatch, 'named' | 'byAgentAlone'>;
  /** The trees have not been held since the run left them. */
  readonly isLate?: boolean;
}

/** Never throws: the work has been done, and its result must get out. A segment that fails stays open. */
export async function closeSegments(home: string, run: Run, closing: Closing = {}): Promise<Run> {
  const closed = new Map<Segment, Segment>();
  const warnings: string[] = [];
  for (const open of openSegments(run)) {
    try {
      closed.set(open, await close(home, run, open, closing, warnings));
    } catch (error) {
      closed.set(open, { ...open, order: open.order || nextOrder(home) });
      warnings.push(`Changes in ${open.root} cannot be listed or undone until this is mended: ${messageOf(error)}`);
    }
  }
  const outside = closing.edits?.named().filter((path) => !run.roots.some((root) => isInside(root, path))) ?? [];
  warnings.push(
    ...warnOf(
      OUTSIDE,
      outside.map((path) => relativePath(run.cwd, path)),
    ),
  );
  const segments = run.segments.map((segment) => closed.get(segment) ?? segment);
  const order = Math.max(run.order, ...segments.filter(hasChanged).map((segment) => segment.order));
  return withWarnings({ ...run, segments, order }, warnings);
}

async function close(
  home: string,
  { cwd, agent }: Run,
  open: Segment,
  { edits, isLate }: Closing,
  warnings: string[],
): Promise<Segment> {
  const { root, exclude = [], before, gitBefore } = open;
  const tree = treeAt(home, open);
  const after = await takeCheckpoint(tree, { since: before });
  const isHere = (path: string) => isInside(root, path) && !exclude.some((inner) => isInside(inner, path));
  const named = new Set(edits?.named().filter(isHere));
  const [all, gitAfter, uncovered] = await Promise.all([
    compareCheckpoints(tree, before, after),
    gitBefore && readGitState(tree, after),
    uncoveredPaths(
      tree,
      after,
      [...named].map((path) => relativePath(root, path)),
    ),
  ]);
  // Asked only now, since the user may have saved a file while the checkpoint was being taken.
  const alone = (await edits?.byAgentAlone([...named])) ?? new Set();
  const isOwn = (change: FileChange) => pathsOf([change]).every((path) => alone.has(join(root, path)));
  // A program of the user's may own an ignored file, so it is listed only if an edit tool wrote it.
  const isListed = (change: FileChange) =>
    !change.unrestorable &&
    (!change.ignored || (change.generated ? isOwn(change) : named.has(join(root, change.path))));
  const changes = all.filter(isListed).map((change) => ({ ...change, by: isOwn(change) ? agent : 'unknown' }));
  const unlisted = withoutRebuilt(without(all, pathsOf(changes))).filter(
    ({ kind, ignored }) => kind !== 'added' || !ignored,
  );
  const lost = unlisted.filter(({ unrestorable }) => unrestorable);

  const gitChanges = gitBefore && gitAfter ? await compareGitStates(tree, gitBefore, gitAfter) : [];
  const gitWarnings = gitChanges.map((change) => wordGitChange(change, join(root, change.repository)));
  const headMoved = gitChanges.some(({ kind }) => kind === 'head-moved' || kind === 'switched');
  const shown = (paths: readonly string[]) => paths.map((path) => shownPath(cwd, root, path));
  warnings.push(
    ...warnOf(LOST, shown(briefPaths(lost))),
    ...warnOf(IGNORED, shown(briefPaths(without(unlisted, pathsOf(lost))))),
    ...warnOf(OUTSIDE, shown(uncovered.filter((path) => !pathsOf(lost).includes(path)))),
    ...gitWarnings,
    ...(isLate && changes.length > 0 ? [LATE] : []),
  );
  return {
    ...open,
    after,
    gitAfter,
    order: open.order || nextOrder(home),
    changes,
    hasUnlisted: unlisted.length + uncovered.length > 0,
    doubt: isLate ? 'listed-late' : headMoved ? 'head-moved' : undefined,
    gitWarnings: gitWarnings.length > 0 ? gitWarnings : undefined,
  };
}
