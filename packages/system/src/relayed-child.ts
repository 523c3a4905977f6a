/**
 * On Windows a Node's children die with it at once, and only a living process leads to its descendants.
 * So there the watchdog starts each tree, and relays its streams. This is the host's side of that.
 */
import type { ChildProcess } from 'node:child_process';
import type { Socket } from 'node:net';
import type { Child, Exit, TreeSpec } from './child.ts';
import { endAbandonedTree } from './end-tree.ts';
import type { Order, Report } from './relay.ts';
import type { TreeNote } from './tree-members.ts';
import { onMessage, startWatchdog, tell, watchdogProgram } from './watchdog.ts';

interface Relay {
  readonly watchdog: ChildProcess;
  /** By their markers. */
  readonly trees: Map<string, { keepsHostAlive: boolean; hear(report: Report): void; lose(error?: Error): void }>;
}

let current: Relay | undefined;

export function startRelayed({ onStdout, onStderr, env, ...spec }: TreeSpec, planned: TreeNote) {
  const { watchdog, trees } = (current ??= startRelay());
  const { marker } = planned;
  const order = (message: Order) => tell(watchdog, message);
  const exited = deferred<Exit>();
  const gone = deferred<void>();
  let note = planned;

  function hear(report: Report): void {
    if (report.type === 'started') note = report.note;
    else if (report.type === 'exited') {
      const { exitCode, signal, failure } = report;
      exited.resolve({ exitCode, signal, ...(failure && { error: Object.assign(new Error(), failure) }) });
    } else if (report.type === 'gone') forget();
    else (report.type === 'stdout' ? onStdout : onStderr)(Buffer.from(report.base64, 'base64'));
  }

  /** The watchdog has died, and the root with it. */
  function lose(error?: Error): void {
    exited.resolve({ exitCode: null, signal: error ? null : 'SIGKILL', error });
    void endAbandonedTree(note, Date.now()).then(forget, forget);
  }

  function forget(): void {
    keepHostAlive(false);
    trees.delete(marker);
    gone.resolve();
  }

  function keepHostAlive(keep: boolean): void {
    tree.keepsHostAlive = keep;
    const needed = [...trees.values()].some((each) => each.keepsHostAlive);
    (watchdog.stdout as Socket | null)?.[needed ? 'ref' : 'unref']();
    watchdog[needed ? 'ref' : 'unref']();
  }

  const tree = { keepsHostAlive: true, hear, lose };
  trees.set(marker, tree);
  keepHostAlive(true);
  order({ type: 'start', marker, planned, spec: { ...spec, env: { ...env } } });

  const child: Child = {
    get note() {
      return note;
    },
    exited: exited.promise,
    write: (text) => order({ type: 'write', marker, text }),
    keepHostAlive,
    end() {
      keepHostAlive(true);
      order({ type: 'end', marker });
      return gone.promise;
    },
  };
  return { child, pids: [watchdog.pid] };
}

function startRelay(): Relay {
  const relay: Relay = {
    watchdog: startWatchdog(process.execPath, [watchdogProgram(), 'relay'], 'pipe'),
    trees: new Map(),
  };
  const { watchdog, trees } = relay;
  function onDeath(error?: Error): void {
    if (current !== relay) return;
    current = undefined;
    for (const tree of trees.values()) tree.lose(error);
  }
  watchdog.on('error', onDeath).on('exit', () => onDeath());
  if (watchdog.stdout) void onMessage<Report>(watchdog.stdout, (report) => trees.get(report.marker)?.hear(report));
  return relay;
}

function deferred<T>() {
  let resolve: (value: T) => void = () => {};
  const promise = new Promise<T>((settle) => {
    resolve = settle;
  });
  return { promise, resolve };
}
