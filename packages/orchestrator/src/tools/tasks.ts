/** Looking at tasks, and releasing a task's directory. */
import { HostError, type SessionSummary } from '@dsh-gangway/dsh-host';
import { findTaskClaim, listTaskClaims } from '@dsh-gangway/history';
import { requestCancel } from '@dsh-gangway/store';
import { keyValueLine, oneLine } from '@dsh-gangway/text';
import type { Context } from '../context.ts';
import { DEFAULTS, type Input } from '../definitions.ts';
import { asRefusal, type Fields, Refusal } from '../refusal.ts';
import { viewAndJoin } from '../run/open-run.ts';
import { viewTask } from '../run/task-view.ts';
import { hasClaim, releaseWorkspace } from '../task/claims.ts';
import { knownFinish } from '../task/last-known.ts';
import { readTask, readTasks, requireDirectory, type TaskRecord, taskIds } from '../task/records.ts';
import { renderTask, stateFields } from '../task/render.ts';
import { isWorking, lostView } from '../task/view.ts';
import { rowsThatFit } from './rows.ts';

export async function status(context: Context, { taskId, answerOffset }: Input<'dsh_status'>): Promise<string> {
  const view = await viewAndJoin(context, taskId);
  const { cwd, mode, sessionId } = view.record;
  const fields = {
    session: sessionId === taskId ? undefined : sessionId,
    subagents: (view.availability === 'connected' && view.children.length) || undefined,
    cwd,
    mode,
    claim: hasClaim(context.home, taskId) ? 'held' : 'none',
  };
  return renderTask(view, { fields, answerOffset });
}

export async function list(
  context: Context,
  { cwd, limit = DEFAULTS.listedTasks }: Input<'dsh_list'>,
): Promise<string> {
  const directory = cwd === undefined ? undefined : requireDirectory(cwd);
  const stored = taskIds(context.home);
  const readable = readTasks(context.home);
  const isRead = new Set(readable.map(({ taskId }) => taskId));
  const unreadable = stored.filter((taskId) => !isRead.has(taskId)).length || undefined;
  const records = readable.filter((record) => directory === undefined || record.cwd === directory);
  if (records.length === 0) return keyValueLine({ tasks: 0, unreadable });

  const recorded = new Set(listTaskClaims(context.home).map(({ task }) => task));
  let sessions: SessionSummary[] = [];
  let failure: unknown;
  try {
    sessions = await (await context.connect()).host.listSessions();
  } catch (error) {
    failure = error;
  }
  async function stateOf(record: TaskRecord, session: SessionSummary | undefined): Promise<Fields> {
    const lost = (error: unknown) => lostView(context.home, record, error);
    if (!session) return stateFields(lost(failure ?? new HostError('session-not-found', 'Not listed.')));
    // Most rows are of tasks that finished long ago, and their logs need not be read again.
    const finish = knownFinish(context.home, record);
    if (finish && !session.running && session.updatedAt <= finish.finishedAt && !recorded.has(record.taskId)) {
      return { task: record.taskId, execution: finish.execution, settled: true };
    }
    return stateFields(await viewTask(context, record.taskId).catch(lost));
  }
  async function row(record: TaskRecord): Promise<string> {
    const session = sessions.find(({ sessionId }) => sessionId === record.sessionId);
    const title = oneLine(session?.title ?? '', 80);
    return keyValueLine({ ...(await stateOf(record, session)), cwd: record.cwd, mode: record.mode, title });
  }
  const rows = rowsThatFit(await Promise.all(records.slice(0, limit).map(row)));
  const head = keyValueLine({
    tasks: records.length,
    unreadable,
    truncated: rows.length < records.length || undefined,
  });
  return [head, ...rows, ...(failure ? [`${asRefusal(failure).message} These are the last known states.`] : [])].join(
    '\n',
  );
}

export async function release(context: Context, { taskId, force }: Input<'dsh_release_workspace'>): Promise<string> {
  const { cwd, mode } = readTask(context.home, taskId);
  const view = await viewTask(context, taskId);
  if (!force && isWorking(view) && hasClaim(context.home, taskId)) {
    const message = 'The task, or a job of it, is still at work. Wait for it, cancel it, or pass force=true.';
    throw new Refusal('task_running', message, stateFields(view));
  }
  const claim = findTaskClaim(context.home, taskId);
  const released = releaseWorkspace(context.home, taskId);
  // With no follower to end it, the run would pass for one that crashed.
  if (claim && !claim.isFollowed) requestCancel(context.home, claim.runId, 'caller');
  return keyValueLine({ ...stateFields(view), released, cwd, mode });
}
