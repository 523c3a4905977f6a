/**
 * One file for each session begun in Agents Anywhere. We ask DSH for an id that contains Agents Anywhere's own,
 * but later versions choose another, and then only this file ties the two together.
 */
import { join } from 'node:path';
import { listStates, pathKey, requireState, stateKind, writeState } from '@dsh-gangway/store';
import * as v from 'valibot';
import { BridgeError } from '../wire/errors.ts';

export interface Origin {
  readonly requestedId: string;
  readonly externalId: string;
  /** A hash of the request, by which a retry is told from a different request under the same id. */
  readonly fingerprint: string;
}

export interface Origins {
  find(requestedId: string): Origin | undefined;
  requestedIdOf(externalId: string): string;
  save(origin: Origin): void;
  /** Reads the records on disk. Another DSH may have added some while this one stood by. */
  load(onFault: (error: BridgeError) => void): void;
}

const ORIGIN = stateKind<Origin>(
  1,
  v.object({ requestedId: v.string(), externalId: v.string(), fingerprint: v.string() }),
);

export function openOrigins(dir: string): Origins {
  const byRequest = new Map<string, Origin>();
  const requestedIds = new Map<string, string>();

  function remember(origin: Origin): void {
    byRequest.set(origin.requestedId, origin);
    requestedIds.set(origin.externalId, origin.requestedId);
  }

  return {
    load(onFault) {
      for (const name of listStates(dir)) {
        try {
          const origin = requireState(ORIGIN, join(dir, `${name}.json`));
          if (origin) remember(origin);
        } catch (cause) {
          const message = 'A session that the phone began may appear there under a new id.';
          onFault(new BridgeError('PERSISTENCE_ERROR', message, { cause }));
        }
      }
    },
    find: (requestedId) => byRequest.get(requestedId),
    requestedIdOf: (externalId) => requestedIds.get(externalId) ?? externalId,
    save(origin) {
      remember(origin);
      writeState(ORIGIN, join(dir, `${pathKey(origin.requestedId)}.json`), origin);
    },
  };
}
