/** What later versions spell differently both on the Web API and in process. Both doubles use it. */

export class GatewayError extends Error {
  readonly code: string;
  constructor(code: string, message = code) {
    super(message);
    this.code = code;
  }
}

const LATER_CODES: Record<string, string> = {
  'bad-request': 'gateway/bad-request',
  internal: 'gateway/internal',
  'attachment-error': 'session/attachment-invalid',
};

/** One of rc.8's failures under its later code. */
export function laterError(code: string, message?: string): GatewayError {
  const [, domain = 'session', rest] = /^(?:(session|settings|subagent|agent-preset)-)?(.*)/.exec(code) ?? [];
  return new GatewayError(LATER_CODES[code] ?? `${domain}/${rest}`, message);
}

/** A nested call has another event type, and a tool's result is a message of its own. */
export function inLaterShape<Event extends { type: string; data: object }>(event: Event): Event {
  if (event.type !== 'tool/result') return { ...event, type: event.type.replace('tool/code-', 'tool/ptc-') };
  const { content, ...rest } = (event.data as { message: { content: { type?: string }[] } }).message;
  const { type: _, ...result } = content[0] ?? {};
  return { ...event, data: { ...event.data, message: { ...rest, ...result, role: 'tool' } } };
}
