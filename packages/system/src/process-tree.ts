import { randomUUID } from 'node:crypto';
import type { Child, TreeSpec } from './child.ts';
import { startGuarded } from './guarded-child.ts';
import { startRelayed } from './relayed-child.ts';
import type { TreeNote } from './tree-members.ts';

/** A child and all its descendants, which end together, and at the latest when this process does. */
export interface ProcessTree extends Omit<Child, 'note'> {
  /** After this process's death the tree is gone once all of these are. The last is the watchdog. */
  readonly pids: readonly number[];
}

const living = new Set<Child>();

export function startTree(spec: TreeSpec, platform = process.platform): ProcessTree {
  const planned = { marker: randomUUID(), startedAt: Date.now(), dir: spec.dir };
  const { child, pids } = (platform === 'win32' ? startRelayed : startGuarded)(spec, planned);
  living.add(child);
  let ending: Promise<void> | undefined;
  return {
    pids: pids.filter((pid) => pid !== undefined),
    exited: child.exited,
    write: child.write,
    keepHostAlive: (keep) => child.keepHostAlive(keep || ending !== undefined),
    end: () => (ending ??= child.end().finally(() => living.delete(child))),
  };
}

/** What another process needs in order to end this one's trees, should it die together with its watchdog. */
export function listTrees(): TreeNote[] {
  return [...living].map(({ note }) => note);
}
