/**
 * DSH cannot delete a session, and a server can be killed between creating one and prompting it. So a task is noted
 * here until its prompt is in, and the next call that would set a session up alike takes that task over.
 */
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type DshHost, decodeEvent, type Fact, ignoring } from '@dsh-gangway/dsh-host';
import { readStates, removeState, stateKind, writeState } from '@dsh-gangway/store';
import * as v from 'valibot';
import { isBeingWritten } from './locks.ts';
import { readTasks, type TaskRecord } from './records.ts';

/** How long after a task began DSH can have made its session, and how long a retry waits for it to appear. */
const MADE_WITHIN_MS = 10_000;
const AWAITED_MS = 5000;
const POLL_MS = 100;
/** DSH lists a session of DSH Web a moment before it has saved its place in the workspace. */
const GROUPING_MS = 2000;

interface UnpromptedTask {
  readonly taskId: string;
  /** A digest of the directory, mode, preset and model: equal for two calls that would set a session up alike. */
  readonly recipe: string;
}

const UNPROMPTED = stateKind<UnpromptedTask>(1, v.object({ taskId: v.string(), recipe: v.string() }));

const notesDir = (home: string) => join(home, 'dsh', 'unprompted');
const notePath = (home: string, taskId: string) => join(notesDir(home), `${taskId}.json`);

export const unpromptedTasks = (home: string) => readStates(UNPROMPTED, notesDir(home));
export const noteUnprompted = (home: string, note: UnpromptedTask) =>
  writeState(UNPROMPTED, notePath(home, note.taskId), note);
export const forgetUnprompted = (home: string, taskId: string) => removeState(notePath(home, taskId));

export async function wasPrompted(host: DshHost, sessionId: string): Promise<boolean> {
  const page = await host.history(sessionId, { maxMessages: 1 }).catch(ignoring('session-not-found'));
  const queuesPrompt = (fact?: Fact) => fact?.kind === 'queue-change' && fact.items.some(({ isPrompt }) => isPrompt);
  return Boolean(page?.hasMore || page?.events.map(decodeEvent).some(queuesPrompt));
}

/**
 * The session that DSH made for a task whose server never heard the reply, or `contested` while one that fits could
 * be another call's. In any doubt there is none: a blank session that stays behind is hidden, and harms nobody.
 * Naming each session ourselves would spare this search, but DSH checks a given name against every log that it has.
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
    const candidates = await unownedBlanks(host, task, wanted);
    // In this order: a call that was starting is either still at it, or has recorded its session.
    const contested = unpromptedTasks(home).some(
      ({ taskId }) => taskId !== task.taskId && isBeingWritten(home, taskId),
    );
    const taken = new Set(readTasks(home).map(({ sessionId }) => sessionId));
    const [sessionId, ...others] = candidates.filter((id) => !taken.has(id));
    if (sessionId && contested) return { contested };
    if (sessionId) return others.length === 0 ? { sessionId } : {};
    if (performance.now() > deadline) return {};
    await sleep(POLL_MS);
  }
}

/** A person's sessions are made in a workspace, in DSH Web and from a phone alike. Ours join none. */
async function unownedBlanks(host: DshHost, { cwd, createdAt }: TaskRecord, preset?: string): Promise<string[]> {
  const blanks = (await host.listSessions())
    .filter((it) => it.blank && !it.title && !it.parentSessionId && it.cwd === cwd && it.agentPreset === preset)
    .filter(({ updatedAt }) => updatedAt >= createdAt && updatedAt < createdAt + MADE_WITHIN_MS);
  if (blanks.length === 0) return [];
  let workspaces = await host.workspaces();
  if (workspaces.items.some(({ path }) => path === cwd)) {
    await sleep(GROUPING_MS);
    workspaces = await host.workspaces();
  }
  const theirs = new Set([...workspaces.archivedSessionIds, ...workspaces.items.flatMap((it) => it.sessionIds)]);
  return blanks.map(({ sessionId }) => sessionId).filter((sessionId) => !theirs.has(sessionId));
}
