/** The worker process, as the sandbox sees it. */
import type { Readable, Writable } from 'node:stream';
import type { Backend } from '@dsh-gangway/delegation/contract';
import { type Dsh, type Findings, service } from '@dsh-gangway/dsh-compat';
import { messageOf } from '@dsh-gangway/text';
import { openChannel } from '../channel.ts';
import type { WorkerMethods } from '../protocol.ts';
import { remoteBackend } from './backend.ts';
import { keepCallers } from './callers.ts';

export interface Worker {
  readonly backend: Backend;
  report(findings: Findings): Promise<void>;
  hasEnded(): boolean;
}

interface Subprocess {
  spawn(spec: object): {
    readonly stdin: Writable;
    readonly stdout: Readable;
    readonly done: Promise<{ exitCode: number | null; signal: string | null }>;
  };
}

/** How long the worker has to record its runs when DSH ends it. */
const GRACE_MS = 10_000;

export function startWorker(dsh: Dsh, node: string, dir: string): Worker {
  const child = service<Subprocess>(dsh, 'subprocess')?.spawn({
    argv: [node, `${dir}/worker.js`],
    cwd: dir,
    graceMs: GRACE_MS,
    stdio: { stdin: 'pipe', stdout: 'pipe', stderr: 'inherit' },
  });
  if (!child) throw new Error('This DSH has no "subprocess" service; install @dsh-gangway/preset instead.');

  const callers = keepCallers(dsh);
  const channel = openChannel<WorkerMethods>(child.stdout, child.stdin, callers.methods);
  let hasEnded = false;
  const ended = child.done
    .then(
      ({ exitCode, signal }) =>
        `Gangway's worker ended (${signal ?? `exit code ${exitCode}`}); the next call starts another.`,
      (error) => `Gangway's worker cannot start (${messageOf(error)}); print the loader again, and load that.`,
    )
    .then((message) => {
      hasEnded = true;
      callers.withdrawAll();
      channel.close(new Error(message));
    });

  return {
    backend: {
      ...remoteBackend(channel, callers),
      close() {
        // The worker then cancels and records its runs, and its answers still arrive.
        child.stdin.end();
        return ended;
      },
    },
    report: (findings) => channel.call('report', findings),
    hasEnded: () => hasEnded,
  };
}
