import { randomBytes, randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { type DshHost, ignoring } from '@dsh-gangway/dsh-host';
import { oneLine } from '@dsh-gangway/text';
import { pathKey, readStates, removeState, writeState } from '@dsh-gangway/store';
import type { Context } from '../context.ts';
import type { Input } from '../definitions.ts';
import type { Connection } from '../host/connection.ts';
import { asRefusal, type Fields, Refusal } from '../refusal.ts';
import { claimWorkspace, releaseWorkspace } from '../task/claims.ts';
import { asOnlyWriter, isBeingWritten } from '../task/locks.ts';
import { findTask, requireDirectory, saveTask, type TaskRecord } from '../task/records.ts';
import type { Extras } from '../task/render.ts';
import { planRoute } from '../task/routing.ts';
import { READ_ONLY_PRESET, requireReadOnlyPreset } from '../task/sandbox.ts';
import { type Message, sendPrompt } from '../task/send.ts';
import { answerOf } from './wait.ts';

const TITLE_LENGTH = 72;
/** A session that was refused so would be refused again, each time that it is reused. */
const UNFIT_SESSION = new Set(['resolved_preset_mismatch', 'agent_preset_conflict', 'session_conflict']);

interface Plan {
  readonly connection: Connection;
  readonly task: Omit<TaskRecord, 'taskId' | 'sessionId'>;
  readonly message: Message;
  readonly title: string;
  readonly preset?: string;
  /** Equal for two calls that would set a session up alike. */
  readonly recipe: string;
}

/**
 * DSH cannot delete a session, and a server can be killed between creating one and prompting it. Such a session is
 * listed here until its prompt is in, and the next call with the same recipe uses it instead of making another.
 */
const unpromptedDir = (home: string) => join(home, 'dsh', 'unprompted');
const unpromptedPath = (home: string, taskId: string) => join(unpromptedDir(home), `${taskId}.json`);

export async function delegate(context: Context, input: Input<'dsh_delegate'>): Promise<string> {
  const started = await context.finishing(start(context, input)).catch((error: unknown) => {
    throw asRefusal(error, { prompt: 'not_sent' });
  });
  return answerOf(context, started.taskId, input.waitSeconds, started);
}

/** Everything that can be refused is checked here, before anything exists on the Host. */
async function makePlan(context: Context, input: Input<'dsh_delegate'>): Promise<Plan> {
  const { prompt, selectionReason, workspaceMode: mode = 'exclusive-write' } = input;
  const cwd = requireDirectory(input.cwd);
  const connection = await context.connect();
  const { host, hostHome, origin } = connection;
  const preset = input.agentPreset || (mode === 'read-only' ? READ_ONLY_PRESET : context.settings.preset);
  if (mode === 'read-only') requireReadOnlyPreset(preset, 'Leave agentPreset out.');
  const [route] = await Promise.all([planRoute(context.home, host, input), preset && requirePreset(host, preset)]);
  const requestId = randomUUID();
  const firstLine = /.*/.exec(prompt.trimStart())?.[0];
  return {
    connection,
    preset,
    task: { cwd, mode, createdAt: Date.now(), hostHome, origin, requestId },
    message: { requestId, prompt, route, selectionReason },
    title: input.title?.trim() || oneLine(`${context.call.client?.name ?? 'Gangway'}: ${firstLine}`, TITLE_LENGTH),
    recipe: pathKey(JSON.stringify([hostHome, cwd, mode, preset, route])),
  };
}

async function requirePreset(host: DshHost, id: string): Promise<void> {
  const presets = await host.presets();
  const preset = presets.find((it) => it.id === id);
  if (!preset) {
    throw new Refusal(
      'preset_not_found',
      `DSH has no preset ${JSON.stringify(id)}. It has: ${presets.map((it) => it.id).join(', ')}.`,
    );
  }
  if (preset.broken)
    throw new Refusal('preset_broken', `The preset ${id} is broken (${oneLine(preset.broken, 300)}). Use another.`);
}

async function start(context: Context, input: Input<'dsh_delegate'>): Promise<Extras & { taskId: string }> {
  const { home } = context;
  const plan = await makePlan(context, input);
  context.call.signal.throwIfAborted();
  for (const { taskId, recipe } of readStates<{ taskId: string; recipe: string }>(unpromptedDir(home))) {
    if (recipe !== plan.recipe || isBeingWritten(home, taskId)) continue;
    const started = await asOnlyWriter(home, taskId, async () => {
      const sessionId = findTask(home, taskId)?.sessionId ?? taskId;
      if (await isUnprompted(plan.connection.host, sessionId)) return begin(context, plan, taskId, sessionId);
      removeState(unpromptedPath(home, taskId));
    });
    if (started) return started;
  }
  const taskId = `dsh_${randomBytes(6).toString('hex')}`;
  return asOnlyWriter(home, taskId, () => begin(context, plan, taskId, taskId));
}

async function isUnprompted(host: DshHost, sessionId: string): Promise<boolean> {
  const page = await host.history(sessionId, { maxMessages: 1 }).catch(ignoring('session-not-found'));
  const isPrompt = (type: string, data: unknown) =>
    type === 'agent/inbox/spliced' && JSON.stringify(data).includes('"rpcId"');
  return !page?.hasMore && !page?.events.some(({ type, data }) => isPrompt(type, data));
}

async function begin(
  context: Context,
  plan: Plan,
  taskId: string,
  wantedId: string,
): Promise<Extras & { taskId: string }> {
  const { home } = context;
  const { connection, preset, recipe } = plan;
  let record: TaskRecord = { ...plan.task, taskId, sessionId: wantedId };
  const yielded = await claimWorkspace(context, record, () => {
    writeState(unpromptedPath(home, taskId), { taskId, recipe });
    saveTask(home, record);
  });
  const created: Fields = {};
  try {
    // Naming the session costs DSH a scan of its logs, but only then can it be found if we die before the reply.
    const { sessionId, agentPreset } = await connection.host.createSession({
      sessionId: wantedId,
      cwd: record.cwd,
      agentPreset: preset,
    });
    if (sessionId !== wantedId) record = saveTask(home, { ...record, sessionId });
    Object.assign(created, { task: taskId, session: sessionId });
    if (preset && agentPreset !== preset) {
      throw new Refusal(
        'resolved_preset_mismatch',
        `DSH made the session with the preset ${agentPreset}, not ${preset}.`,
      );
    }
    // A title set before the first prompt spares DSH a model request for one.
    const [warnings] = await Promise.all([
      connection.host.rename(sessionId, plan.title).then(
        () => [],
        () => ['DSH did not accept the title.'],
      ),
      connection.watch(record),
    ]);
    const { fields, notes = [] } = await sendPrompt(context, connection, record, plan.message);
    removeState(unpromptedPath(home, taskId));
    return {
      taskId,
      fields: { preset: agentPreset, ...fields, yielded: yielded.join(',') },
      notes: [...warnings, ...notes],
    };
  } catch (error) {
    const refusal = asRefusal(error, created);
    if (refusal.fields.prompt !== 'unknown') releaseWorkspace(home, taskId);
    if (UNFIT_SESSION.has(refusal.code)) removeState(unpromptedPath(home, taskId));
    throw refusal;
  }
}
