/** Keeps the endpoint files ours for as long as no other bridge answers for them. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Dsh } from '@dsh-gangway/dsh-compat';
import type { StatusBoard } from './status.ts';
import { type Endpoint, endpointFile } from './wire/endpoint.ts';
import { BridgeError } from './wire/errors.ts';

/** Connectors look for the file this often too. */
const RECHECK_MS = 5000;
/** Connector 2.1 and later listen themselves, and announce it in one of these. They never read ours. */
const NEWER_CONNECTOR_FILES = ['connector.json', 'connector-acp.json'];
const FEATURE = 'Agents Anywhere';

interface Publication {
  readonly endpoint: Endpoint;
  readonly endpointFile: string;
  readonly connectorDir: string;
  /** Whether to write a second file into `connectorDir`, where some clients look instead. */
  readonly userEndpoint: boolean;
  readonly status: StatusBoard;
  readonly features: Dsh['features'];
  readonly onOwned: () => void;
  readonly stopped: AbortSignal;
}

/** Looking again and again mends a deleted file, settles a race of two starts, and takes over when the owner ends. */
export async function keepPublished(publication: Publication): Promise<void> {
  const { endpoint, connectorDir, status, features, stopped } = publication;
  const main = endpointFile(publication.endpointFile, endpoint, stopped);
  const second = endpointFile(join(connectorDir, 'endpoint.json'), endpoint, stopped);
  let ownerPid: number | undefined;
  let hasSecondFailed = false;

  function release(): void {
    process.off('exit', release);
    main.release();
    second.release();
  }

  async function check(): Promise<void> {
    const owner = await main.claim();
    const isOurs = owner === endpoint;
    if (!isOurs) second.release();
    else if (publication.userEndpoint && !hasSecondFailed) {
      await second.claim().catch((error: unknown) => {
        hasSecondFailed = true;
        status.fault(cannotWrite(connectorDir, error));
      });
    }
    const hasNewerConnector = NEWER_CONNECTOR_FILES.some((name) => existsSync(join(connectorDir, name)));
    status.update({
      ownership: isOurs ? { role: 'serving' } : { role: 'standby', ownerPid: owner.pid },
      hasNewerConnector,
    });

    const standby = `Process ${owner.pid} already serves Agents Anywhere for this DSH home. This DSH takes over when it ends.`;
    if (!isOurs) features.missing(FEATURE, standby);
    else if (hasNewerConnector && status.connectors.size === 0) {
      features.missing(FEATURE, 'Connector 2.1 or later was found, which uses another protocol. Use Connector 2.0.x.');
    } else features.found(FEATURE, 'listening');

    if (owner.pid === ownerPid) return;
    ownerPid = owner.pid;
    if (isOurs) publication.onOwned();
    else console.error(`gangway: ${standby}`);
  }

  stopped.addEventListener('abort', release);
  process.on('exit', release);
  while (!stopped.aborted) {
    await check().catch((cause: unknown) => {
      if (stopped.aborted) return;
      features.missing(FEATURE, status.fault(cannotWrite(publication.endpointFile, cause)));
      status.update({ ownership: { role: 'failed' } });
    });
    await sleep(RECHECK_MS, undefined, { signal: stopped, ref: false });
  }
}

function cannotWrite(path: string, cause: unknown): BridgeError {
  return new BridgeError('PERSISTENCE_ERROR', `Cannot write ${path}. Make its directory writable.`, { cause });
}
