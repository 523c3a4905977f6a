/** The Connector's router: WebSockets on a Unix socket or a named pipe, behind a key. */
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { type WebSocket, WebSocketServer } from 'ws';
import { type BridgeCalls, createBridgeCalls } from './bridge-calls.ts';
import { clientFrame, hello, readJson, registration, type Send, serverFrame } from './frames.ts';
import type { Monitor } from './monitor.ts';
import { createSyncCalls, type SyncCall } from './sync-calls.ts';

const IDLE_MS = 45_000;
const CLOSED_BY_POLICY = 1008;

export interface Router {
  /** The registered bridge, until it drains or hangs up. */
  bridge?: BridgeCalls;
  /** Every socket that was ever opened to it, and those that are open now. */
  dials: number;
  readonly sockets: ReadonlySet<WebSocket>;
  /** How many frames of each kind it has received. */
  readonly received: Record<string, number>;
  receivedBytes: number;
  /** While true, it answers no ping. */
  isHung: boolean;
  close(): Promise<void>;
}

interface RouterOptions {
  readonly path: string;
  readonly key: string;
  readonly monitor: Monitor;
  readonly answer: (call: SyncCall) => Promise<object>;
}

export async function startRouter({ path, key, monitor, answer }: RouterOptions): Promise<Router> {
  const http = createServer().on('connection', () => router.dials++);
  const sockets = new WebSocketServer({
    server: http,
    path: '/',
    verifyClient: ({ req }, done) => done(req.headers.authorization === `Bearer ${key}`, 401),
  });
  const instanceIds = new Set<string>();
  const router: Router = {
    dials: 0,
    sockets: sockets.clients,
    received: {},
    receivedBytes: 0,
    isHung: false,
    async close() {
      const closing = [...sockets.clients].map((socket) => once(socket, 'close'));
      for (const socket of sockets.clients) socket.terminate();
      sockets.close();
      http.closeAllConnections();
      await Promise.all([...closing, once(http.close(), 'close')]);
    },
  };

  function accept(socket: WebSocket): void {
    const send: Send = (frame) => socket.send(JSON.stringify(frame));
    const pong = (nonce: string) => {
      if (!router.isHung) send({ kind: 'pong', nonce });
    };
    const idle = setTimeout(() => monitor.fail(new Error('A connection was silent for 45 seconds.')), IDLE_MS).unref();

    let receive = (json: unknown): void => {
      const { role, instance_id } = hello.parse(json);
      send({ kind: 'hello.ack', protocol: 'meshcall/1', connection_id: randomUUID() });
      receive = role === 'client' ? asClient() : (next) => register(next, instance_id);
    };

    function asClient() {
      const calls = createSyncCalls(send, monitor, answer);
      socket.on('close', calls.disconnect);
      return (json: unknown) => {
        const frame = clientFrame.parse(json);
        if (frame.kind === 'ping') pong(frame.nonce);
        else if (frame.kind !== 'pong') calls.receive(frame);
      };
    }

    function register(json: unknown, greetedAs: string | undefined): void {
      const { instance_id, services } = registration.parse(json);
      assert.equal(instance_id, greetedAs);
      if (instanceIds.has(instance_id)) return socket.close(CLOSED_BY_POLICY, 'registration rejected');
      assert.ok(!router.bridge, 'Two bridges are registered, and the real router would share calls out between them.');
      const calls = createBridgeCalls(
        send,
        services[0].methods.map(({ name }) => name),
      );
      const withdraw = () => {
        if (router.bridge === calls) router.bridge = undefined;
      };
      instanceIds.add(instance_id);
      send({ kind: 'server.register.ack', instance_id });
      router.bridge = calls;
      socket.on('close', () => {
        instanceIds.delete(instance_id);
        withdraw();
        calls.disconnect();
      });
      receive = (next) => {
        const frame = serverFrame.parse(next);
        if (frame.kind === 'ping') pong(frame.nonce);
        else if (frame.kind === 'server.drain') {
          withdraw();
          send({ kind: 'server.drain.ack', instance_id });
        } else if (frame.kind !== 'pong') calls.receive(frame);
      };
    }

    socket.on('message', (bytes: Buffer, isBinary) => {
      idle.refresh();
      router.receivedBytes += bytes.length;
      try {
        const json = readJson(bytes, isBinary);
        receive(json);
        const { kind } = json as { kind: string };
        router.received[kind] = (router.received[kind] ?? 0) + 1;
        monitor.changed();
      } catch (fault) {
        monitor.fail(fault);
      }
    });
    socket.on('error', monitor.fail).on('close', () => {
      clearTimeout(idle);
      queueMicrotask(monitor.changed);
    });
  }

  sockets.on('connection', accept);
  await once(http.listen(path), 'listening');
  return router;
}
