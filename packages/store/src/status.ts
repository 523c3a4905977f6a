/** The reading side of live status, across every Gangway process. It loads little, so that it starts fast. */
import { randomUUID } from 'node:crypto';
import { type FSWatcher, mkdirSync, watch } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { isRunning } from '@dsh-gangway/system';
import { ACTIVITY, type Activity, activityPath, cancelPath, readCancelRequest, liveDir } from './activity.ts';
import { bestEffort, removeEventually, removeState } from './files.ts';
import { isInside, pathKey } from './paths.ts';
import { lastSignOfLife } from './signs-of-life.ts';
import { keepNewest, listStates, readState, readStates, stateKind, writeHint, writeState } from './state.ts';

export { saveFeatureReport } from './features.ts';
export { readState, stateKind, writeHint } from './state.ts';
export { gangwayHome, isInside, realPathIfAny } from './paths.ts';

/** How the last activity in a directory ended. */
export interface ProjectRecord {
  readonly project: string;
  readonly trail: readonly string[];
  readonly updatedAt: string;
  readonly lastStatus?: string;
  readonly lastAgent?: string;
  readonly lastConversationId?: string;
  readonly lastSuccessAt?: string;
}

interface Summary {
  /** `ok` and `failed` last for 8 seconds after an ending, and `fallback` for a minute. */
  readonly state: 'idle' | 'queued' | 'running' | 'ok' | 'failed' | 'fallback';
  readonly running: number;
  readonly current?: string;
  readonly trail: readonly string[];
  readonly lastStatus?: string;
  readonly lastConversationId?: string;
  readonly updatedAt?: string;
}

export interface ProjectStatus extends Summary {
  readonly project: string;
  readonly updatedAt: string;
  /** What is under way here, newest first. */
  readonly activities: readonly Omit<Activity, 'holder' | 'said'>[];
}

export interface Status extends Summary {
  /** Newest first. */
  readonly projects: readonly ProjectStatus[];
}

const PROJECTS_KEPT = 200;
const PROJECT = stateKind<ProjectRecord>(
  1,
  v.object({ project: v.string(), trail: v.array(v.string()), updatedAt: v.string() }),
);
const HISTORY_MARK = stateKind(1, v.object({ mark: v.string() }));

const AFTERGLOW_MS = { ok: 8000, failed: 8000, fallback: 60_000 };
const RECHECK_MS = 500;

const projectsDir = (home: string) => join(home, 'projects');
const projectPath = (home: string, project: string) => join(projectsDir(home), `${pathKey(project)}.json`);
const historyMarkPath = (home: string) => join(home, 'cache', 'undo-mark.json');
const newestFirst = (a: { updatedAt: string }, b: { updatedAt: string }) => (a.updatedAt < b.updatedAt ? 1 : -1);

export function readProject(home: string, project: string): ProjectRecord | undefined {
  return readState(PROJECT, projectPath(home, project));
}

export function dropOldProjects(home: string, maxAgeMs: number): void {
  keepNewest(PROJECT, projectsDir(home), { count: PROJECTS_KEPT, maxAgeMs });
}

export const hasDeadActivity = (home: string) => listActivities(home).some(({ holder }) => !isRunning(holder));

/** Includes those whose holder has died. */
export function listActivities(home: string): Activity[] {
  return listStates(liveDir(home)).flatMap((id) => readActivity(home, id) ?? []);
}

export function readActivity(home: string, id: string): Activity | undefined {
  const path = activityPath(home, id);
  const activity = readState(ACTIVITY, path);
  return activity && { ...activity, holder: { ...activity.holder, seenAt: lastSignOfLife(path) } };
}

/** Takes an activity off the live list, and makes it its project's last outcome unless a later one has ended. */
export function endActivity(home: string, activity: Activity, outcome: { status: string; conversationId?: string }) {
  const { id, kind, agent, project, trail, updatedAt } = activity;
  try {
    const last = readProject(home, project);
    if (last && last.updatedAt > updatedAt && !isRunning(activity.holder)) return;
    writeHint(PROJECT, projectPath(home, project), {
      ...last,
      project,
      trail,
      updatedAt,
      lastStatus: outcome.status,
      lastAgent: agent,
      ...(outcome.conversationId && { lastConversationId: outcome.conversationId }),
      ...(kind === 'run' && agent !== 'dsh' && outcome.status === 'SUCCESS' && { lastSuccessAt: updatedAt }),
    });
  } finally {
    removeEventually(activityPath(home, id));
    removeState(cancelPath(home, id));
  }
}

