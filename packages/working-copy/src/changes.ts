/** What a run did to the parts of a copy that checkpoints do not cover. */
import { ifPresent, type Pace, readDirectory } from '@dsh-gangway/system';
import { look } from './entry.ts';
import type { Layout } from './layout.ts';
import { type Records, stampInCopy } from './records.ts';

/** Picks from paths, which are relative to the copy's root, those that no checkpoint covers. */
export type FindUncovered = (paths: string[]) => Promise<readonly string[]>;

/** The outermost uncovered paths in which something was added, changed or removed since the copy was filled. */
export async function findUncoveredChanges(
  { tree, base }: Layout,
  records: Records,
  findUncovered: FindUncovered,
  pace: Pace,
): Promise<string[]> {
  const top = await changesIn(tree, records, pace);
  const found = [...top.keys()].filter((name) => name !== base);
  // Going down level by level, nobody is asked about the thousands of files of an install.
  for (let level = [...(top.get(base) ?? [])]; level.length > 0; ) {
    const uncovered = new Set(await findUncovered(level.map(([path]) => path)));
    for (const [path] of level) if (uncovered.has(path)) found.push(`${base}/${path}`);
    level = level
      .filter(([path]) => !uncovered.has(path))
      .flatMap(([path, below]) => [...below].map(([name, deeper]): [string, Changes] => [`${path}/${name}`, deeper]));
  }
  return found.sort();
}

/** The names in a directory that differ or hold differences. */
type Changes = Map<string, Changes>;

async function changesIn(dir: string, records: Records, pace: Pace): Promise<Changes> {
  const changes: Changes = new Map();
  for (const name of new Set([...(ifPresent(() => readDirectory(dir)) ?? []), ...records.keys()])) {
    if (pace.due()) await pace.rest();
    if (name === '.git') continue;
    const record = records.get(name);
    const stats = look(`${dir}/${name}`);
    if (stats?.isDirectory()) {
      const below = await changesIn(`${dir}/${name}`, record instanceof Map ? record : new Map(), pace);
      if (below.size > 0 || !(record instanceof Map)) changes.set(name, below);
    } else if (!stats || record instanceof Map || record?.stamp !== stampInCopy(stats)) changes.set(name, new Map());
  }
  return changes;
}
