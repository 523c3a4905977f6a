/** What a task changed on disk, and taking it back. Neither needs DSH. */
import { diffRun, listSummaries, type Requester, undoRun } from '@dsh-gangway/history';
import { readableDiff, renderUndo } from '@dsh-gangway/history/text';
import type { ToolReply } from '@dsh-gangway/mcp-kit';
import { ArgumentError } from '@dsh-gangway/tool-kit';
import type { Context } from '../context.ts';
import type { Input } from '../definitions.ts';
import { Refusal } from '../refusal.ts';
import { viewTask } from '../run/task-view.ts';
import { requireReadable, requireWritable } from '../task/permission.ts';
import { readTask } from '../task/records.ts';

export async function changes(context: Context, { path, ...id }: Input<'dsh_changes'>): Promise<string> {
  const runId = await runMeant(context, id);
  const requester = await requesterOf(context);
  return readableDiff((request) => diffRun(context.home, { runId, path, ...request }, requester));
}

export async function undo(context: Context, input: Input<'dsh_undo'>): Promise<ToolReply> {
  const request = { ...input, runId: await runMeant(context, input) };
  const result = await context.finishBeforeExit(undoRun(context.home, request, await requesterOf(context)));
  return { text: renderUndo(result), isError: !result.ok };
}

/** A task stands for its last run that changed something. */
async function runMeant(context: Context, { runId, taskId }: { runId?: string; taskId?: string }): Promise<string> {
  const id = runId ?? taskId;
  if (id === undefined) throw new ArgumentError('runId', 'is missing; give a run, or a task as taskId.');
  if (!id.startsWith('dsh_')) return id;
  const { mode } = readTask(context.home, id);
  const runsOfTask = () => listSummaries(context.home).filter(({ task }) => task === id);
  // A run that was left open is closed by a look.
  if (runsOfTask()[0]?.status === 'RUNNING') await viewTask(context, id);
  const runs = runsOfTask();
  const meant = runs.find(({ changed }) => changed) ?? runs[0];
  if (meant) return meant.runId;
  const why = mode === 'read-only' ? 'is read-only, and changes nothing' : 'has no run that is kept; use Git instead';
  throw new Refusal('run_not_found', `Task ${id} ${why}.`, { task: id });
}

async function requesterOf({ call }: Context): Promise<Requester> {
  return {
    cwd: (await call.directory().catch(() => undefined)) ?? process.cwd(),
    signal: call.signal,
    onStep: (step) => call.progress(step),
    requireRead: async (dirs) => requireReadable(call.sandbox, dirs),
    requireEdit: async (dirs, files) => requireWritable(call.sandbox, dirs, files),
  };
}
