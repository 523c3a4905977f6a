/** Translates between DSH's session ids and those of one namespace of Agents Anywhere. */
import type { InProcessHost } from '@dsh-gangway/dsh-host/in-process';
import type { SessionRef } from '../timeline/entry.ts';
import { BridgeError } from '../wire/errors.ts';
import { requestedIdOf, sessionIdOf } from '../wire/identity.ts';
import type { Origins } from './origins.ts';

export interface SessionIds {
  refOf(externalId: string): SessionRef;
  resolve(given: { sessionId: string; externalSessionId?: string | null }): Promise<SessionRef>;
}

export function createSessionIds(host: InProcessHost, origins: Origins, namespace: string): SessionIds {
  const externalIds = new Map<string, string>();
  const idOf = (externalId: string) => sessionIdOf(namespace, externalId, origins.requestedIdOf(externalId));

  function refOf(externalSessionId: string): SessionRef {
    const sessionId = idOf(externalSessionId);
    externalIds.set(sessionId, externalSessionId);
    return { sessionId, externalSessionId };
  }

  return {
    refOf,
    async resolve({ sessionId, externalSessionId }) {
      if (externalSessionId) {
        if (idOf(externalSessionId) === sessionId) return { sessionId, externalSessionId };
        throw new BridgeError('INVALID_PARAMS', 'sessionId and externalSessionId name different sessions. Send one.');
      }
      const origin = origins.find(requestedIdOf(namespace, sessionId));
      if (origin) return refOf(origin.externalId);
      if (!externalIds.has(sessionId)) for (const { id } of await host.headers()) refOf(id);
      const found = externalIds.get(sessionId);
      if (found === undefined) throw noSuchSession();
      return { sessionId, externalSessionId: found };
    },
  };
}

export function noSuchSession(): BridgeError {
  return new BridgeError('SESSION_NOT_FOUND', 'DSH has no such session. Refresh the list of sessions.');
}
