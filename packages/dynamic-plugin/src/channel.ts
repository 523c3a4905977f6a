/** Calls in both directions over a pair of pipes, one JSON line each. It needs no timers and nothing of Node. */
import type { Readable, Writable } from 'node:stream';
import { messageOf } from '@dsh-gangway/text';

type Methods = Record<string, (input: never) => unknown>;

type Message = { id: number; method: string; input: unknown } | { id: number; value?: unknown; error?: string };

export interface Channel<Theirs extends Methods> {
  call<Name extends keyof Theirs & string>(
    method: Name,
    input: Parameters<Theirs[Name]>[0],
  ): Promise<Awaited<ReturnType<Theirs[Name]>>>;
  /** A call whose outcome does not matter. */
  tell<Name extends keyof Theirs & string>(method: Name, input: Parameters<Theirs[Name]>[0]): void;
  /** Fails every call that waits, and every later one. */
  close(reason: Error): void;
}

export function openChannel<Theirs extends Methods>(from: Readable, to: Writable, ours: Methods): Channel<Theirs> {
  const waiting = new Map<number, { resolve(value: never): void; reject(error: Error): void }>();
  let lastId = 0;
  let closed: Error | undefined;
  let rest = '';

  const send = (message: Message) => to.write(`${JSON.stringify(message)}\n`);

  async function receive(line: string): Promise<void> {
    const message: Message = JSON.parse(line);
    const { id } = message;
    if ('method' in message) {
      try {
        send({ id, value: await ours[message.method]?.(message.input as never) });
      } catch (error) {
        send({ id, error: messageOf(error) });
      }
      return;
    }
    if (message.error === undefined) waiting.get(id)?.resolve(message.value as never);
    else waiting.get(id)?.reject(new Error(message.error));
    waiting.delete(id);
  }

  // A broken pipe means that the other side has ended, which its owner reports through `close`.
  for (const pipe of [from, to]) pipe.on('error', () => {});
  from.setEncoding('utf8').on('data', (text: string) => {
    const lines = text.split('\n');
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? '';
    // A line that is not ours, such as one printed by a preloaded module, is skipped.
    for (const line of lines) receive(line).catch(() => {});
  });

  const call: Channel<Theirs>['call'] = (method, input) =>
    new Promise((resolve, reject) => {
      if (closed) throw closed;
      waiting.set(++lastId, { resolve, reject });
      send({ id: lastId, method, input });
    });

  return {
    call,
    tell: (method, input) => void call(method, input).catch(() => {}),
    close(reason) {
      closed ??= reason;
      for (const each of waiting.values()) each.reject(closed);
      waiting.clear();
    },
  };
}