/** An undo, an apply or a drop is no activity, so it leaves a new mark for those who show past runs. */
export function renewHistoryMark(home: string): void {
  bestEffort(() => writeState(HISTORY_MARK, historyMarkPath(home), { mark: randomUUID() }));
}

export function readHistoryMark(home: string): string | undefined {
  return readState(HISTORY_MARK, historyMarkPath(home))?.mark;
}

/** With `cwd`, a real path, only the projects in, or around, that directory. */
export function readStatus(home: string, cwd?: string): Status {
  const wanted = ({ project }: { project: string }) => !cwd || isInside(cwd, project) || isInside(project, cwd);
  // Activities first: one that ends in between is then seen twice, rather than not at all.
  const activities = listActivities(home).filter(wanted).sort(newestFirst);
  const live = activities.filter((activity) => isRunning(activity.holder));
  const records = new Map(readStates(PROJECT, projectsDir(home)).map((record) => [record.project, record]));
  for (const { id, project, trail, updatedAt } of activities.filter((activity) => !live.includes(activity))) {
    const last = records.get(project);
    if (!last || last.updatedAt < updatedAt)
      records.set(project, {
        ...last,
        project,
        trail,
        updatedAt,
        lastStatus: readCancelRequest(home, id) ? 'CANCELLED' : 'ERROR',
      });
  }
  const ended = [...records.values()].filter(wanted).sort(newestFirst);

  const projects = [...new Set([...live, ...ended].map((each) => each.project))].map((project): ProjectStatus => {
    const here = live.filter((activity) => activity.project === project);
    const summary = summarise(here, records.get(project));
    const shown = here.map(({ holder: _holder, said: _said, ...activity }) => activity);
    return { project, ...summary, updatedAt: summary.updatedAt ?? '', activities: shown };
  });
  return { ...summarise(live, ended[0]), projects: projects.sort(newestFirst) };
}

function summarise(live: readonly Activity[], last: ProjectRecord | undefined): Summary {
  const lead = (['fallback', 'running', 'queued'] as const)
    .map((state) => live.find((activity) => activity.state === state))
    .find(Boolean);
  return {
    state: lead?.state ?? afterglow(last),
    running: live.filter(({ id, state }) => state === 'running' && !live.some(({ partOf }) => partOf === id)).length,
    current: lead?.current,
    trail: (lead ?? last)?.trail ?? [],
    lastStatus: last?.lastStatus,
    lastConversationId: last?.lastConversationId,
    updatedAt: (live[0] ?? last)?.updatedAt,
  };
}

function afterglow(last: ProjectRecord | undefined): Summary['state'] {
  if (!last) return 'idle';
  const state = last.lastStatus === 'SUCCESS' ? 'ok' : last.lastStatus === 'FALLBACK_TO_DSH' ? 'fallback' : 'failed';
  return Math.abs(Date.now() - Date.parse(last.updatedAt)) < AFTERGLOW_MS[state] ? state : 'idle';
}

/** Calls back now, and whenever the status differs, until the returned function is called. */
export function watchStatus(home: string, onStatus: (status: Status) => void): () => void {
  let last = '';
  let watcher: FSWatcher | undefined;
  let timer: NodeJS.Timeout | undefined;

  function check(): void {
    watcher ??= watchLiveDir();
    let status: Status;
    try {
      status = readStatus(home);
    } catch {
      // Out of file handles, for the moment.
      return checkIn(RECHECK_MS);
    }
    // A death and the end of an afterglow touch no file, so look again while anything is lit.
    const lit = status.projects.some((project) => project.state !== 'idle');
    checkIn(lit || !watcher ? RECHECK_MS : RECHECK_MS * 20);
    const text = JSON.stringify(status);
    if (text === last) return;
    last = text;
    onStatus(status);
  }

  function checkIn(delayMs: number): void {
    clearTimeout(timer);
    timer = setTimeout(check, delayMs);
  }

  function watchLiveDir(): FSWatcher | undefined {
    const forget = () => {
      watcher?.close();
      watcher = undefined;
    };
    try {
      mkdirSync(liveDir(home), { recursive: true, mode: 0o700 });
      return watch(liveDir(home), (_, name) => {
        if (name === 'live') forget();
        if (!name?.endsWith('.tmp')) checkIn(0);
      }).on('error', forget);
    } catch {
      return undefined;
    }
  }

  check();
  return () => {
    clearTimeout(timer);
    watcher?.close();
  };
}
