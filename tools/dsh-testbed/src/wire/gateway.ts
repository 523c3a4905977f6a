/** The Web API from DSH 0.1.2 on, told in the legacy API's names so that one test serves both. */
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { WebSocket } from 'ws';
import type { Frame, SessionEvent } from '../turns.ts';
import { type Answer, rpcAt, type Wire } from './http.ts';

/** The fields that we read, of the items of `$events` and of `session/follow`. */
interface Item {
  readonly type: string;
  readonly clientId: string;
  readonly eventId: string;
  readonly agentId: string;
  readonly event: string & SessionEvent;
  readonly request: object;
  readonly records: readonly { readonly event: SessionEvent }[];
}

const REQUESTS: Readonly<Record<string, string>> = {
  'approval/request': 'approval/requested',
  'user-questions/request': 'question/requested',
};

/** The gateway's name and arguments for a legacy call. */
function gatewayCall(method: string, payload: object, requestId: string): [string, object] {
  const name = method.replace('.', '/');
  if (method.includes('/')) {
    const { images, ...args } = (payload as { args: { images?: unknown } }).args;
    return [method, { ...args, submittedAttachments: images }];
  }
  if (method === 'session.list') return [name, { _request: {} }];
  if (method === 'session.prompt') return [name, { request: { ...payload, requestId } }];
  if (method === 'agentPreset.list') return ['agentPresets/list', {}];
  return [name, method.startsWith('settings.') ? payload : { request: payload }];
}

function outcomeOf(answer: Answer): object {
  if (answer !== 'dismiss') return { kind: 'result', value: 'outcome' in answer ? answer.outcome : answer };
  return { kind: 'rejected', error: { name: 'UserQuestionError', code: 'ASK_CANCELLED', message: 'Dismissed' } };
}

export async function gatewayWire(loginUrl: string): Promise<Wire> {
  const { origin } = new URL(loginUrl);
  const { headers } = await fetch(loginUrl, { redirect: 'manual' });
  const cookie = headers
    .getSetCookie()
    .map((line) => line.split(';')[0])
    .join('; ');
  const call = rpcAt(origin, cookie);
  await call('session/modelCatalog', { args: {} });

  const frames: Frame[] = [];
  const streams = new Map<string, (message: { value?: Item; error?: { message: string } }) => void>();
  const followed = new Map<string, Promise<unknown>>();
  const socket = new WebSocket(`${origin.replace('http', 'ws')}/api/remote.mux`, { headers: { cookie } });
  socket.on('error', () => {});
  socket.on('message', (data: Buffer) => {
    const message = JSON.parse(data.toString());
    streams.get(message.streamId)?.(message);
  });
  await once(socket, 'open');

  /** Resolves to the stream's first item, which says how things stand. */
  function open(endpoint: string, args: object, onItem: (item: Item, close: () => void) => void): Promise<Item> {
    const streamId = randomUUID();
    const close = () => socket.send(JSON.stringify({ type: 'cancel', streamId }));
    socket.send(JSON.stringify({ type: 'open', streamId, endpoint, payload: { args } }));
    return new Promise((resolve, reject) => {
      streams.set(streamId, ({ value, error }) => {
        if (!value) return reject(new Error(`${endpoint}: ${error?.message ?? 'ended'}`));
        onItem(value, close);
        resolve(value);
      });
    });
  }

  function openLog(sessionId: string, onItem: (item: Item, close: () => void) => void): Promise<Item> {
    return open('session/follow', { request: { address: { kind: 'session', sessionId }, maxMessages: 1000 } }, onItem);
  }

  function noteResolved(rpcId: string): void {
    const request = frames.find((frame) => frame.rpcId === rpcId);
    if (request)
      frames.push({ type: request.type.replace('requested', 'resolved'), rpcId, sessionId: request.sessionId });
  }

  const { clientId } = await open('$events', {}, ({ type, event, eventId, agentId, request }) => {
    if (type === 'waterfall')
      frames.push({ ...request, type: REQUESTS[event] ?? event, rpcId: eventId, sessionId: agentId });
    if (type === 'cancel') noteResolved(eventId);
  });

  return {
    frames,
    isClosed: () => socket.readyState === WebSocket.CLOSED,
    async rpc<T>(method: string, payload: object = {}, rpcId: string = randomUUID()) {
      if (method === 'session.history') {
        const snapshot = await openLog((payload as { sessionId: string }).sessionId, (_, close) => close());
        return { ...snapshot, events: snapshot.records } as T;
      }
      const [name, args] = gatewayCall(method, payload, rpcId);
      return call<T>(name, { args }, rpcId);
    },
    async follow(sessionId) {
      const keep = ({ event }: { event: SessionEvent }) =>
        frames.push({ type: 'session/event', rpcId: '', sessionId, event });
      const onItem = (item: Item) => (item.type === 'event' ? [item] : (item.records ?? [])).forEach(keep);
      if (!followed.has(sessionId)) followed.set(sessionId, openLog(sessionId, onItem));
      await followed.get(sessionId);
    },
    async answer({ rpcId }, answer) {
      await call('$events/result', { args: { clientId, eventId: rpcId, outcome: outcomeOf(answer) } });
      // The gateway tells every client but the one that answered.
      noteResolved(rpcId);
    },
  };
}
