/** Follows the Connector's file, and serves whichever Connector it names, unless another bridge does. */
import { setTimeout as sleep } from 'node:timers/promises';
import { type Claim, joinQueue } from '@dsh-gangway/store';
import type { Bridge } from './bridge.ts';
import { createService } from './methods/service.ts';
import type { LinkStatus } from './report.ts';
import { groupRemoteSessions } from './sessions/workspaces.ts';
import { RefusedError } from './wire/connection.ts';
import { type ConnectorAddress, readConnectorFile } from './wire/connector-file.ts';
import { BridgeError } from './wire/errors.ts';
import { type Link, openLink } from './wire/link.ts';

export interface AttachOptions {
  readonly connectorFile: string;
  readonly pollMs: number;
  findOfficial(): LinkStatus | undefined;
}

export async function keepAttached(bridge: Bridge, options: AttachOptions, stopped: AbortSignal): Promise<void> {
  const { host, origins, status, connectorDir } = bridge;
  let link: Link | undefined;
  /** Held while Connectors come and go, so that the phone stays with the same DSH. */
  let claim: Claim | undefined;

  async function detach(): Promise<void> {
    await link?.close();
    link = undefined;
  }

  async function standDown(): Promise<void> {
    await detach();
    claim?.release();
    claim = undefined;
  }

  async function check(): Promise<LinkStatus> {
    const official = options.findOfficial();
    if (official) return standDown().then(() => official);
    const address = readConnectorFile(options.connectorFile);
    if (link && !link.closed.aborted && isSame(link.address, address)) return { state: 'attached' };
    await detach();
    if (address === 'missing') return { state: 'waiting' };
    if (address === 'unusable') return { state: 'unusableFile' };
    claim ??= joinBridgeQueue(connectorDir);
    const [first] = claim.blockers();
    return first ? { state: 'standby', pid: first.holders?.[0]?.pid } : attachTo(address);
  }

  async function attachTo(address: ConnectorAddress): Promise<LinkStatus> {
    try {
      link = await openLink(address, (callSync, closed) => createService(bridge, callSync, closed), stopped);
    } catch (error) {
      return { state: error instanceof RefusedError ? 'rejected' : 'unanswered' };
    }
    groupRemoteSessions(host, origins, status.fault).catch(status.fault);
    return { state: 'attached' };
  }

  while (!stopped.aborted) {
    await check().then((found) => stopped.aborted || status.setLink(found), status.fail);
    await sleep(options.pollMs, undefined, { signal: stopped, ref: false }).catch(() => {});
  }
  await standDown();
}

function isSame({ instanceId, key }: ConnectorAddress, other: ConnectorAddress | string): boolean {
  return typeof other === 'object' && other.instanceId === instanceId && other.key === key;
}

/** The queue lies beside the Connector's file, since two DSHs of one user need not share any home of ours or theirs. */
function joinBridgeQueue(connectorDir: string): Claim {
  try {
    return joinQueue(connectorDir, 'gangway', { keys: ['bridge'] });
  } catch (error) {
    const message = `Cannot write to ${connectorDir}. Make it writable, or free some disk space.`;
    throw new BridgeError('PERSISTENCE_ERROR', message, { cause: (error as Error).cause });
  }
}
