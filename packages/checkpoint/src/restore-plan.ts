// Works out everything that a restore will do, and every conflict, before anything is written.
import { type Comparison, type Difference, findDifferences, type Version } from './compare.ts';
import { type Disk, examineDisk, isDir, lookUp } from './disk.ts';
import { permissionsOf } from './listing.ts';
import { isSkipped, listFiles, modeOf } from './notes.ts';
import type { Pace } from './pace.ts';
import { ancestorsOf, childOf, nameOf, parentOf, TEMPORARY_NAME } from './paths.ts';
import type { Tree } from './repository.ts';

export interface RestoreRequest {
  /** The checkpoint that the files should match now. */
  readonly from: string;
  /** The checkpoint that they will match afterwards. */
  readonly to: string;
  readonly paths: readonly string[];
  /** Touches nothing, and only tells what the same call would do. */
  readonly dryRun?: boolean | undefined;
}

export interface RestorePlan {
  readonly conflicts: string[];
  readonly deletions: string[];
  readonly writes: (Version & { readonly path: string })[];
  /** What the plan found at a path that it deletes or writes. */
  readonly found: Disk['find'];
  /** The existing directories that are involved, with their permissions now. */
  readonly presentDirs: Map<string, number>;
  /** Directories that go if they are empty. */
  readonly spareDirs: Set<string>;
  /** Directories that must exist afterwards, with their permissions. */
  readonly wantedDirs: Map<string, number>;
}

/** While a restore works in a directory, its owner may do everything there. */
export const OPEN_TO_OWNER = 0o700;

export async function planRestore(tree: Tree, request: RestoreRequest, pace: Pace): Promise<RestorePlan> {
  const comparison = await findDifferences(tree, request.from, request.to);
  const files = await chosenFiles(tree, request, comparison);
  const disk = examineDisk(tree.root, pace);
  const plan: RestorePlan = {
    conflicts: [],
    deletions: [],
    writes: [],
    found: disk.find,
    presentDirs: new Map(),
    spareDirs: new Set(),
    wantedDirs: new Map(),
  };
  for (const { path, before: from, after: to } of files) {
    const now = await disk.versionAt(path);
    if (now !== 'unreadable' && isSame(now, to)) continue;
    if (now === 'unreadable' || !isSame(now, from)) plan.conflicts.push(path);
    else if (to === undefined) plan.deletions.push(path);
    else plan.writes.push({ path, ...to });
  }

  const isClear = obstacleCheck(tree.root, disk, plan);
  for (const { path } of plan.writes) if (!isClear(path, 'file')) plan.conflicts.push(path);
  plan.conflicts.sort();

  const { before: from, after: to } = comparison;
  const chosen = new Set(request.paths);
  const everything = comparison.files.every(({ path }) => chosen.has(path));
  // Directories that hold none of the chosen files, such as empty ones, follow only when every change is chosen.
  const changedDirs = [...from.dirs.keys(), ...to.dirs.keys()].filter(
    (dir) => everything && from.dirs.get(dir) !== to.dirs.get(dir),
  );
  const needed = new Set(plan.writes.flatMap(({ path }) => ancestorsOf(path)));
  const involved = [...files.map(({ path }) => parentOf(path)), ...changedDirs, ...plan.spareDirs];
  for (const dir of new Set([...new Set(involved)].flatMap((dir) => [...ancestorsOf(dir), dir]))) {
    if (isSkipped(from, `${dir}/`) || isSkipped(to, `${dir}/`)) continue;
    const found = disk.find(dir);
    const [was, wanted] = [from.dirs.get(dir), to.dirs.get(dir)];
    if (isDir(found)) {
      const now = permissionsOf(found.mode);
      plan.presentDirs.set(dir, now);
      if (wanted === undefined && was !== undefined) plan.spareDirs.add(dir);
      plan.wantedDirs.set(dir, finalMode(now, was, everything || was === undefined ? wanted : undefined));
    } else if (wanted !== undefined && (needed.has(dir) || (everything && was === undefined))) {
      const parentStays = dir === '' || plan.wantedDirs.has(parentOf(dir));
      if (parentStays && isClear(dir, 'directory')) plan.wantedDirs.set(dir, wanted);
    }
  }
  return plan;
}

/** Permissions that someone changed after `from` stay. Those that a killed restore left open do not. */
function finalMode(now: number, was: number | undefined, wanted: number | undefined): number {
  const isOurs = (mode: number | undefined) => mode !== undefined && (now === mode || now === (mode | OPEN_TO_OWNER));
  const justCreated = was === undefined && (now & 0o777) === OPEN_TO_OWNER;
  return justCreated || isOurs(was) || isOurs(wanted) ? (wanted ?? was ?? now) : now;
}

function isSame(a: Version | undefined, b: Version | undefined): boolean {
  return a?.blob === b?.blob && a?.mode === b?.mode;
}

async function chosenFiles(tree: Tree, { to, paths }: RestoreRequest, comparison: Comparison): Promise<Difference[]> {
  const changed = new Map(comparison.files.map((file) => [file.path, file]));
  const recorded = paths.every((path) => changed.has(path)) ? undefined : await listFiles(tree, to);
  return [...new Set(paths)].sort().map((path) => {
    const file = changed.get(path);
    if (file) return file;
    const blob = isSkipped(comparison.before, path) ? undefined : recorded?.get(path);
    if (blob === undefined)
      throw new Error(
        `${JSON.stringify(path)} is not a file that these checkpoints cover; name one of the changed files.`,
      );
    const version = { blob, mode: modeOf(comparison.after, path) };
    return { path, before: version, after: version };
  });
}

/** Tells whether a path can be created once the deletions are done. Empty directories in its way become spare. */
function obstacleCheck(root: string, disk: Disk, plan: RestorePlan) {
  const deleted = new Set(plan.deletions);
  const fold = (path: string) => path.normalize().toLowerCase();
  const deletedOrAbove = new Set(plan.deletions.flatMap((path) => [path, ...ancestorsOf(path)]).map(fold));

  function willEmpty(dir: string): boolean {
    plan.spareDirs.add(dir);
    const names = disk.namesIn(dir);
    const willGo = (path: string) =>
      deleted.has(path) || nameOf(path) === TEMPORARY_NAME || (isDir(disk.find(path)) && willEmpty(path));
    return names !== undefined && [...names].every((name) => willGo(childOf(dir, name)));
  }

  function isClear(path: string, kind: 'file' | 'directory'): boolean {
    if (path !== '' && !isClear(parentOf(path), 'directory')) return false;
    const found = disk.find(path);
    if (found === 'unreadable') return false;
    if (found === 'absent') {
      // Where case is ignored, the name may belong to another spelling, which must not be overwritten or followed.
      const taken = isDir(disk.find(parentOf(path))) && lookUp(root, path) !== 'absent';
      return !taken || deletedOrAbove.has(fold(path));
    }
    if (found.isDirectory()) return kind === 'directory' || willEmpty(path);
    return kind === 'file' || deleted.has(path);
  }
  return isClear;
}
