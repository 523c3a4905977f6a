/** One watch on the live status for all open pages, and none while no page is open. */
import { type ProjectStatus, readHistoryMark, readProject, watchStatus } from '@dsh-gangway/store/status';
import type { ProjectView } from '../wire.ts';

export type Project = Omit<ProjectView, 'name' | 'shownPath' | 'isOwn' | 'bar'>;

interface Feed {
  /** Newest first. Up to date only while something watches. */
  readonly read: () => readonly Project[];
  readonly historyMark: () => string | undefined;
  readonly watch: (changed: () => void) => () => void;
  readonly stop: () => void;
}

const IDLE_PROJECTS = 30;
const TICK_MS = 1000;

export function followStatus(home: string): Feed {
  const listeners = new Set<() => void>();
  let projects: readonly Project[] = [];
  let stopWatching: (() => void) | undefined;

  function notify(): void {
    for (const listener of listeners) listener();
  }

  function start(): () => void {
    const unwatch = watchStatus(home, (status) => {
      const lit = status.projects.filter(({ state }) => state !== 'idle');
      const idle = status.projects.filter(({ state }) => state === 'idle').slice(0, IDLE_PROJECTS);
      projects = [...lit, ...idle].map((project) => describe(home, project));
      notify();
    });
    // Neither a session's mode nor an undo has an event that reaches us, so each poll looks again on a tick.
    // Stopping only on a tick also carries the watch over the gap between two polls.
    const tick = setInterval(() => (listeners.size > 0 ? notify() : stop()), TICK_MS);
    return () => {
      clearInterval(tick);
      unwatch();
    };
  }

  function stop(): void {
    stopWatching?.();
    stopWatching = undefined;
  }

  return {
    read: () => projects,
    historyMark: () => ifReadable(() => readHistoryMark(home)),
    watch(changed) {
      stopWatching ??= start();
      listeners.add(changed);
      return () => listeners.delete(changed);
    },
    stop,
  };
}

function describe(home: string, status: ProjectStatus): Project {
  const { project: path, state, running, current, trail, lastStatus, updatedAt, activities } = status;
  const last = state === 'idle' ? undefined : ifReadable(() => readProject(home, path));
  const lead = activities.find((activity) => activity.state === state);
  const [endedAt, agent] = lead ? [last?.updatedAt, lead.agent] : [updatedAt, last?.lastAgent];
  return { path, state, running, current, trail, lastStatus, endedAt, agent, activities };
}

/** The watch calls from a timer, where a throw would end DSH. A light can do without these details. */
function ifReadable<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
