/** The two connections to one Connector: it calls us on one, and we call it on the other. They end together. */
import { setTimeout as sleep } from 'node:timers/promises';
import { dial } from './connection.ts';
import type { ConnectorAddress } from './connector-file.ts';
import { registerService, type Service } from './incoming-calls.ts';
import { type Call, callsTo } from './outgoing-calls.ts';

const SYNC_SERVICE = 'aa.dsh.v2.Sync';
/** The same in every DSH. The router refuses an id that is in use, so it never shares calls out between two of us. */
const INSTANCE_ID = 'gangway-dsh-bridge';
const DRAIN_MS = 1000;

export interface Link {
  readonly address: ConnectorAddress;
  readonly closed: AbortSignal;
  /** Gives the open calls a moment to finish, then hangs up. */
  close(): Promise<void>;
}

/** `stopped` gives up the dialling. A link that is open ends with `close`, or when either connection is lost. */
export async function openLink(
  address: ConnectorAddress,
  createService: (callSync: Call, closed: AbortSignal) => Service,
  stopped: AbortSignal,
): Promise<Link> {
  stopped.throwIfAborted();
  const closing = new AbortController();
  const closed = closing.signal;
  const hangUp = () => closing.abort();
  stopped.addEventListener('abort', hangUp);
  try {
    // This one first, since the Connector may subscribe as soon as the service is registered.
    const outgoing = await dial(address, { role: 'client' }, closed);
    outgoing.closed.addEventListener('abort', hangUp);
    const incoming = await dial(address, { role: 'server', instance_id: INSTANCE_ID }, closed);
    incoming.closed.addEventListener('abort', hangUp);
    const drain = await registerService(incoming, INSTANCE_ID, createService(callsTo(outgoing, SYNC_SERVICE), closed));
    return {
      address,
      closed,
      async close() {
        await Promise.race([drain(), sleep(DRAIN_MS, undefined, { signal: closed })]).catch(() => {});
        hangUp();
      },
    };
  } catch (error) {
    hangUp();
    throw error;
  } finally {
    stopped.removeEventListener('abort', hangUp);
  }
}
