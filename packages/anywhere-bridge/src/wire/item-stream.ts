import { EventEmitter, once } from 'node:events';
import type { Connection } from './connection.ts';

/** Our side of a streaming call. The receiver grants credit, and each item uses one. */
export interface ItemStream {
  grant(credit: number): void;
  /** Waits for credit. Rejects if the call ends first. */
  readonly send: (payload: object) => Promise<void>;
  end(): void;
}

export function createItemStream(
  connection: Connection,
  ids: { readonly call_id: string; readonly direction: 'client' | 'server' },
  callEnded: AbortSignal,
): ItemStream {
  const grants = new EventEmitter();
  let granted = 0;
  let sequence = 0;
  return {
    grant(credit) {
      granted += credit;
      grants.emit('grant');
    },
    async send(payload) {
      if (sequence >= granted) await once(grants, 'grant', { signal: callEnded });
      callEnded.throwIfAborted();
      connection.send({ kind: 'stream.item', ...ids, sequence: sequence++, payload });
    },
    end: () => connection.send({ kind: 'stream.end', ...ids }),
  };
}
