import { timingSafeEqual } from 'node:crypto';
import * as z from 'zod/mini';
import manifest from '../../package.json' with { type: 'json' };
import { BridgeError } from './errors.ts';
import { sha256 } from './identity.ts';

/** Desktop 2.0.0 takes no other, and would resubscribe every second for ever. */
export const PROJECTION_VERSION = 2;

/** The name under which Connectors, and other bridges, only look whether we are alive. */
export const PROBE_CONNECTOR_ID = 'discovery';

export interface Greeting {
  readonly namespace: string;
  readonly isProbe: boolean;
  /** Only Connectors from before 2.0, which name no namespace, have a call for steering. */
  readonly canSteer: boolean;
}

const name = z.string().check(z.minLength(1), z.maxLength(512));
const names = z.object({ connectorId: name, sessionNamespace: z.nullish(name) });

export function checkGreeting(method: string, params: Record<string, unknown>, token: string): Greeting {
  if (method !== 'initialize' || !isToken(params.authToken, token)) {
    throw new BridgeError('NOT_INITIALIZED', 'Call initialize first, with the token now in endpoint.json.');
  }
  if (
    params.runtime !== 'dsh' ||
    typeof params.protocolVersion !== 'string' ||
    !/^1\.\d+$/.test(params.protocolVersion)
  ) {
    throw new BridgeError('PROTOCOL_VERSION_MISMATCH', 'This bridge speaks protocol 1 for dsh. Use Connector 2.0.x.');
  }
  const { data } = names.safeParse(params);
  if (!data) throw new BridgeError('INVALID_PARAMS', 'Give connectorId and sessionNamespace 1 to 512 characters.');
  return {
    namespace: data.sessionNamespace ?? data.connectorId,
    isProbe: data.connectorId === PROBE_CONNECTOR_ID,
    canSteer: !data.sessionNamespace,
  };
}

export const WELCOME = {
  identity: {
    runtime: 'dsh',
    // DSH tells its plugins no version.
    runtimeVersion: 'unknown',
    bridgeVersion: manifest.version,
    protocolVersion: '1.0',
    displayName: 'DeepSeek Harness',
  },
  storage: { mode: 'dsh-native', sameSessionWriterLimit: 1, crossProcessWriterExclusion: false },
  features: {
    // The protocol's schema fixes this at false. Images are offered by the capability runtime.attachment.
    attachments: false,
    sessionDiscovery: true,
    timelineSuffixRead: false,
    approval: true,
    userQuestions: true,
    readOnly: false,
    snapshotPagination: true,
    syncMode: 'events',
    projectionVersion: PROJECTION_VERSION,
  },
};

function isToken(given: unknown, token: string): boolean {
  return typeof given === 'string' && timingSafeEqual(Buffer.from(sha256(given)), Buffer.from(sha256(token)));
}
