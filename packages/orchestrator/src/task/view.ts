/** How a task's session stands, from its record and its Host. */
import { HostError, hasCode } from '@dsh-gangway/dsh-host';
import type { RunResult } from '@dsh-gangway/history';
import type { Connection } from '../host/connection.ts';
import type { Link } from '../host/link.ts';
import { asRefusal, Refusal } from '../refusal.ts';
import { bookmarkOf } from './bookmark.ts';
import { isOpen, type Log, queuedPrompts } from './log.ts';
import { isBeingWritten } from './locks.ts';
import { type Execution, lastKnown, noteExecution } from './last-known.ts';
import { readTask, type TaskRecord } from './records.ts';
import type { TaskSnapshot, Watch } from './watch.ts';

export interface LiveView extends TaskSnapshot {
  readonly availability: 'connected';
  readonly record: TaskRecord;
  readonly execution: Execution;
  readonly settled: boolean;
  readonly connection: Connection;
  readonly watch: Watch;
  /** The run that records this state. Only `viewTask` gives these two. */
  readonly run?: RunResult;
  /** DSH has settled, but the run has not ended. */
  readonly isFinishing?: boolean;
}

export interface LostView {
  readonly availability: 'host_unreachable' | 'session_not_found';
  readonly record: TaskRecord;
  /** The last known. */
  readonly execution: Execution;
  readonly settled: boolean;
  readonly cause: Refusal;
}

export type View = LiveView | LostView;

/** Whether the task may still touch its directory. A live job can, and will also wake the agent when it ends. */
export function isWorking(view: View): boolean {
  return view.availability === 'connected' && (!view.settled || view.liveJobs.length > 0);
}

export interface ViewOptions {
  /** The feed can run behind, so DSH is asked for more of an open turn, unless the feed will wake the caller anyway. */
  readonly isWaiting?: boolean;
}

export async function viewSession(link: Link, taskId: string, { isWaiting = false }: ViewOptions = {}): Promise<View> {
  const { home } = link;
  const tooLate = performance.now() + link.settings.timeoutMs / 2;
  try {
    // A socket can drop while the Host lives, so a reply that was lost, rather than slow, gets one more try.
    const view = await readView(link, taskId, isWaiting).catch((error: unknown) => {
      if (hasCode(error, 'no-reply') && performance.now() < tooLate) return readView(link, taskId, isWaiting);
      throw error;
    });
    const { record, execution, log, children } = view;
    const finish = isWorking(view) ? {} : { finishedAt: log.last.time, bookmark: bookmarkOf(log, children.length > 0) };
    noteExecution(home, record, execution, finish);
    return view;
  } catch (error) {
    const record = readTask(home, taskId);
    if (!(error instanceof HostError || error instanceof Refusal)) throw error;
    return lostView(home, record, error);
  }
}

export function lostView(home: string, record: TaskRecord, error: unknown): LostView {
  const known = lastKnown(home, record.taskId)?.execution;
  const lost = { record, execution: known ?? 'starting', settled: false };
  if (!hasCode(error, 'session-not-found'))
    return { ...lost, availability: 'host_unreachable', cause: asRefusal(error) };

  const missing = (message: string) =>
    ({ ...lost, availability: 'session_not_found', cause: new Refusal('session_not_found', message) }) as const;
  if (known)
    return missing(`This DSH has no session for the task, which was last seen on the one at ${record.origin}.`);
  if (isBeingWritten(home, record.taskId)) return missing("The task's session is still being created.");
  return { ...missing('The task never reached DSH. Delegate it again.'), execution: 'not_started', settled: true };
}

function requireSameHost({ hostHome }: Connection, record: TaskRecord): void {
  if (hostHome && record.hostHome && hostHome !== record.hostHome)
    throw new HostError('session-not-found', 'Another Host.');
}

async function readView(link: Link, taskId: string, isWaiting: boolean): Promise<LiveView> {
  const { home } = link;
  const record = readTask(home, taskId);
  const connection = await link.connect();
  requireSameHost(connection, record);
  const watch = await connection.watch(record);
  const isLogged = ({ prompts }: Log) => record.requestId === undefined || prompts.has(record.requestId);

  // In this order: once the writer has gone, whatever it sent is in the log.
  const sending = !isLogged(watch.log) && isBeingWritten(home, taskId);
  if ((!isLogged(watch.log) && !sending) || (isOpen(watch.log) && !isWaiting)) await watch.catchUp();
  const snapshot = await watch.snapshot();

  const { log } = snapshot;
  const settled = snapshot.atRest && (isLogged(log) || !sending);
  const [request] = snapshot.requests;
  const end = log.turn?.end;
  let execution: Execution;
  if (request) execution = request.kind === 'approval' ? 'awaiting_approval' : 'awaiting_input';
  else if (!settled)
    execution = isOpen(log) || snapshot.children.some(({ running }) => running) ? 'running' : 'starting';
  else if (!end || !isLogged(log) || (end.outcome === 'completed' && queuedPrompts(log).length > 0))
    execution = 'not_started';
  else execution = end.outcome === 'completed' ? 'turn_completed' : end.outcome;
  return { ...snapshot, availability: 'connected', record, execution, settled, connection, watch };
}
