/** What every method has in common: its caller, and the checking of its parameters. */
import { hasCode } from '@dsh-gangway/dsh-host';
import * as z from 'zod/mini';
import type { Bridge } from '../bridge.ts';
import type { SessionView } from '../sessions/reader.ts';
import type { SessionLog } from '../sessions/log.ts';
import { noSuchSession } from '../sessions/session-ids.ts';
import type { SessionRef } from '../timeline/entry.ts';
import { asBridgeError, BridgeError, type ErrorCode } from '../wire/errors.ts';
import type { IncomingCall } from '../wire/incoming-calls.ts';
import type { Caller } from './caller.ts';

export type Method = (caller: Caller, call: IncomingCall) => Promise<object | void>;
export type Methods = Readonly<Record<string, Method>>;

export const id = z.string().check(z.minLength(1), z.maxLength(512));
export const limit = (max: number) => z.nullish(z.int().check(z.gte(1), z.lte(max)));
/** The Connector sends null for what it leaves out. */
export const optionalText = z.nullish(z.string());
export const sessionParams = z.object({ sessionId: id, externalSessionId: z.nullish(id) });

export function method<Params>(
  schema: z.ZodMiniType<Params>,
  run: (caller: Caller, params: Params, call: IncomingCall) => object | Promise<object | void>,
): Method {
  return async (caller, call) => {
    const parsed = schema.safeParse(call.payload);
    if (parsed.success) return run(caller, parsed.data, call);
    const field = parsed.error.issues[0]?.path.join('.') || 'payload';
    throw new BridgeError('INVALID_PARAMS', `The parameter ${field} is missing, too long or of the wrong kind.`);
  };
}

/**
 * Runs a write after the session's earlier ones. It is queued under the caller's id for the session before anything
 * is awaited, and then under DSH's id, which all callers share. A write whose call ends while it waits is dropped.
 */
export function queueWrite<T>(
  { bridge, namespace, sessionIds }: Caller,
  params: z.infer<typeof sessionParams>,
  signal: AbortSignal,
  write: (session: SessionRef) => Promise<T>,
  resolve = () => sessionIds.resolve(params),
): Promise<T> {
  return bridge.inOrder(JSON.stringify([namespace, params.sessionId]), async () => {
    const session = await resolve();
    return bridge.inOrder(bridge.origins.requestedIdOf(session.externalSessionId), () => {
      signal.throwIfAborted();
      return write(session);
    });
  });
}

/** Why a session cannot be used. */
export function unavailableError({ sourceState: { reason } }: SessionView): BridgeError {
  if (reason === 'archived_in_dsh') {
    return new BridgeError('SESSION_ARCHIVED', 'This session is archived in DSH. Start a new one.');
  }
  if (reason === 'read_failed') {
    return new BridgeError('PERSISTENCE_ERROR', 'DSH cannot read this session. Open it there to see why.');
  }
  return noSuchSession();
}

export async function usableLog({ reader }: Bridge, session: SessionRef): Promise<SessionLog> {
  const view = await reader.inspect(session.externalSessionId);
  if (!view.log) throw unavailableError(view);
  return view.log;
}

export function matches(query: string | null | undefined, ...texts: (string | undefined)[]): boolean {
  return texts.some((text) => text?.toLowerCase().includes(query?.trim().toLowerCase() ?? ''));
}

const REFUSALS: readonly (readonly [hostCodes: string[], ErrorCode, string])[] = [
  [
    ['attachment-error'],
    'INVALID_PARAMS',
    'DSH refused an image. Choose a model that reads images, or a smaller image.',
  ],
  [
    ['model-unavailable', 'effort-unsupported', 'selection-mismatch'],
    'INVALID_SELECTION',
    'DSH cannot use that model for this session. Choose another.',
  ],
  [
    ['session-conflict', 'agent-preset-conflict'],
    'SESSION_CONFLICT',
    'That session exists with another directory or preset. Start a new session.',
  ],
  [
    ['agent-preset-not-found', 'agent-preset-invalid'],
    'INVALID_PARAMS',
    'DSH cannot load that preset. Choose another.',
  ],
  [['session-not-found'], 'SESSION_NOT_FOUND', 'DSH has no such session. Refresh the list of sessions.'],
  [['agent-busy'], 'DSH_SERVICE_UNAVAILABLE', 'The session takes no message just now. Try again.'],
  [['unknown-method'], 'UNSUPPORTED_OPERATION', 'This version of DSH cannot do that. Use its own page.'],
];

/** Words DSH's refusal for the phone. DSH's own message may quote a prompt or a path, so it stays here, as the cause. */
export function explainError(cause: unknown): BridgeError {
  const refusal = REFUSALS.find(([hostCodes]) => hasCode(cause, ...hostCodes));
  return refusal ? new BridgeError(refusal[1], refusal[2], { cause }) : asBridgeError(cause);
}
