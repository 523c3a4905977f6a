/** Decides what the tree should hold: the project, the neighbours that it depends on, and where each link points. */
import { statSync } from 'node:fs';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import { isInside } from '@dsh-gangway/store';
import { type Entry, entryOf, lookThroughLinks } from './entry.ts';
import { pathInTree } from './layout.ts';
import { MAX_NEIGHBOUR_BYTES, refuseIfTooLarge } from './limits.ts';
import { destinationOf, isWritableData, neighbourFor, pathsNamedIn, staysInside } from './references.ts';
import { type Scan, type ScanRules, scan } from './scan.ts';
import { covers, only, type Scope, within } from './scope.ts';

export interface Plan {
  readonly tree: Entry;
  readonly neighbours: readonly string[];
  /** The `.git` directories of the project itself. */
  readonly repositories: readonly string[];
  /** Where links lead in the tree. Only for a scope of chosen paths. */
  readonly linked: readonly string[];
}

export async function planCopy(scope: Scope, rules: ScanRules): Promise<Plan> {
  const { layout, pace, warn } = rules;
  const { root, parent, base } = layout;
  const project = await scan(entryOf(base, root, statSync(root)), within(scope, base), rules);
  const tree: Entry = { ...project.top, name: '', from: parent, mode: 0o700, children: [project.top] };
  refuseIfTooLarge(tree, layout);

  const scans = [project];
  const tried = new Set<string>();
  const neighbours: string[] = [];
  const linked: string[] = [];
  const listsLinks = within(scope, '') === false;

  /** Whether the tree holds this path, once its neighbour has been added if it can be. */
  async function include(path: string, namedAbsolutely: boolean): Promise<boolean> {
    const isHeld = () => isInside(parent, path) && covers(only(neighbours), pathInTree(layout, path));
    if (isInside(root, path) || isHeld()) return true;
    const neighbour = neighbourFor(layout, path, namedAbsolutely);
    if (neighbour === undefined || tried.has(neighbour)) return false;
    tried.add(neighbour);
    const found = await scanNeighbour(neighbour, scope, rules);
    if (!found) return false;
    graft(tree, neighbour.split('/'), found.top);
    scans.push(found);
    neighbours.push(neighbour);
    return true;
  }

  for (const { links, manifests } of scans) {
    for (const manifest of manifests) {
      if (pace.due()) await pace.rest();
      for (const path of pathsNamedIn(layout, manifest))
        if (!(await include(path, false))) warn('DEPENDENCY_MISSING', path);
    }
    for (const { path, entry } of links) {
      if (pace.due()) await pace.rest();
      const { link, from } = entry;
      if (!link || (!listsLinks && staysInside(path, link.text))) continue;
      const destination = destinationOf(layout, from, link.text);
      const isHeld = await include(destination, isAbsolute(link.text));
      if (isHeld) linked.push(pathInTree(layout, destination));
      else if (destination !== parent && isWritableData(destination)) warn('LINK_LEADS_OUT', from);
      const target =
        isHeld || destination === parent ? join(layout.tree, pathInTree(layout, destination)) : destination;
      if (resolve(dirname(join(layout.tree, path)), link.text) !== target) link.target = target;
    }
  }
  return { tree, neighbours, repositories: project.repositories, linked };
}

/** Undefined if it is too large, or the user has excluded it. */
async function scanNeighbour(path: string, scope: Scope, rules: ScanRules): Promise<Scan | undefined> {
  const from = join(rules.layout.parent, path);
  const stats = lookThroughLinks(from);
  if (!stats || rules.isExcluded?.(path) || rules.layout.own.includes(from)) return undefined;
  const top = entryOf(path.slice(path.lastIndexOf('/') + 1), from, stats);
  const found = top.children
    ? await scan(top, within(scope, path), { ...rules, maxBytes: MAX_NEIGHBOUR_BYTES })
    : { top, links: [], manifests: [], repositories: [] };
  return top.bytes > MAX_NEIGHBOUR_BYTES ? undefined : found;
}

/** Adds an entry at a path, with the directories that lead to it. */
function graft(dir: Entry, [name = '', ...rest]: readonly string[], entry: Entry): void {
  const present = dir.children?.find((child) => child.name === name);
  const child =
    rest.length === 0 ? entry : (present ?? { ...dir, name, from: join(dir.from, name), bytes: 0, children: [] });
  if (rest.length > 0) graft(child, rest, entry);
  dir.children = [...(dir.children ?? []).filter((each) => each !== present), child];
  dir.bytes += entry.bytes;
}
