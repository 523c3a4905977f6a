/** The Web API up to DSH 0.1.1. */
import { once } from 'node:events';
import { WebSocket } from 'ws';
import type { Frame } from '../turns.ts';
import { type Answer, post, rpcAt, type Wire } from './http.ts';

export async function legacyWire(url: string): Promise<Wire> {
  const rpc = rpcAt(url);
  await rpc('host.describe');
  const frames: Frame[] = [];
  const socket = new WebSocket(`${url.replace('http', 'ws')}/api/events.mux`).on('error', () => {});
  socket.on('message', (data: Buffer) => {
    const { rpcId, payload } = JSON.parse(data.toString());
    frames.push({ ...payload, rpcId });
  });
  await once(socket, 'open');
  return {
    frames,
    rpc,
    follow: async () => {},
    isClosed: () => socket.readyState === WebSocket.CLOSED,
    async answer(request, answer) {
      const message = { type: 'client-response', rpcId: request.rpcId, result: resultOf(request, answer) };
      const { reason } = await post<{ reason?: string }>(url, 'respond', message);
      if (reason) throw new Error(`DSH refused the answer: ${reason}.`);
    },
  };
}

function resultOf({ sessionId, approvalId }: Frame, answer: Answer): object {
  if (answer === 'dismiss') return { ok: false, error: { code: 'cancelled', message: 'Dismissed', details: {} } };
  return { ok: true, value: 'outcome' in answer ? { sessionId, approvalId, ...answer } : { sessionId, answer } };
}
