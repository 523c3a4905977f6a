/**
 * DSH cannot delete a session, and a server can be killed between creating one and prompting it. So a task is noted
 * here until its prompt is in, and the next call that would set a session up alike takes that task over.
 */
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type DshHost, ignoring } from '@dsh-gangway/dsh-host';
import { readStates, removeState, writeState } from '@dsh-gangway/store';
import { isBeingWritten } from './locks.ts';
import { readTasks, type TaskRecord } from './records.ts';

/** How long after a task began DSH can have made its session, and how long a retry waits for it to appear. */
const MADE_WITHIN_MS = 60_000;
const AWAITED_MS = 5000;
const POLL_MS = 100;

interface Note {
  readonly taskId: string;
  /** Equal for two calls that would set a session up alike. */
  readonly recipe: string;
}

const notesDir = (home: string) => join(home, 'dsh', 'unprompted');
const notePath = (home: string, taskId: string) => join(notesDir(home), `${taskId}.json`);

export const unpromptedTasks = (home: string) => readStates<Note>(notesDir(home));
export const noteUnprompted = (home: string, note: Note) => writeState(notePath(home, note.taskId), note);
export const forgetUnprompted = (home: string, taskId: string) => removeState(notePath(home, taskId));

export async function wasPrompted(host: DshHost, sessionId: string): Promise<boolean> {
  const page = await host.history(sessionId, { maxMessages: 1 }).catch(ignoring('session-not-found'));
  const isPrompt = (type: string, data: unknown) =>
    type === 'agent/inbox/spliced' && JSON.stringify(data).includes('"rpcId"');
  return Boolean(page?.hasMore || page?.events.some(({ type, data }) => isPrompt(type, data)));
}

/**
 * The session that DSH made for a task whose server never heard the reply, or `contested` while one that fits could
 * be another call's. Naming each session ourselves would spare this search, but DSH checks a given name against
 * every log that it has, and that for every task.
 */
export async function findLostSession(
  home: string,
  host: DshHost,
  task: TaskRecord,
  preset: string | undefined,
): Promise<{ sessionId?: string; contested?: boolean }> {
  const wanted = preset ?? (await host.presets()).find(({ isDefault }) => isDefault)?.id;
  const deadline = performance.now() + Math.min(task.createdAt + AWAITED_MS - Date.now(), AWAITED_MS);
  for (;;) {
    const blanks = (await host.listSessions())
      .filter((it) => it.blank && !it.title && !it.parentSessionId && it.cwd === task.cwd && it.agentPreset === wanted)
      .filter(({ updatedAt }) => updatedAt >= task.createdAt && updatedAt < task.createdAt + MADE_WITHIN_MS);
    // DSH Web makes its sessions in a workspace, and ours join none.
    const theirs = (await host.workspaces()).items.flatMap(({ sessionIds }) => sessionIds);
    // In this order: a call that was starting is either still at it, or has recorded its session.
    const contested = unpromptedTasks(home).some(
      ({ taskId }) => taskId !== task.taskId && isBeingWritten(home, taskId),
    );
    const taken = new Set([...theirs, ...readTasks(home).map(({ sessionId }) => sessionId)]);
    const lost = blanks.find(({ sessionId }) => !taken.has(sessionId));
    if (lost) return contested ? { contested } : { sessionId: lost.sessionId };
    if (performance.now() > deadline) return {};
    await sleep(POLL_MS);
  }
}
