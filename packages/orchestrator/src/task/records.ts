/** What Gangway keeps about a task. What it said and did is in DSH's log, and what it changed is in the history. */
import { realpathSync, statSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import {
  inspectState,
  listStates,
  readStates,
  requireState,
  type StateReading,
  stateKind,
  writeState,
} from '@dsh-gangway/store';
import * as v from 'valibot';
import { Refusal } from '../refusal.ts';

const TASK_ID = /^dsh_[a-f0-9]{12}$/;

export type WorkspaceMode = 'exclusive-write' | 'read-only';

export interface TaskRecord {
  readonly taskId: string;
  /** The task's own id, which names no session, until DSH has told us the session's. */
  readonly sessionId: string;
  /** A real path. */
  readonly cwd: string;
  readonly mode: WorkspaceMode;
  /** The session's agent preset, once DSH has told us. */
  readonly preset?: string;
  readonly createdAt: number;
  /** Tells the task's Host from another. The origin cannot, since ports change. */
  readonly hostHome?: string;
  readonly origin: string;
  /** Our last prompt, noted before it is sent. */
  readonly requestId?: string;
  /** Its latest run in the history, and the command that is to prove that run's work. */
  readonly run?: { readonly id: string; readonly check?: string; readonly launcher?: readonly string[] };
}

const TASK = stateKind<TaskRecord>(
  1,
  v.object({
    taskId: v.pipe(v.string(), v.regex(TASK_ID)),
    sessionId: v.string(),
    cwd: v.string(),
    mode: v.picklist(['exclusive-write', 'read-only']),
    createdAt: v.number(),
    origin: v.string(),
    preset: v.optional(v.string()),
    hostHome: v.optional(v.string()),
    requestId: v.optional(v.string()),
    run: v.optional(
      v.object({ id: v.string(), check: v.optional(v.string()), launcher: v.optional(v.array(v.string())) }),
    ),
  }),
);

const tasksDir = (home: string) => join(home, 'dsh', 'tasks');

export const taskPath = (home: string, taskId: string) => join(tasksDir(home), `${taskId}.json`);

/** Also of the tasks whose records cannot be read. */
export const taskIds = (home: string) => listStates(tasksDir(home));

export function inspectTask(home: string, taskId: string): StateReading<TaskRecord> {
  return TASK_ID.test(taskId) ? inspectState(TASK, taskPath(home, taskId)) : { found: 'missing' };
}

/** Undefined only if there is no such task. Throws for a record that is damaged or from a later Gangway. */
export function findTask(home: string, taskId: string): TaskRecord | undefined {
  return TASK_ID.test(taskId) ? requireState(TASK, taskPath(home, taskId)) : undefined;
}

export function readTask(home: string, taskId: string): TaskRecord {
  const record = findTask(home, taskId);
  if (record) return record;
  throw new Refusal(
    'task_not_found',
    `There is no task ${JSON.stringify(taskId.slice(0, 80))}. dsh_list shows the tasks.`,
  );
}

/** Those that can be read, newest first. */
export function readTasks(home: string): TaskRecord[] {
  return readStates(TASK, tasksDir(home)).sort((a, b) => b.createdAt - a.createdAt);
}

export function saveTask(home: string, record: TaskRecord): TaskRecord {
  writeState(TASK, taskPath(home, record.taskId), record);
  return record;
}

/** The real path of an existing absolute directory. */
export function realDirectory(path: string | undefined): string | undefined {
  try {
    return path && isAbsolute(path) && statSync(path).isDirectory() ? realpathSync.native(path) : undefined;
  } catch {
    return undefined;
  }
}

export function requireDirectory(path: string): string {
  const real = realDirectory(path);
  if (real) return real;
  throw new Refusal(
    'invalid_cwd',
    `cwd must be an existing directory, by its absolute path; ${JSON.stringify(path)} is not.`,
    { parameter: 'cwd' },
  );
}
