/** Lists what one directory on the project's side holds. It reads no file's content. */
import { readlinkSync, type Stats } from 'node:fs';
import { sep } from 'node:path';
import { decodePath, digest, ifPresent, nativePath, type Pace, readDirectory, UNSETTLED } from '@dsh-gangway/system';
import { addChild, type Entry, entryOf, look } from './entry.ts';
import type { Warn } from './errors.ts';
import { scanRepository } from './git-dir.ts';
import type { Layout } from './layout.ts';
import { type Scope, within } from './scope.ts';
import { isInstalled, isRelocated, isStaleCache, type Zone, zoneOf } from './zones.ts';

export interface ScanRules {
  readonly layout: Layout;
  readonly pace: Pace;
  readonly warn: Warn;
  readonly maxBytes: number;
  /** A directory's path ends in `/`. */
  readonly isExcluded?: ((path: string) => boolean) | undefined;
  /** Whether this is one of the agent's instructions or settings. */
  readonly isRule: (name: string, path: string) => boolean;
}

export interface Scan {
  /** Over `maxBytes`, it may be incomplete. */
  readonly top: Entry;
  readonly links: { readonly path: string; readonly entry: Entry }[];
  /** The absolute paths of files that declare dependencies. */
  readonly manifests: string[];
  /** The paths of `.git` directories. */
  readonly repositories: string[];
}

const MANIFEST =
  /^(package\.json|pnpm-workspace\.yaml|[tj]sconfig.*\.json|deno\.jsonc?|pyproject\.toml|requirements.*\.txt|Pipfile|Cargo\.toml|go\.(mod|work)|Gemfile|composer\.json|pubspec\.yaml|mix\.exs|Package\.swift|CMakeLists\.txt|pom\.xml|settings\.gradle(\.kts)?|.*\.[cf]sproj)$/;
const MAX_RELOCATED_BYTES = 32 * 2 ** 20;
/** Past the limit, the scan goes on only this long, to find what is largest. */
const OVERTIME_MS = 1000;

export async function scan(top: Entry, scope: Scope, rules: ScanRules): Promise<Scan> {
  const { layout, pace, warn, maxBytes, isExcluded, isRule } = rules;
  const found: Scan = { top, links: [], manifests: [], repositories: [] };
  let bytes = 0;
  let stopAt = Infinity;

  async function scanDir(dir: Entry, dirPath: string, scope: Scope, outer: Zone): Promise<void> {
    const names = ifPresent(() => readDirectory(dir.from));
    if (!names) return look(dir.from) && warn('UNREADABLE', dir.from);
    const zone = zoneOf(outer, dir.name, names);
    const prefix = dir.from.endsWith(sep) ? dir.from : dir.from + sep;
    for (const name of names) {
      if (pace.due()) await pace.rest();
      if (bytes > maxBytes) stopAt = Math.min(stopAt, performance.now() + OVERTIME_MS);
      if (bytes > maxBytes && performance.now() > stopAt) return;
      const inner = within(scope, name);
      const from = prefix + name;
      const path = `${dirPath}/${name}`;
      const stats = inner === false || isStaleCache(name) ? undefined : look(from);
      if (!stats || isExcluded?.(stats.isDirectory() ? `${path}/` : path)) continue;

      const repository = name === '.git' ? await scanRepository(from, layout.root, inner, pace) : undefined;
      const ownZone = !isInstalled(zone) && isRule(name, path) ? 'rules' : zone;
      const entry = repository ?? examine(name, from, stats, ownZone);
      if (!entry) continue;
      bytes += entry.bytes;
      if (repository) found.repositories.push(path);
      else if (entry.children) await scanDir(entry, path, inner, ownZone);
      else if (entry.link) found.links.push({ path, entry });
      else if (!isInstalled(zone) && MANIFEST.test(name)) found.manifests.push(from);
      addChild(dir, entry);
    }
  }

  /** Undefined for what is not copied, such as a socket or a pipe. */
  function examine(name: string, from: string, stats: Stats, zone: Zone): Entry | undefined {
    const entry = entryOf(name, from, stats);
    if (stats.isDirectory()) return layout.own.includes(from) ? undefined : entry;
    if (stats.isSymbolicLink()) {
      const text = readLink(from);
      if (text !== undefined) entry.link = { text, target: text };
      return entry.link && entry;
    }
    entry.relocate = stats.size <= MAX_RELOCATED_BYTES && isRelocated(zone, name);
    // With pnpm and uv, an install in any other project adds a link to the same file, which moves its change time.
    if (stats.nlink > 1 && isInstalled(zone) && entry.version !== UNSETTLED)
      entry.version = digest(stats.mode, stats.mtimeMs, stats.size, stats.ino);
    return stats.isFile() ? entry : undefined;
  }

  await scanDir(top, top.name, scope, 'source');
  return found;
}

export function readLink(path: string): string | undefined {
  return ifPresent(() => decodePath(readlinkSync(nativePath(path), 'buffer')));
}
