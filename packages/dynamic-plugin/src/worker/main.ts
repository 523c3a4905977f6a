/** Runs delegation for the sandbox, which has no Node. It ends, leaving nothing behind, when its stdin closes. */
import { createDelegation, type Delegation } from '@dsh-gangway/delegation';
import { saveFeatureReport } from '@dsh-gangway/store';
import { openChannel } from '../channel.ts';
import type { RemoteCaller, SandboxMethods, WorkerMethods } from '../protocol.ts';
import { localCaller } from './caller.ts';
import { adoptUserEnvironment, fetchPassedVariables } from './environment.ts';

/** A caller is kept this long after its call, since the spare that follows a run needs its permission too. */
const LINGER_MS = 60_000;

const cancellations = new Map<number, AbortController>();

/** A call can be cancelled from the moment that it arrives, while the environment is still being fetched. */
async function serve<T>(
  { id }: RemoteCaller,
  work: (delegation: Delegation, signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const cancellation = new AbortController();
  cancellations.set(id, cancellation);
  try {
    const delegation = await ready;
    await fetchPassedVariables(sandbox, delegation.services);
    return await work(delegation, cancellation.signal);
  } finally {
    cancellations.delete(id);
    setTimeout(() => sandbox.tell('forget', { id }), LINGER_MS).unref();
  }
}

const methods: WorkerMethods = {
  run: ({ caller, tool, args }) =>
    serve(caller, async (delegation, signal) => {
      const run = delegation.start(tool, args, localCaller(sandbox, caller));
      if (signal.aborted) run.cancel();
      signal.addEventListener('abort', () => run.cancel());
      sandbox.tell('admitted', { id: caller.id, result: await run.admitted });
      return run.finished;
    }),
  query: ({ caller, name, args }) =>
    serve(caller, (delegation, signal) => delegation.query(name, args, localCaller(sandbox, caller), signal)),
  prewarm: ({ caller, use }) => serve(caller, (delegation) => delegation.prewarm(localCaller(sandbox, caller), use)),
  cancel: ({ id }) => cancellations.get(id)?.abort(),
  async report(findings) {
    const { home } = (await ready).services;
    try {
      saveFeatureReport(home, { plugin: 'dynamic-plugin', ...findings });
    } catch {
      // A home that cannot be written is reported by the first run, and by /agy doctor.
    }
  },
};

const sandbox = openChannel<SandboxMethods>(process.stdin, process.stdout, methods);
const ready = adoptUserEnvironment(sandbox).then(() => createDelegation());
ready.catch(() => process.exit(1));

async function shutDown(): Promise<void> {
  for (const cancellation of cancellations.values()) cancellation.abort();
  sandbox.close(new Error('The plugin was stopped.'));
  await (await ready).close();
  // After the last results have been written.
  setImmediate(() => process.stdout.end(() => process.exit(0)));
}

const end = () => void shutDown().catch(() => process.exit(1));
process.stdin.once('end', end);
process.once('SIGTERM', end);
