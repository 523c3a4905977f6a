/** Which rows of the process table belong to a tree that we started. */
import type { ProcessIdentity } from './identity.ts';
import type { ProcessRow } from './process-table.ts';

/** Set for everything that we start. It finds descendants that left their group, and stops runs inside runs. */
export const TREE_VARIABLE = 'GANGWAY_TREE';

/** What it takes to find a process tree again, also from another process. */
export interface TreeNote {
  readonly marker: string;
  /** The time just before the root was started. */
  readonly startedAt: number;
  /** It leads a process group of its own. */
  readonly root?: ProcessIdentity;
  /** A private directory that goes with the tree. */
  readonly dir?: string;
}

interface Search {
  /** The members of an earlier search, which may since have lost their parents. */
  readonly seen?: readonly ProcessRow[];
  /** Nobody has watched the tree for a while, so its root's pid may now name a stranger's group. */
  readonly abandoned?: boolean;
}

/** On Linux and macOS: by the marker, an earlier sighting, the root's group, or a parent that belongs. */
export function membersOf(tree: TreeNote, table: readonly ProcessRow[], { seen = [], abandoned }: Search = {}) {
  const { marker, root } = tree;
  const isCertain = (row: ProcessRow) =>
    [root, ...seen].some((known) => known?.pid === row.pid && known.start === row.start) ||
    row.inherited(`${TREE_VARIABLE}=${marker}`);
  const members = new Set(table.filter(isCertain));
  const group = table.filter((row) => root && row.group === root.pid);
  if (!abandoned || group.some((row) => members.has(row))) for (const row of group) members.add(row);
  for (const member of members) {
    for (const row of table) if (row.parent === member.pid) members.add(row);
  }
  return [...members];
}

/**
 * On Windows: the children of a root that has gone. Others have had its pid before and since, so only those count
 * that were started while the pid was surely the root's. Without start times, none counts while the pid is in use.
 */
export function orphansOf({ root, startedAt }: TreeNote, table: readonly ProcessRow[], aliveAt: number): ProcessRow[] {
  const isInTime = ({ start }: ProcessRow) =>
    Number.isNaN(Number(start))
      ? !table.some(({ pid }) => pid === root?.pid)
      : Number(start) >= startedAt && Number(start) <= aliveAt;
  return table.filter((row) => row.parent === root?.pid && isInTime(row));
}
