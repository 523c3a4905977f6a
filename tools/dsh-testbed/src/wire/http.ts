/** What both of DSH's Web APIs share, and what the test bed's client needs of either. */
import { randomUUID } from 'node:crypto';
import type { Frame } from '../turns.ts';

export type Answer = { readonly outcome: string } | { readonly answers: readonly object[] } | 'dismiss';

/** Methods and frames have their legacy names on both. */
export interface Wire {
  readonly frames: readonly Frame[];
  readonly rpc: <T>(method: string, payload?: object, rpcId?: string) => Promise<T>;
  /** Resolves once the session's events arrive among the frames. */
  follow(sessionId: string): Promise<void>;
  answer(request: Frame, answer: Answer): Promise<void>;
  isClosed(): boolean;
}

type RpcReply<T> = { result: { ok: true; value: T } | { ok: false; error: { code: string; message: string } } };

export async function post<T>(url: string, path: string, body: object, cookie?: string): Promise<T> {
  const headers = { 'content-type': 'application/json', ...(cookie && { cookie }) };
  const response = await fetch(`${url}/api/${path}`, { method: 'POST', headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`${path}: HTTP ${response.status} ${await response.text()}`);
  return (await response.json()) as T;
}

export function rpcAt(url: string, cookie?: string): Wire['rpc'] {
  return async <T>(method: string, payload: object = {}, rpcId: string = randomUUID()) => {
    const { result } = await post<RpcReply<T>>(url, method, { type: 'client-request', rpcId, method, payload }, cookie);
    if (!result.ok) throw new Error(`${result.error.code}: ${result.error.message}`);
    return result.value;
  };
}
