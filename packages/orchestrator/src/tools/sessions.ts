/** Sessions that were begun elsewhere, such as in DSH Web. Neither tool shows any of a conversation. */
import { isTopLevel, type SessionSummary } from '@dsh-gangway/dsh-host';
import { keyValueLine } from '@dsh-gangway/text';
import { pathKey } from '@dsh-gangway/store';
import type { Context } from '../context.ts';
import { DEFAULTS, type Input } from '../definitions.ts';
import { Refusal } from '../refusal.ts';
import { viewTask } from '../run/task-view.ts';
import { claimWorkspace, hasClaim, releaseWorkspace } from '../task/claims.ts';
import { asOnlyWriter } from '../task/locks.ts';
import { permittedMode, requirePermitted } from '../task/permission.ts';
import { findTask, readTasks, realDirectory, requireDirectory, saveTask, type TaskRecord } from '../task/records.ts';
import { stateFields } from '../task/render.ts';
import { confine, ownConfinement, requireCanBeReadOnly } from '../task/sandbox.ts';
import { rowsThatFit } from './rows.ts';

const TITLE_LENGTH = 256;

const cut = (title: string | undefined) => (title ? title.slice(0, TITLE_LENGTH).toWellFormed() : null);
const isRoot = (session: SessionSummary) => isTopLevel(session) && !session.parentSessionId;

function tasksBySession(home: string, hostHome: string | undefined): Map<string, string> {
  const records = readTasks(home).filter((record) => record.hostHome === hostHome);
  return new Map(records.map(({ sessionId, taskId }) => [sessionId, taskId]));
}

export async function findSessions(context: Context, input: Input<'dsh_find_sessions'>): Promise<string> {
  const directory = input.cwd === undefined ? undefined : requireDirectory(input.cwd);
  const { host, hostHome } = await context.connect();
  const tasks = tasksBySession(context.home, hostHome);
  const hasTitle = ({ title }: SessionSummary) =>
    input.title === undefined ||
    (input.titleMatch === 'contains' ? title?.includes(input.title) : cut(title) === cut(input.title));

  const matches = (await host.listSessions())
    .filter((session) => isRoot(session) && hasTitle(session) && (input.includeBlank || !session.blank))
    .filter(({ sessionId, running }) => !(input.idleOnly && running) && !(input.mappedOnly && !tasks.has(sessionId)))
    .map((session) => ({ ...session, cwd: realDirectory(session.cwd) }))
    .filter(({ cwd }) => cwd && cwd === (directory ?? cwd))
    .sort((a, b) => b.updatedAt - a.updatedAt);
  const rows = matches.slice(0, input.maxResults ?? DEFAULTS.foundSessions).map((session) => {
    const fields = keyValueLine({
      session: session.sessionId,
      task: tasks.get(session.sessionId),
      updatedAt: session.updatedAt,
      running: session.running,
      blank: session.blank || undefined,
      preset: session.agentPreset,
      cwd: session.cwd,
      titleTruncated: (session.title?.length ?? 0) > TITLE_LENGTH || undefined,
    });
    return `${fields} title=${JSON.stringify(cut(session.title))}`;
  });
  const shown = rowsThatFit(rows);
  return [
    keyValueLine({ matches: matches.length, truncated: shown.length < matches.length || undefined }),
    ...shown,
  ].join('\n');
}

/** Gives the session's directory. */
function requireAttachable(session: SessionSummary, input: Input<'dsh_attach_session'>): string {
  if (!isRoot(session))
    throw new Refusal('session_not_root', 'That is a subagent or a fork. Attach the session that it came from.');
  if (session.running) throw new Refusal('session_running', 'The session is running. Attach it once it is idle.');
  if (session.blank && !input.allowBlank)
    throw new Refusal('session_blank', 'The session is blank. Pass allowBlank, or use dsh_delegate.');
  const cwd = realDirectory(session.cwd);
  if (!cwd)
    throw new Refusal('session_cwd_unavailable', "The session's directory no longer exists. Use dsh_delegate instead.");
  const changed = Object.entries({
    updatedAt: session.updatedAt !== input.expectedUpdatedAt,
    cwd: cwd !== realDirectory(input.expectedCwd),
    title: cut(session.title) !== cut(input.expectedTitle),
  }).flatMap(([name, differs]) => (differs ? name : []));
  if (changed.length === 0) return cwd;
  throw new Refusal('stale_view', 'The session is not as expected. Call dsh_find_sessions again.', {
    changed: changed.join(','),
  });
}

export async function attachSession(context: Context, input: Input<'dsh_attach_session'>): Promise<string> {
  const { home } = context;
  const { sessionId } = input;
  const { sandbox } = context.call;
  const { host, hostHome, origin } = await context.connect();
  const session = (await host.listSessions()).find((it) => it.sessionId === sessionId);
  if (!session) throw new Refusal('session_not_found', 'DSH has no such session. Look it up with dsh_find_sessions.');
  const cwd = requireAttachable(session, input);
  const mode = permittedMode(sandbox, cwd, input.workspaceMode);
  // Derived, so that two servers which attach at once arrive at the same task.
  const derivedId = `dsh_${pathKey(`${hostHome}\n${sessionId}`).slice(0, 12)}`;
  const taskId = tasksBySession(home, hostHome).get(sessionId) ?? derivedId;

  const attached = await asOnlyWriter(home, taskId, async () => {
    const known = findTask(home, taskId);
    if (known && known.mode !== mode && (known.mode === 'read-only' || hasClaim(home, taskId))) {
      throw new Refusal(
        'stale_view',
        `The session is already a ${known.mode} task. Attach it with that workspaceMode.`,
        { task: taskId },
      );
    }
    if (mode === 'read-only' && known?.mode !== mode) await requireCanBeReadOnly(host, session);
    const record: TaskRecord = {
      createdAt: Date.now(),
      ...known,
      taskId,
      sessionId,
      cwd,
      mode,
      preset: session.agentPreset,
      hostHome,
      origin,
    };
    await requirePermitted(sandbox, host, record);
    const yielded = await claimWorkspace(context, record, () => saveTask(home, record));
    await confine(host, sessionId, ownConfinement(record)).catch((error: unknown) => {
      releaseWorkspace(home, taskId);
      throw error;
    });
    return { mappingCreated: !known, yielded: yielded.join(',') };
  });
  return keyValueLine({ ...stateFields(await viewTask(context, taskId)), session: sessionId, cwd, mode, ...attached });
}
