/** The status of every project, as one session sees it. */
import { homedir } from 'node:os';
import { relative, sep } from 'node:path';
import { isInside } from '@dsh-gangway/store/status';
import type { View } from '../wire.ts';
import type { Project } from './feed.ts';
import { groupByProject } from './projects.ts';
import type { SessionFacts } from './session.ts';

export const unusedProject = (path: string): Project => ({
  path,
  state: 'idle',
  running: 0,
  trail: [],
  activities: [],
});

export function viewFor(directories: readonly Project[], { cwd, isAgyFirst, bar, workspace }: SessionFacts): View {
  const known = groupByProject(directories, cwd);
  const here = cwd ? [known.find(({ path }) => path === cwd) ?? unusedProject(cwd)] : [];
  const others = known.filter(({ path }) => path !== cwd);
  // By path, or two busy projects would swap places at every step.
  const lit = others.filter(({ state }) => state !== 'idle').sort((a, b) => a.path.localeCompare(b.path));
  const all: Project[] = [...here, ...lit, ...others.filter(({ state }) => state === 'idle')];
  const paths = all.map(({ path }) => path);
  const projects = all.map((project) => ({
    ...project,
    name: distinctName(project.path, paths),
    shownPath: withTilde(project.path),
    isOwn: cwd !== undefined && isInside(cwd, project.path),
    bar: workspace && !isInside(workspace, project.path) ? ('outside' as const) : bar,
  }));
  return { projects, isAgyFirst };
}

function distinctName(path: string, paths: readonly string[]): string {
  const segments = path.split(sep);
  for (let count = 1; count < segments.length; count++) {
    const name = segments.slice(-count).join(sep);
    if (name && !paths.some((other) => other !== path && other.endsWith(sep + name))) return name;
  }
  return path;
}

function withTilde(path: string): string {
  const home = homedir();
  return path !== home && isInside(home, path) ? `~${sep}${relative(home, path)}` : path;
}
