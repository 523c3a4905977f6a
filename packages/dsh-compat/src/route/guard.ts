import type { IncomingMessage } from 'node:http';

/** DSH's own gate, which later versions offer in one of two forms. */
export interface Gate {
  admit?(request: IncomingMessage): { rejection?: number };
  requestRejection?(request: IncomingMessage): number | undefined;
}

const LOOPBACK_HOST = /^(localhost|\[::1\]|127(\.\d{1,3}){3})(:\d+)?$/i;

/** `reject` gives the HTTP status that refuses a request, or nothing for one that may pass. */
export function chooseGuard(gate: Gate): { name: string; reject(request: IncomingMessage): number | undefined } {
  if (gate.admit) return { name: 'admit', reject: (request) => gate.admit?.(request).rejection };
  if (gate.requestRejection) return { name: 'requestRejection', reject: (request) => gate.requestRejection?.(request) };
  return { name: 'our own check', reject: (request) => (isFromOwnPage(request) ? undefined : 403) };
}

/** The Host check stops a name that was rebound to loopback; the others stop a page of another origin. */
function isFromOwnPage({ headers }: IncomingMessage): boolean {
  const { host = '', origin } = headers;
  if (!LOOPBACK_HOST.test(host) || headers['sec-fetch-site'] === 'cross-site') return false;
  return origin === undefined || origin === `http://${host}` || origin === `https://${host}`;
}
