/** The real DSH behind the gateway double, and what the double has heard from it. */
import { EventEmitter, once } from 'node:events';
import { WebSocket } from 'ws';
import { GatewayError, laterError } from '../later-shapes.ts';
import { rpcAt } from '../wire/http.ts';
import { KILL_JOB_PATH } from './kill-job.ts';

export type Json = Record<string, unknown>;
export type Frame = Json & { readonly type: string; readonly rpcId: string; readonly sessionId: string };

/** Pieces of JSON as rc.8 and as later versions spell them, so that a client which hard-codes the old fails here too. */
const RENAMED = [
  ['"deepseek-v4-flash"', '"deepseek-flash"'],
  ['"agentPreset":"code"', '"agentPreset":"ptc"'],
  ['"id":"code"', '"id":"ptc"'],
] as const;
const toLater = <T>(value: T): T =>
  value && JSON.parse(RENAMED.reduce((json, [early, later]) => json.replaceAll(early, later), JSON.stringify(value)));
const toRc8 = (value: object): object =>
  JSON.parse(RENAMED.reduce((json, [early, later]) => json.replaceAll(later, early), JSON.stringify(value)));

export function connectUpstream(url: string) {
  const bus = new EventEmitter<{ frame: [Frame]; lost: [] }>().setMaxListeners(0);
  const known = {
    /** Approvals and questions, by the id of their frame. */
    pending: new Map<string, Frame>(),
    jobs: new Map<string, Json[]>(),
    selections: new Map<string, unknown>(),
    parents: new Set<unknown>(),
    /** The parent of each. */
    subagents: new Map<unknown, unknown>(),
  };
  let sockets: WebSocket[] = [];
  let opened: Promise<unknown> | undefined;

  function hear(frame: Frame): void {
    if (frame.type.endsWith('/requested')) known.pending.set(frame.rpcId, frame);
    if (frame.type === 'session/jobs') known.jobs.set(frame.sessionId, frame.jobs as Json[]);
    if (frame.origin === 'subagent') {
      known.parents.add(frame.parentSessionId);
      known.subagents.set(frame.sessionId, frame.parentSessionId);
    }
    if (!frame.type.endsWith('/resolved')) return void bus.emit('frame', frame);
    for (const [rpcId, { approvalId }] of known.pending) {
      if (rpcId !== frame.questionRpcId && !(approvalId && approvalId === frame.approvalId)) continue;
      known.pending.delete(rpcId);
      bus.emit('frame', { ...frame, rpcId });
    }
  }

  function close(): void {
    for (const socket of sockets.splice(0)) socket.terminate();
    opened = undefined;
    for (const memory of [known.pending, known.jobs, known.selections]) memory.clear();
    bus.emit('lost');
  }

  function listen(name: string): WebSocket {
    const socket = new WebSocket(`${url.replace('http', 'ws')}/api/${name}`);
    socket.on('error', () => {}).on('close', () => sockets.includes(socket) && close());
    return socket.on('message', (data: Buffer) => {
      const { rpcId, payload } = JSON.parse(data.toString());
      if (payload.type !== 'session/projection') hear({ ...toLater(payload), rpcId });
    });
  }

  return {
    ...known,
    bus,
    close,
    /** Rejects while DSH is down, and listens again once it is back. */
    ready(): Promise<unknown> {
      if (!opened) sockets = ['events.mux', 'events.host'].map(listen);
      return (opened ??= Promise.all(sockets.map((socket) => once(socket, 'open'))));
    },
    async call<T = Json>(method: string, payload: object = {}, rpcId?: string): Promise<T> {
      return rpcAt(url)<T>(method, toRc8(payload), rpcId).then(toLater, (error: Error) => {
        const [, code, message] = /^([a-z-]+): (.*)/s.exec(error.message) ?? [];
        if (!code) throw error;
        throw laterError(code, message);
      });
    },
    async killJob(jobId: string): Promise<object> {
      const { ok } = await fetch(`${url}${KILL_JOB_PATH}?${jobId}`, { method: 'POST' });
      if (!ok) throw new GatewayError('job/not-found');
      return { outcome: 'requested' };
    },
    async respond(rpcId: string, result: object): Promise<void> {
      const body = JSON.stringify({ type: 'client-response', rpcId, result });
      await fetch(`${url}/api/respond`, { method: 'POST', headers: { 'content-type': 'application/json' }, body });
    },
  };
}
export type Upstream = ReturnType<typeof connectUpstream>;

/** The gateway takes exactly the named keys. `keys` is a list of words, in which `?` marks an optional one. */
export function exact(value: unknown, keys: string, code = 'gateway/arguments-invalid'): Json {
  const wanted = keys.split(' ').filter(Boolean);
  const given = typeof value === 'object' && value !== null ? Object.keys(value) : undefined;
  const missing = wanted.filter((key) => !key.endsWith('?') && !given?.includes(key));
  const extra = given?.filter((key) => !wanted.includes(key) && !wanted.includes(`${key}?`)) ?? [];
  if (given && missing.length + extra.length === 0) return value as Json;
  throw new GatewayError(code, `missing [${missing.join()}], unexpected [${extra.join()}]`);
}

export const request = (args: unknown, keys: string) =>
  exact(exact(args, 'request').request, keys, 'gateway/input-invalid');
