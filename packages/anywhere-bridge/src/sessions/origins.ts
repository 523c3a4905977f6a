/** A small record of each session begun in Agents Anywhere. Later versions of DSH may not grant the id we ask for. */
import { join } from 'node:path';
import { pathKey, readStates, stateKind, writeState } from '@dsh-gangway/store';
import * as v from 'valibot';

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
  load(): void;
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
    load: () => readStates(ORIGIN, dir).forEach(remember),
    find: (requestedId) => byRequest.get(requestedId),
    requestedIdOf: (externalId) => requestedIds.get(externalId) ?? externalId,
    save(origin) {
      remember(origin);
      writeState(ORIGIN, join(dir, `${pathKey(origin.requestedId)}.json`), origin);
    },
  };
}
