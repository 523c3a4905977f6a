import { startPace } from '@dsh-gangway/system';
import { examineDisk } from './disk.ts';
import { type Draft, type Edit, isDirState, isFile, isSame, netEdits, startDraft } from './draft.ts';
import { isSkipped, listFiles } from './notes.ts';
import { dirOf, type Tree } from './repository.ts';
import { carryOut, OPEN_TO_OWNER } from './restore-edits.ts';
import { dirKey, draftStep, type LoadedStep, loadStep, type Step, withoutSlash } from './step.ts';

export interface RestoreRequest extends Step {
  /** Touches nothing, and only tells what the same call would do. */
  readonly dryRun?: boolean | undefined;
}

export interface RestoreResult {
  /** Paths that match neither checkpoint, or have something unrecorded in their way. If any, nothing was touched. */
  readonly conflicts: string[];
  /** The named paths that this call changed. Those that already matched `to` are not among them. */
  readonly restored: string[];
}

/**
 * Makes paths that are as in `from` as in `to`. After a kill, the same call finishes the work. After an error it takes
 * back what it has done, and throws a `RestoreError`. Counts as a writer.
 */
export async function restoreFiles(tree: Tree, request: RestoreRequest): Promise<RestoreResult> {
  const step = await loadStep(tree, request);
  await assertCovered(tree, request, step);
  const disk = examineDisk(dirOf(tree), startPace());
  const draft = startDraft(disk);
  const conflicts: string[] = [];
  const fileEdits: Edit[] = [];
  for (const { path, before, after } of step.files) {
    const now = await draft.fileAt(path);
    if (now !== 'unreadable' && isSame(now, after)) continue;
    if (now !== 'unreadable' && isSame(now, before)) fileEdits.push({ path, before, after });
    else conflicts.push(path);
  }
  closeDirsLeftOpen(draft, step);
  const obstructed = draftStep(draft, step, fileEdits);
  if (conflicts.length + obstructed.length > 0) return { conflicts: conflicts.concat(obstructed).sort(), restored: [] };

  const edits = netEdits(draft.log);
  await carryOut(tree, disk, edits, { involvedDirs: step.involvedDirs, dryRun: request.dryRun });
  const named = new Set(request.paths);
  const restored = edits.flatMap(({ path, before, after }) => {
    const isOfDir = (isDirState(before) || isDirState(after)) && named.has(dirKey(path));
    const isOfPath = named.has(path) && (isFile(before) || isFile(after) || !isOfDir);
    return [...(isOfPath ? [path] : []), ...(isOfDir ? [dirKey(path)] : [])];
  });
  return { conflicts: [], restored: restored.sort() };
}

/** A killed restore leaves the directories that it worked in open to their owner. */
function closeDirsLeftOpen(draft: Draft, { from, to, involvedDirs }: LoadedStep): void {
  for (const dir of involvedDirs) {
    const [now, was, wanted] = [draft.dirAt(dir), from.dirs.get(dir), to.dirs.get(dir)];
    if (now === undefined || now === was || now === wanted) continue;
    const justCreated = was === undefined && (now & 0o777) === OPEN_TO_OWNER;
    const mode = justCreated
      ? wanted
      : [was, wanted].find((each) => each !== undefined && now === (each | OPEN_TO_OWNER));
    if (mode !== undefined) draft.change({ path: dir, before: { mode: now }, after: { mode } });
  }
}

async function assertCovered(tree: Tree, { to, paths }: Step, step: LoadedStep): Promise<void> {
  const changed = new Set(step.files.map(({ path }) => path));
  const others = paths.filter((path) => !changed.has(path) && !step.namedDirs.has(withoutSlash(path)));
  if (others.length === 0) return;
  const recorded = await listFiles(tree, to);
  const unknown = others.find((path) => !recorded.has(path) || isSkipped(step.from, path));
  if (unknown === undefined) return;
  throw new Error(
    `${JSON.stringify(unknown)} is not a file that these checkpoints cover; name one of the changed files.`,
  );
}
