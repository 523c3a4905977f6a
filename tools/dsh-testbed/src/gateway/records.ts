/** Session logs as later versions tell them. */
import { GatewayError, inLaterShape } from '../later-shapes.ts';
import { exact, type Json, type Upstream } from './upstream.ts';

export interface LogEvent {
  readonly type: string;
  readonly seq: number;
  readonly data: Json;
}

interface History {
  readonly events: { event: LogEvent }[];
  readonly hasMore: boolean;
  readonly projections?: { values: Json };
}

/** No view, no logged tokens, and a tool's result as a message of its own. */
export function recordOf(event: LogEvent): { type: 'event'; event: LogEvent } {
  // A placeholder keeps the numbering dense.
  if (event.type === 'assistant/chunk') return { type: 'event', event: { ...event, type: 'double/omitted', data: {} } };
  return { type: 'event', event: inLaterShape(writeAsPatch(event)) };
}

/** Later versions tell the model to prefer `apply_patch`, which rc.8 lacks. So each `write` is told as one. */
function writeAsPatch(event: LogEvent): LogEvent {
  if (event.type !== 'tool/call' || event.data.name !== 'write') return event;
  const { file_path, content, ...rest } = JSON.parse(event.data.arguments as string);
  const input = `*** Begin Patch\n*** Add File: ${file_path}\n${content.replace(/^/gm, '+')}\n*** End Patch`;
  return { ...event, data: { ...event.data, name: 'apply_patch', arguments: JSON.stringify({ input, ...rest }) } };
}

export function sessionAt(upstream: Upstream, address: unknown): string {
  if ((address as Json | undefined)?.kind === 'subagent') {
    return exact(address, 'kind parentSessionId childSessionId mode').childSessionId as string;
  }
  const { sessionId } = exact(address, 'kind sessionId');
  if (upstream.subagents.has(sessionId))
    throw new GatewayError('session/agent-busy', 'A subagent needs its parent address.');
  return sessionId as string;
}

export async function page(upstream: Upstream, { address, throughSeq, beforeSeq, maxMessages }: Json) {
  const end = Math.min(Number(throughSeq) + 1, Number(beforeSeq ?? Number.POSITIVE_INFINITY));
  const sessionId = sessionAt(upstream, address);
  const { events, hasMore } = await upstream.call<History>('session.history', {
    sessionId,
    beforeSeq: end,
    maxMessages,
  });
  if ((events.at(-1)?.event.seq ?? -1) < end - 1)
    throw new GatewayError('gateway/bad-request', 'throughSeq is past the log.');
  return { records: events.map(({ event }) => recordOf(event)), hasMore };
}

export async function snapshot(upstream: Upstream, sessionId: string, maxMessages: unknown) {
  const { events, hasMore, projections } = await upstream.call<History>('session.history', { sessionId, maxMessages });
  const { entries } = upstream.parents.has(sessionId)
    ? await upstream.call<{ entries: Json[] }>('subagent.list', { parentSessionId: sessionId })
    : { entries: [] };
  const cursor = events.at(-1)?.event.seq ?? -1;
  const values = {
    ...projections?.values,
    permissions: { currentValue: (projections?.values.permissions as Json | undefined)?.currentValue },
    modelSelection: { next: upstream.selections.get(sessionId) ?? null, lastUsed: null },
    subagentCatalog: entries.map(({ id, mode, label }) => ({ id, mode, label })),
  };
  const records = events.map(({ event }) => recordOf(event));
  return {
    type: 'snapshot',
    header: { id: sessionId },
    cursor,
    records,
    hasMore,
    projections: { asOfSeq: cursor, values },
  };
}
