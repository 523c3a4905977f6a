/** All the methods, for one client. */
import * as z from 'zod/mini';
import type { Bridge } from '../bridge.ts';
import { type Feed, startFeed } from '../feed/feed.ts';
import { createNames } from '../sessions/names.ts';
import type { Dispatch, Peer } from '../wire/connection.ts';
import { BridgeError } from '../wire/errors.ts';
import { PROJECTION_VERSION } from '../wire/handshake.ts';
import { commandMethods } from './commands.ts';
import { messageMethods } from './messages.ts';
import { type Client, explained, type Methods, method, sessionParams } from './method.ts';
import { runtimeReads, sessionReads } from './reads.ts';
import { respondMethods } from './respond.ts';
import { selectionMethods } from './selections.ts';

export function serveClient(bridge: Bridge, peer: Peer): Dispatch {
  if (!peer.isProbe) bridge.origins.load();
  const client: Client = { bridge, peer, names: createNames(bridge.host, bridge.origins, peer.namespace) };
  const groups = [
    runtimeReads,
    sessionReads,
    messageMethods,
    selectionMethods,
    commandMethods,
    respondMethods,
    syncMethods,
  ];
  const methods = new Map(groups.flatMap((group) => Object.entries(group(client))));

  return async (name, params, signal) => {
    if (name === 'shutdown') throw new BridgeError('UNSUPPORTED_OPERATION', 'DSH can only be stopped on its machine.');
    if (name === 'initialize') throw new BridgeError('INVALID_REQUEST', 'This connection is initialized already.');
    const run = methods.get(name);
    if (!run) throw new BridgeError('METHOD_NOT_FOUND', 'This bridge has no such method. Use Connector 2.0.x.');
    return run(params, signal).catch((error: unknown) => {
      throw explained(error);
    });
  };
}

function syncMethods({ bridge, peer, names }: Client): Methods {
  const { status, library } = bridge;
  let feed: Feed | undefined;

  function replaceFeed(next?: Feed): void {
    feed?.stop();
    feed = next;
    status.changed();
  }

  if (!peer.isProbe) status.connectors.set(peer, () => feed?.progress());
  status.changed();
  peer.closed.addEventListener('abort', () => {
    status.connectors.delete(peer);
    replaceFeed();
    if (status.connectors.size === 0) library.forget();
  });

  return {
    'runtime.sync.subscribe': method(z.object({ checkpointVersion: z.optional(z.unknown()) }), (params) => {
      const usesCheckpoints = params.checkpointVersion === 1;
      const started = startFeed(bridge, peer, names, usesCheckpoints);
      replaceFeed(started);
      const { streamId } = started;
      return { streamId, projectionVersion: PROJECTION_VERSION, ...(usesCheckpoints && { checkpointVersion: 1 }) };
    }),
    // Any error in reply would restart the feed, so a stale or odd acknowledgement is just ignored.
    'runtime.sync.ack': method(z.record(z.string(), z.unknown()), ({ streamId, batchSeq, checkpoint }) => {
      if (feed && streamId === feed.streamId && typeof batchSeq === 'number') feed.acknowledge(batchSeq, checkpoint);
      return { ok: true };
    }),
    'runtime.sync.refresh': method(sessionParams, async (params) => {
      const { externalSessionId } = await names.resolve(params);
      if (!feed) throw new BridgeError('INVALID_REQUEST', 'Subscribe to the feed first.');
      library.forget(externalSessionId);
      feed.refresh(externalSessionId);
      return { accepted: true };
    }),
    'runtime.sync.unsubscribe': method(z.object({}), () => {
      replaceFeed();
      return { ok: true };
    }),
  };
}
