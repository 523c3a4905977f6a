import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/**
 * A relay in front of a Host, which notes the calls that pass. `intercept(method)` may act as a call goes by, and
 * return `lose-request`, `lose-reply`, or `[from, to]` to put a JSON value that is no longer in the place of another.
 * Gateway names are given with a dot, like the legacy ones.
 */
export async function startTap(url) {
  const sockets = new Set();
  const tap = {
    url: '',
    /** Undefined while the Host is down. */
    target: url,
    calls: [],
    receivedBytes: 0,
    heldFrames: undefined,
    intercept: undefined,
    streamDelayMs: 0,
    holdStreams,
    dropAll,
    close,
  };

  const server = createServer({ noDelay: true }, (client) => {
    if (!tap.target) return client.destroy();
    const host = connect({ port: Number(new URL(tap.target).port), host: '127.0.0.1', noDelay: true });
    let loseReply = false;
    let upgraded = false;
    sockets.add(client);
    client.on('data', (data) => {
      const method = /^POST \/api\/(\S+)/.exec(data.toString('latin1', 0, 100))?.[1].replace('/', '.');
      if (method) tap.calls.push(method);
      const action = method && tap.intercept?.(method);
      if (action === 'lose-request') return client.destroy();
      loseReply ||= action === 'lose-reply';
      const [from, to] = Array.isArray(action) ? action : [];
      host.write(from ? data.toString().replace(from, to.padEnd(from.length)) : data);
    });
    host.on('data', (data) => {
      if (loseReply) return client.destroy();
      tap.receivedBytes += data.length;
      if (!upgraded && data.toString('latin1', 0, 12) === 'HTTP/1.1 101') {
        upgraded = true;
        const end = data.indexOf('\r\n\r\n') + 4;
        client.write(data.subarray(0, end));
        data = data.subarray(end);
      }
      if (upgraded && tap.heldFrames) tap.heldFrames.push(() => client.write(data));
      else if (upgraded && tap.streamDelayMs) setTimeout(() => client.write(data), tap.streamDelayMs);
      else client.write(data);
    });
    client.on('error', () => {}).on('close', () => sockets.delete(client) && host.end());
    host.on('error', () => {}).on('close', () => client.destroy());
  });

  /** Keeps the streams' frames back until the returned function is called. */
  function holdStreams() {
    const held = (tap.heldFrames = []);
    return () => {
      tap.heldFrames = undefined;
      for (const pass of held.splice(0)) pass();
    };
  }
  function dropAll() {
    for (const socket of sockets) socket.destroy();
  }
  function close() {
    dropAll();
    server.close();
  }

  await once(server.listen(0, '127.0.0.1'), 'listening');
  tap.url = `http://127.0.0.1:${server.address().port}`;
  return tap;
}
