// Which files an agent's edit tools alone wrote. The user may be editing at the same time, even the same file.
import { setTimeout as sleep } from 'node:timers/promises';
import { lookUp } from './disk.ts';
import {
  type FileHistory,
  isExplainedByEdits,
  newHistory,
  noteEdit,
  noteState,
  RESOLUTION_MS,
} from './file-history.ts';
import type { Tree } from './repository.ts';
import { type TreeListener, WATCHES_WHOLE_TREES, watchTree } from './watch-tree.ts';

/** Paths are absolute and real. Give `atMs` only where the agent says when the tool began or ended. */
export interface EditWatch {
  began(path: string, atMs?: number): void;
  /** Only for an edit that succeeded. */
  ended(path: string, atMs?: number): void;
  /** Those of the paths that the edit tools surely wrote alone. Ask after the run's last checkpoint. */
  byAgentAlone(paths: Iterable<string>): Promise<Set<string>>;
  /** Every path that an edit tool wrote, also outside the trees. */
  named(): string[];
  close(): void;
}

const HEARTBEAT_MS = 25;
const EVENT_DELAY_MS = 500;

/** Starts watching. Await it before the run's first checkpoint, so that no later write is missed. */
export async function watchEdits(trees: readonly Tree[]): Promise<EditWatch> {
  const sinceMs = Date.now();
  const histories = new Map<string, FileHistory>();
  /** The times when nobody was looking, and a second write could have hidden a first one. */
  const gaps: { readonly fromMs: number; toMs: number }[] = [];
  let lookedAtMs = sinceMs;

  function beat(): void {
    const now = Date.now();
    if (now - lookedAtMs > RESOLUTION_MS) gaps.push({ fromMs: lookedAtMs, toMs: now });
    lookedAtMs = now;
  }

  /** `isTouched` says that the file is known to have been written, whatever its time. */
  function look(path: string, isTouched: boolean): FileHistory {
    beat();
    const history = histories.get(path) ?? newHistory();
    histories.set(path, history);
    const found = lookUp(path, '');
    const isFresh = typeof found !== 'string' && found.ctimeMs > sinceMs + 1;
    if (isTouched || isFresh || history.writes.length > 0) noteState(history, found);
    return history;
  }

  function isAgents(path: string): boolean {
    const history = look(path, false);
    const isInGap = (atMs: number) =>
      gaps.some(({ fromMs, toMs }) => atMs > fromMs + RESOLUTION_MS && Math.floor(atMs) <= toMs);
    return isExplainedByEdits(history) && !history.writes.some(({ atMs }) => isInGap(atMs));
  }

  const listener: TreeListener = {
    touched(path) {
      look(path, true).isHeard = true;
    },
    lostTrack() {
      const gap = { fromMs: lookedAtMs, toMs: Infinity };
      gaps.push(gap);
      return () => void (gap.toMs = Date.now());
    },
  };
  const heartbeat = setInterval(beat, HEARTBEAT_MS).unref();
  const watches = await Promise.all(trees.map((tree) => watchTree(tree, sinceMs, listener)));
  const named = () => [...histories].flatMap(([path, { edits }]) => (edits.length > 0 ? path : []));

  return {
    began: (path, atMs = -Infinity) => void look(path, false).running.push(atMs),
    ended: (path, atMs) => noteEdit(look(path, true), atMs),
    async byAgentAlone(paths) {
      const edited = [...paths].filter((path) => histories.get(path)?.edits.length);
      if (edited.length === 0) return new Set();
      // macOS and Windows deliver an event a moment after the write.
      const isAwaited = (path: string) => WATCHES_WHOLE_TREES && !histories.get(path)?.isHeard;
      for (let waitedMs = 0; waitedMs < EVENT_DELAY_MS && edited.some(isAwaited); waitedMs += 10) await sleep(10);
      await Promise.all(watches.map((watch) => watch.settle()));
      return new Set(edited.filter(isAgents));
    },
    named,
    close() {
      clearInterval(heartbeat);
      for (const watch of watches) watch.close();
    },
  };
}
