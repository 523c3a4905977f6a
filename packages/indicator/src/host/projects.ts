/** The store knows the directories of runs. A person thinks of projects, and a subfolder belongs to one. */
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { isInside } from '@dsh-gangway/store/status';
import type { Project } from './feed.ts';

const LIVE_STATES = ['fallback', 'running', 'queued'];

/** The nearest repository or session's directory around `dir`, short of the home directory. Else `dir` itself. */
export function projectOf(dir: string, sessionDir: string | undefined): string {
  for (let each = dir; !isInside(each, homedir()) && each !== dirname(each); each = dirname(each)) {
    if (each === sessionDir || existsSync(join(each, '.git'))) return each;
  }
  return dir;
}

/** Keeps the order in which each project first appears. */
export function groupByProject(directories: readonly Project[], sessionDir: string | undefined): Project[] {
  const byPath = new Map<string, Project>();
  for (const directory of directories) {
    const path = projectOf(directory.path, sessionDir);
    const known = byPath.get(path);
    byPath.set(path, { ...(known ? combine(known, directory) : directory), path });
  }
  return [...byPath.values()].map((project) => ({
    ...project,
    activities: project.activities.toSorted(
      (a, b) => a.startedAt.localeCompare(b.startedAt) || a.id.localeCompare(b.id),
    ),
  }));
}

/** What is under way decides the state, and otherwise the later ending does. */
function combine(a: Project, b: Project): Project {
  const last = (a.endedAt ?? '') >= (b.endedAt ?? '') ? a : b;
  const live = [a, b].filter(({ activities }) => activities.length > 0);
  const [lead = last] = live.sort((x, y) => LIVE_STATES.indexOf(x.state) - LIVE_STATES.indexOf(y.state));
  return {
    ...lead,
    lastStatus: last.lastStatus,
    endedAt: last.endedAt,
    running: a.running + b.running,
    activities: [...a.activities, ...b.activities],
  };
}
