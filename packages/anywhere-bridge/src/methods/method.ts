/** What every method has in common: its caller, and the checking of its parameters. */
import { hasCode } from '@dsh-gangway/dsh-host';
import * as z from 'zod/mini';
import type { Bridge } from '../bridge.ts';
import type { Sighting } from '../sessions/library.ts';
import type { SessionLog } from '../sessions/log.ts';
import { type Names, noSuchSession } from '../sessions/names.ts';
import type { SessionRef } from '../timeline/entry.ts';
import type { Peer } from '../wire/connection.ts';
import { asBridgeError, BridgeError, type ErrorCode } from '../wire/errors.ts';

export interface Client {
  readonly bridge: Bridge;
  readonly peer: Peer;
  readonly names: Names;
}

export type Method = (params: unknown, signal: AbortSignal) => Promise<object>;
export type Methods = Readonly<Record<string, Method>>;

export const id = z.string().check(z.minLength(1), z.maxLength(512));
export const limit = (max: number) => z.nullish(z.int().check(z.gte(1), z.lte(max)));
/** The Connector sends null for what it leaves out. */
export const optionalText = z.nullish(z.string());
export const sessionParams = z.object({ sessionId: id, externalSessionId: z.nullish(id) });

export function method<Params>(
  schema: z.ZodMiniType<Params>,
  run: (params: Params, signal: AbortSignal) => object | Promise<object>,
): Method {
  return async (params, signal) => {
    const parsed = schema.safeParse(params);
    if (parsed.success) return run(parsed.data, signal);
    const field = parsed.error.issues[0]?.path.join('.');
    throw new BridgeError('INVALID_PARAMS', `The parameter ${field} is missing, too long or of the wrong kind.`);
  };
}

/**
 * Runs a write after the session's earlier ones. It takes its place in line before anything is awaited, and joins a
 * second line under DSH's id, which other Connectors share. A write given up before its turn is dropped.
 */
export function inTurn<T>(
  { bridge, peer, names }: Client,
  params: z.infer<typeof sessionParams>,
  signal: AbortSignal,
  write: (session: SessionRef) => Promise<T>,
  resolve = () => names.resolve(params),
): Promise<T> {
  return bridge.inOrder(JSON.stringify([peer.namespace, params.sessionId]), async () => {
    const session = await resolve();
    return bridge.inOrder(bridge.origins.requestedIdOf(session.externalSessionId), () => {
      signal.throwIfAborted();
      return write(session);
    });
  });
}

/** Why a session cannot be used. */
export function unavailable({ sourceState: { reason } }: Sighting): BridgeError {
  if (reason === 'archived_in_dsh') {
    return new BridgeError('SESSION_ARCHIVED', 'This session is archived in DSH. Start a new one.');
  }
  if (reason === 'read_failed') {
    return new BridgeError('PERSISTENCE_ERROR', 'DSH cannot read this session. Open it there to see why.');
  }
  return noSuchSession();
}

export async function usableLog({ library }: Bridge, session: SessionRef): Promise<SessionLog> {
  const sighting = await library.look(session.externalSessionId);
  if (!sighting.log) throw unavailable(sighting);
  return sighting.log;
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

/** DSH's refusal in our words. Its own may quote a prompt or a path, and stay on this machine as the cause. */
export function explained(cause: unknown): BridgeError {
  const refusal = REFUSALS.find(([hostCodes]) => hasCode(cause, ...hostCodes));
  return refusal ? new BridgeError(refusal[1], refusal[2], { cause }) : asBridgeError(cause);
}
