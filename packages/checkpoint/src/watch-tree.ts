// Tells which files of a tree are touched. macOS and Windows watch a whole tree with one handle. On Linux Node would
// imitate that with a watch on every file, dependencies included, so there each directory is watched by itself.
import { type Dirent, type FSWatcher, readdirSync, watch } from 'node:fs';
import { join, sep } from 'node:path';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { startPace } from '@dsh-gangway/system';
import { isDir, lookUp } from './disk.ts';
import { CLOCK_SLACK_MS } from './file-history.ts';
import { ancestorsOf, childOf, parentOf } from './paths.ts';
import { dirOf, type Tree } from './repository.ts';
import { identityOf } from './stat-index.ts';
import { watchScope } from './watch-scope.ts';

export interface TreeListener {
  /** Something has happened to this file, or in its place. The path is absolute. */
  touched(path: string): void;
  /** Events may be getting lost. Returns the function to call once that is made up for. */
  lostTrack(): () => void;
}

export interface TreeWatch {
  /** Resolves when the listener has been told of everything that the system has reported. */
  settle(): Promise<void>;
  close(): void;
}

interface WatchedDir {
  readonly identity: number;
  readonly watcher: FSWatcher | undefined;
  readonly children: Set<string>;
}

type Report = 'none' | 'changed' | 'all';

export const WATCHES_WHOLE_TREES = process.platform === 'darwin' || process.platform === 'win32';
/** The system's supply of watches is shared with the user's editor. */
const MAX_DIRS = 20_000;
/** Linux drops events without a word when 16,384 are waiting. */
const SUSPICIOUS_BURST = 4096;
const RESCAN_DELAY_MS = 100;

// All watches of a process share one queue, so an overflow concerns every tree.
const rescans = new Set<() => void>();
let eventsThisTurn = 0;

function countEvent(): void {
  if (eventsThisTurn === 0) setImmediate(() => (eventsThisTurn = 0));
  if (++eventsThisTurn === SUSPICIOUS_BURST) for (const rescan of rescans) rescan();
}

export async function watchTree(tree: Tree, sinceMs: number, listener: TreeListener): Promise<TreeWatch> {
  const root = dirOf(tree);
  const scope = watchScope(tree);
  const dirs = new Map<string, WatchedDir>();
  let isClosed = false;
  let isRescanDue = false;
  const walks = new Set<Promise<void>>();
  const pace = startPace();

  function track(work: Promise<void>): void {
    walks.add(work);
    void work.then(() => walks.delete(work));
  }

  function startWatcher(dir: string, recursive: boolean): FSWatcher | undefined {
    try {
      return watch(join(root, dir), { persistent: false, recursive }, (type, name) => {
        countEvent();
        // Windows reports an overflow as an event without a name.
        if (name === null) rescan();
        else onEvent(childOf(dir, name.replaceAll(sep, '/')), type);
      }).on('error', () => listener.lostTrack());
    } catch {
      return undefined; // Nothing is heard of the files in it, so they count as unknown.
    }
  }

  function onEvent(path: string, type: string): void {
    if (WATCHES_WHOLE_TREES && ancestorsOf(path).some((dir) => scope.isLeftOut(dir))) return;
    const found = lookUp(root, path);
    if (dirs.has(path) && (!isDir(found) || identityOf(found) !== dirs.get(path)?.identity)) forget(path);
    // macOS also reports what happened just before the watch began, and Windows that a file was read.
    if (WATCHES_WHOLE_TREES && typeof found !== 'string' && found.ctimeMs < sinceMs - CLOCK_SLACK_MS) return;
    if (!isDir(found)) listener.touched(join(root, path));
    else if (type === 'rename' && !dirs.has(path)) track(walk(path, 'all'));
  }

  function forget(dir: string): void {
    const watched = dirs.get(dir);
    dirs.delete(dir);
    watched?.watcher?.close();
    for (const child of watched?.children ?? []) forget(child);
  }

  /** Watches the directories from `top` down, nearest first, and reports the files in them that `report` names. */
  async function walk(top: string, report: Report): Promise<void> {
    const queue = [top];
    for (const dir of queue) {
      if (pace.due()) await pace.rest();
      if (scope.isLeftOut(dir) || (scope.needsAsking(dir) && (await scope.isIgnored(dir)))) continue;
      for (const entry of isClosed ? [] : enter(dir, report)) {
        const path = childOf(dir, entry.name);
        const isChanged = () => {
          const found = lookUp(root, path);
          return typeof found !== 'string' && found.ctimeMs >= sinceMs - CLOCK_SLACK_MS;
        };
        if (entry.isDirectory()) queue.push(path);
        else if (report === 'all' || (report === 'changed' && isChanged())) listener.touched(join(root, path));
      }
    }
  }

  /** The watch comes before the listing, so that nothing falls between the two. */
  function enter(dir: string, report: Report): Dirent[] {
    const found = lookUp(root, dir);
    if (!isDir(found)) return [];
    if (dirs.get(dir)?.identity === identityOf(found)) {
      if (report !== 'changed') return [];
    } else {
      forget(dir);
      if (dirs.size >= MAX_DIRS) return [];
      const watcher = WATCHES_WHOLE_TREES ? undefined : startWatcher(dir, false);
      if (!watcher && !WATCHES_WHOLE_TREES) return [];
      dirs.set(dir, { identity: identityOf(found), watcher, children: new Set() });
      if (dir !== '') dirs.get(parentOf(dir))?.children.add(dir);
    }
    const entries = readEntries(join(root, dir));
    const names = entries.map(({ name }) => name);
    if (!scope.isLeftOut(dir, names)) return entries;
    forget(dir);
    return [];
  }

  function rescan(): void {
    if (isRescanDue) return;
    isRescanDue = true;
    const caughtUp = listener.lostTrack();
    const start = () => {
      isRescanDue = false;
      return walk('', 'changed');
    };
    track(sleep(RESCAN_DELAY_MS).then(start).then(caughtUp));
  }

  rescans.add(rescan);
  const wholeTree = WATCHES_WHOLE_TREES ? startWatcher('', true) : undefined;
  if (!WATCHES_WHOLE_TREES) await walk('', 'none');
  return {
    async settle() {
      // Between these two, the event loop reads what is waiting.
      await nextTurn();
      await nextTurn();
      await Promise.all(walks);
    },
    close() {
      isClosed = true;
      rescans.delete(rescan);
      wholeTree?.close();
      for (const { watcher } of dirs.values()) watcher?.close();
      dirs.clear();
    },
  };
}

function readEntries(dir: string): Dirent[] {
  try {
    return readdirSync(dir, { withFileTypes: true });
  } catch {
    return []; // The directories in it stay unwatched, so their files count as unknown.
  }
}
