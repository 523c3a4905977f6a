import { randomBytes, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { type DshHost, findPreset, hasCode } from '@dsh-gangway/dsh-host';
import { oneLine } from '@dsh-gangway/text';
import { pathKey } from '@dsh-gangway/store';
import { ArgumentError } from '@dsh-gangway/tool-kit';
import type { Context } from '../context.ts';
import type { Input } from '../definitions.ts';
import type { Connection } from '../host/connection.ts';
import { asRefusal, type Fields, Refusal } from '../refusal.ts';
import { openRun } from '../run/open-run.ts';
import { type CheckPlan, planCheck } from '../task/check-plan.ts';
import { releaseWorkspace } from '../task/claims.ts';
import { findLostSession, forgetUnprompted, noteUnprompted, unpromptedTasks, wasPrompted } from '../task/unprompted.ts';
import { asOnlyWriter, isBeingWritten } from '../task/locks.ts';
import { confinementFor, permittedMode } from '../task/permission.ts';
import { inspectTask, requireDirectory, saveTask, type TaskRecord } from '../task/records.ts';
import type { Extras } from '../task/render.ts';
import { planRoute } from '../task/routing.ts';
import { type Confinement, isSandboxedPreset, requireSandboxedPreset, SANDBOXED_PRESET } from '../task/sandbox.ts';
import { type Message, sendPrompt } from '../task/send.ts';
import { waitAndRender } from './wait.ts';

const TITLE_LENGTH = 72;
const NARROWED = 'The task can only read, because your own sandbox does not let you write in its directory.';

interface Plan {
  readonly connection: Connection;
  readonly task: Omit<TaskRecord, 'taskId' | 'sessionId' | 'createdAt'>;
  readonly message: Message;
  readonly check?: CheckPlan;
  readonly title: string;
  readonly preset?: string;
  readonly recipe: string;
}

type Started = Extras & { readonly taskId: string };

export async function delegate(context: Context, input: Input<'dsh_delegate'>): Promise<string> {
  const started = await context.finishBeforeExit(start(context, input)).catch((error: unknown) => {
    throw asRefusal(error, { prompt: 'not_sent' });
  });
  const wasNarrowed = !input.workspaceMode && started.fields?.mode === 'read-only';
  const notes = [...(wasNarrowed ? [NARROWED] : []), ...(started.notes ?? [])];
  return waitAndRender(context, started.taskId, input.waitSeconds, { ...started, notes });
}

/** Everything that can be refused is checked here, before anything exists on the Host. */
async function makePlan(context: Context, input: Input<'dsh_delegate'>): Promise<Plan> {
  const { prompt, selectionReason } = input;
  const { sandbox } = context.call;
  const cwd = requireDirectory(input.cwd ?? (await callersDirectory(context)));
  const mode = permittedMode(sandbox, cwd, input.workspaceMode);
  const check = await planCheck(sandbox, { cwd, mode }, input.check, context.env);
  const confinement = confinementFor(sandbox, mode);
  const connection = await context.connect();
  const { host, hostHome, origin } = connection;
  const [route, preset] = await Promise.all([
    planRoute(context.home, host, input),
    choosePreset(host, input.agentPreset, context.settings.preset, confinement),
  ]);
  const requestId = randomUUID();
  const firstLine = /.*/.exec(prompt.trimStart())?.[0];
  return {
    connection,
    preset,
    check,
    task: { cwd, mode, hostHome, origin, requestId },
    message: { requestId, prompt, route, confinement, selectionReason },
    title: input.title?.trim() || oneLine(`${context.call.client?.name ?? 'Gangway'}: ${firstLine}`, TITLE_LENGTH),
    recipe: pathKey(JSON.stringify([hostHome, cwd, mode, preset, route, confinement])),
  };
}

/** Only a repository's top: a host may have been started anywhere, such as in a system or a program folder. */
async function callersDirectory({ call }: Context): Promise<string> {
  const directory = await call.directory().catch(() => undefined);
  if (directory && existsSync(join(directory, '.git'))) return directory;
  throw new ArgumentError('cwd', 'is missing; give an absolute path.');
}

/** Undefined leaves the choice to DSH. A default that would get past the sandbox gives way to one that does not. */
async function choosePreset(
  host: DshHost,
  named: string | undefined,
  configured: string | undefined,
  confinement: Confinement | undefined,
): Promise<string | undefined> {
  if (named && confinement) requireSandboxedPreset(named, confinement, 'Leave agentPreset out.');
  let id = named ?? configured;
  if (!id && !confinement) return undefined;
  const presets = await host.presets();
  id ??= presets.find(({ isDefault }) => isDefault)?.id;
  const yieldsToStandard = confinement === 'read-only' ? !named : confinement && !isSandboxedPreset(id);
  if (!id || yieldsToStandard) id = SANDBOXED_PRESET;

  const preset = findPreset(presets, id);
  if (preset && !preset.broken) return preset.id;
  if (preset?.broken) {
    throw new Refusal('preset_broken', `The preset ${id} is broken (${oneLine(preset.broken, 300)}). Use another.`, {
      preset: id,
    });
  }
  const known = presets.map((it) => it.id).join(', ');
  throw new Refusal('preset_not_found', `DSH has no preset ${JSON.stringify(id)}. It has: ${known}.`, {
    parameter: 'agentPreset',
  });
}

async function start(context: Context, input: Input<'dsh_delegate'>): Promise<Started> {
  const { home } = context;
  const plan = await makePlan(context, input);
  context.call.signal.throwIfAborted();
  for (const { taskId, recipe } of unpromptedTasks(home)) {
    if (recipe !== plan.recipe || isBeingWritten(home, taskId)) continue;
    const started = await asOnlyWriter(home, taskId, () => takeOver(context, plan, taskId));
    if (started) return started;
  }
  const taskId = `dsh_${randomBytes(6).toString('hex')}`;
  return asOnlyWriter(home, taskId, () => begin(context, plan, taskId));
}

/** Undefined if the task cannot be taken over, or not now. */
async function takeOver(context: Context, plan: Plan, taskId: string): Promise<Started | undefined> {
  const { home } = context;
  const { host } = plan.connection;
  const { found, value: task } = inspectTask(home, taskId);
  if (!task) return found === 'missing' ? begin(context, plan, taskId) : undefined;
  if (task.sessionId === taskId) {
    const { sessionId, contested } = await findLostSession(home, host, task, plan.preset);
    return contested ? undefined : begin(context, plan, taskId, sessionId);
  }
  if (!(await wasPrompted(host, task.sessionId))) return begin(context, plan, taskId, task.sessionId);
  forgetUnprompted(home, taskId);
  return undefined;
}

async function begin(context: Context, plan: Plan, taskId: string, reused?: string): Promise<Started> {
  const { home } = context;
  const { connection, preset, recipe } = plan;
  // What the killed server had claimed for its own prompt.
  releaseWorkspace(home, taskId);
  const run = await openRun(
    context,
    { ...plan.task, createdAt: Date.now(), taskId, sessionId: reused ?? taskId },
    { prompt: plan.message.prompt, check: plan.check, onGranted: () => noteUnprompted(home, { taskId, recipe }) },
  );
  let { record } = run;
  const created: Fields = {};
  try {
    const { sessionId, agentPreset } = await connection.host.createSession({
      sessionId: reused,
      cwd: record.cwd,
      agentPreset: preset,
    });
    record = saveTask(home, { ...record, sessionId, preset: agentPreset });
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
      run.ready(sessionId),
    ]);
    const { fields, notes = [] } = await sendPrompt(context, connection, record, plan.message);
    forgetUnprompted(home, taskId);
    return {
      taskId,
      fields: { cwd: record.cwd, mode: record.mode, preset: agentPreset, ...fields, yielded: run.yielded.join(',') },
      notes: [...warnings, ...notes],
    };
  } catch (error) {
    const refusal = asRefusal(error, created);
    if (refusal.fields.prompt !== 'unknown') releaseWorkspace(home, taskId);
    // Only a lost reply can hide a new session. Taking over one with the wrong preset would only fail again.
    const mayHaveSession = hasCode(error, 'no-reply') || (reused !== undefined && hasCode(error, 'unreachable'));
    const isWorthTakingOver = created.session ? refusal.code !== 'resolved_preset_mismatch' : mayHaveSession;
    if (!isWorthTakingOver) forgetUnprompted(home, taskId);
    throw refusal;
  }
}
