/** The gateway's way of wrapping arguments, naming failures and addressing sessions. */
import * as z from 'zod/mini';
import { HostError } from '../errors.ts';
import type { HistoryPage, SessionRef } from '../host.ts';
import { eventOf, EventRecord, Projections } from '../shapes.ts';
import { parseReply, type Transport } from '../transport.ts';

const RENAMED_CODES: Record<string, string> = {
  'session/not-found': 'session-not-found',
  'session/conflict': 'session-conflict',
  'session/attachment-invalid': 'attachment-error',
  'gateway/invocation-unavailable': 'unknown-method',
};

function rethrow(error: unknown): never {
  if (!(error instanceof HostError && error.code.includes('/'))) throw error;
  const code = RENAMED_CODES[error.code] ?? error.code.replace(/^(gateway|session)\//, '').replace('/', '-');
  throw new HostError(code, error.message, { cause: error });
}

export function gatewayCalls(transport: Transport) {
  const tell = (method: string, args: object, rpcId?: string) => transport.call(method, { args }, rpcId).catch(rethrow);

  const ask = async <T>(schema: z.ZodMiniType<T>, method: string, args: object): Promise<T> =>
    parseReply(schema, await tell(method, args), `reply to ${method}`);

  /** Every gateway stream begins with a frame that states how things stand. */
  async function subscribe<T>(schema: z.ZodMiniType<T>, endpoint: string, args: object, signal: AbortSignal) {
    const frames = (await transport.open(endpoint, { args }, signal).catch(rethrow))[Symbol.asyncIterator]();
    const first = await frames.next().catch(rethrow);
    if (first.done) throw new HostError('no-reply', `DSH closed ${endpoint} without a word.`);
    const rest: AsyncIterable<unknown> = { [Symbol.asyncIterator]: () => frames };
    return { first: parseReply(schema, first.value, `first frame of ${endpoint}`), rest };
  }

  /** For what the gateway tells only at the start of a stream. */
  async function peek<T>(schema: z.ZodMiniType<T>, endpoint: string, args: object): Promise<T> {
    const controller = new AbortController();
    try {
      return (await subscribe(schema, endpoint, args, controller.signal)).first;
    } finally {
      controller.abort();
    }
  }

  return { tell, ask, subscribe, peek };
}
export type GatewayCalls = ReturnType<typeof gatewayCalls>;

export function addressOf(session: SessionRef): object {
  if (typeof session === 'string') return { kind: 'session', sessionId: session };
  const { parentSessionId, sessionId, mode } = session;
  return { kind: 'subagent', parentSessionId, childSessionId: sessionId, mode };
}

export const Ready = z.object({ clientId: z.string(), host: z.optional(z.object({ home: z.optional(z.string()) })) });
export const Page = z.object({ records: z.array(EventRecord), hasMore: z.boolean(), projections: Projections });

export function pageOf({ records, hasMore, projections }: z.infer<typeof Page>): HistoryPage {
  return { events: records.map(eventOf), hasMore, projections: projections?.values ?? {} };
}
