/** The watchdog's side on Windows: it starts trees for its host, and ends them when the host has gone. */
import { type Child, type Exit, startChild, type TreeSpec } from './child.ts';
import type { TreeNote } from './tree-members.ts';
import { onMessage } from './watchdog.ts';

export type Order = { readonly marker: string } & (
  | { readonly type: 'start'; readonly planned: TreeNote; readonly spec: Omit<TreeSpec, 'onStdout' | 'onStderr'> }
  | { readonly type: 'write'; readonly text: string }
  | { readonly type: 'end' }
);

export type Report = { readonly marker: string } & (
  | { readonly type: 'started'; readonly note: TreeNote }
  | { readonly type: 'stdout' | 'stderr'; readonly base64: string }
  | ({ readonly type: 'exited'; readonly failure?: { message: string; code?: string } } & Omit<Exit, 'error'>)
  | { readonly type: 'gone' }
);

export async function relayTrees(): Promise<void> {
  const children = new Map<string, Child>();
  process.stdout.on('error', () => {});
  // Such a write blocks while the host is behind, so a flood of output takes no memory here.
  const report = (message: Report) => void process.stdout.write(`${JSON.stringify(message)}\n`);

  function start({ marker, planned, spec }: Order & { type: 'start' }): void {
    const pass = (type: 'stdout' | 'stderr') => (chunk: Buffer) =>
      report({ type, marker, base64: chunk.toString('base64') });
    const streams = { onStdout: pass('stdout'), onStderr: pass('stderr') };
    const child = startChild({ ...spec, ...streams }, { ...planned, startedAt: Date.now() });
    children.set(marker, child);
    report({ type: 'started', marker, note: child.note });
    void child.exited.then(({ error, ...exit }) => {
      const failure = error && { message: error.message, code: (error as NodeJS.ErrnoException).code };
      report({ type: 'exited', marker, ...exit, failure });
    });
  }

  async function end(marker: string): Promise<void> {
    const child = children.get(marker);
    children.delete(marker);
    await child?.end();
    report({ type: 'gone', marker });
  }

  await onMessage<Order>(process.stdin, (order) => {
    if (order.type === 'start') start(order);
    else if (order.type === 'write') children.get(order.marker)?.write(order.text);
    else void end(order.marker);
  });
  await Promise.all([...children.keys()].map(end));
}
