// Carries out planned edits on disk, and takes them back if one of them fails.
import { unlinkSync } from 'node:fs';
import { chmod, mkdir, rm, rmdir } from 'node:fs/promises';
import { hasCode, retryWhileBusy, startPace } from '@dsh-gangway/system';
import { messageOf } from '@dsh-gangway/text';
import { type BlobReader, openBlobs } from './blobs.ts';
import { describeFound, type Disk, isDir, lookUp } from './disk.ts';
import { type Edit, isDirState, isFile, netEdits } from './draft.ts';
import { permissionsOf } from './listing.ts';
import { onDisk } from './paths.ts';
import type { Tree } from './repository.ts';
import { replaceWithBlob, temporaryIn } from './restore-file.ts';
import { dirKey } from './step.ts';

/** While a restore works in a directory, its owner may do everything there. */
export const OPEN_TO_OWNER = 0o700;

export class RestoreError extends Error {
  override readonly name = 'RestoreError';
  readonly code = 'RESTORE_FAILED';
  /** Where it stopped. A directory ends in `/`. */
  readonly path: string;
  /** What it had changed and could not take back. Every other path is as the call found it. */
  readonly changed: string[];

  constructor(root: string, path: string, changed: string[], cause: unknown) {
    const state =
      changed.length === 0 ? 'nothing is changed' : `${changed.length} of the paths stay changed, but nothing is lost`;
    super(`Could not restore ${path} in ${root} (${messageOf(cause)}); ${state}, so fix that and try again.`, {
      cause,
    });
    this.path = path;
    this.changed = changed;
  }
}

// Windows gives directories no execute bit and ignores their read-only flag.
const opened = (mode: number) => ({ mode: process.platform === 'win32' ? mode : mode | OPEN_TO_OWNER });
const keyOf = ({ path, before, after }: Edit) => (isFile(before) || isFile(after) ? path : dirKey(path));

export async function carryOut(
  tree: Tree,
  disk: Disk,
  edits: readonly Edit[],
  { involvedDirs, dryRun }: { readonly involvedDirs: readonly string[]; readonly dryRun: boolean | undefined },
): Promise<void> {
  const { root } = disk;
  const actions = inWorkingOrder(disk, edits, involvedDirs);
  const written = new Map<string, string>();
  const done: Edit[] = [];

  /** A large restore takes seconds. What the user saves meanwhile is in no checkpoint, so it must not be overwritten. */
  function assertUntouched(path: string): void {
    const now = lookUp(root, path);
    const expected = written.get(path) ?? describeFound(disk.find(path));
    if (now !== 'absent' && describeFound(now) !== expected) throw new Error(`${path} changed meanwhile`);
  }

  async function perform(action: Edit, blobs: BlobReader, blobIndex: number): Promise<void> {
    const { path, before, after } = action;
    if (isFile(after)) {
      await replaceWithBlob(root, path, after.mode, { blobs, blobIndex, beforeReplacing: () => assertUntouched(path) });
      written.set(path, describeFound(lookUp(root, path)));
    } else if (isFile(before)) {
      await retryWhileBusy(async () => {
        assertUntouched(path);
        unlinkSync(onDisk(root, path));
      });
    } else if (!(await editDir(root, action))) return;
    done.push(action);
  }

  /** Stops at the first failure and returns it, unless told to go on. */
  async function performAll(list: readonly Edit[], goOn: boolean) {
    const blobs = await openBlobs(
      tree,
      list.flatMap(({ after }) => after?.blob ?? []),
    );
    try {
      const pace = startPace();
      let blobIndex = -1;
      for (const action of dryRun ? [] : list) {
        if (pace.due()) await pace.rest();
        if (isFile(action.after)) blobIndex += 1;
        try {
          await perform(action, blobs, blobIndex);
        } catch (cause) {
          if (!goOn) return { action, cause };
        }
      }
    } finally {
      await blobs.stop();
    }
  }

  const failure = await performAll(actions, false);
  if (failure === undefined) return;
  const inverse = done.toReversed().map(({ path, before, after }) => ({ path, before: after, after: before }));
  await performAll(inverse, true).catch(() => {}); // What stays changed is reported all the same.
  throw new RestoreError(root, keyOf(failure.action), netEdits(done).map(keyOf), failure.cause);
}

/** Splits the edits into actions on one file or directory each. Taken back in reverse, they are in working order too. */
function inWorkingOrder(disk: Disk, edits: readonly Edit[], involvedDirs: readonly string[]): Edit[] {
  const openings: Edit[] = [];
  const closings = new Map<string, Edit>();
  for (const path of new Set([...involvedDirs, ...edits.map((edit) => edit.path)].sort())) {
    const found = disk.find(path);
    if (!isDir(found)) continue;
    const mode = permissionsOf(found.mode);
    openings.push({ path, before: { mode }, after: opened(mode) });
    closings.set(path, { path, before: opened(mode), after: { mode } });
  }

  const removals: Edit[] = [];
  const creations: Edit[] = [];
  for (const { path, before, after } of edits) {
    const whileOpen = (state: Edit['before']) => (state && isDirState(state) ? opened(state.mode) : state);
    const keepsKind = before !== undefined && after !== undefined && isFile(before) === isFile(after);
    if (before && !keepsKind) removals.push({ path, before: whileOpen(before), after: undefined });
    if (after && !keepsKind) creations.push({ path, before: undefined, after: whileOpen(after) });
    if (keepsKind && isFile(after)) creations.push({ path, before, after });
    if (isDirState(after)) closings.set(path, { path, before: whileOpen(keepsKind ? before : after), after });
    else closings.delete(path);
  }
  const deepestFirst = [...closings.values()].sort((a, b) => (a.path < b.path ? 1 : -1));
  return [...openings, ...removals.reverse(), ...creations, ...deepestFirst];
}

/** False if the directory stays, because something was put in it meanwhile or it is in use. */
async function editDir(root: string, { path, before, after }: Edit): Promise<boolean> {
  const dir = onDisk(root, path);
  if (before === undefined) await mkdir(dir, OPEN_TO_OWNER);
  // Setting a mode would follow a symlink that has taken the directory's place.
  else if (!isDir(lookUp(root, path))) throw new Error(`${dirKey(path)} changed meanwhile`);
  if (after !== undefined) {
    if (after.mode !== before?.mode) await chmod(dir, after.mode);
    // A killed restore may have left its temporary file here.
    if (before !== undefined && after.mode === opened(after.mode).mode)
      await rm(temporaryIn(root, path), { force: true });
    return true;
  }
  try {
    await rmdir(dir);
    return true;
  } catch (error) {
    if (hasCode(error, 'ENOTEMPTY', 'EEXIST', 'EBUSY')) return false;
    throw error;
  }
}
