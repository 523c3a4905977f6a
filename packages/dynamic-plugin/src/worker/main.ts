/** Runs delegation for the sandbox, which has no Node. It ends, leaving nothing behind, when its stdin closes. */
import { createServices } from '@dsh-gangway/agy-access';
import { delegateWith } from '@dsh-gangway/delegation';
import type { Backend, Refusal } from '@dsh-gangway/delegation/contract';
import { saveFeatureReport } from '@dsh-gangway/store';
import { openChannel } from '../channel.ts';
import type { RemoteCaller, SandboxMethods, WorkerMethods } from '../protocol.ts';
import { localCaller } from './caller.ts';
import { adoptUserEnvironment, fetchPassedVariables } from './environment.ts';

/** A caller is kept this long after its call, since the spare that follows a run needs its permission too. */
const LINGER_MS = 60_000;

const cancellations = new Map<number, AbortController>();

/** A call can be cancelled from the moment that it arrives, while the environment is still being fetched. */
async function serve<T>({ id }: RemoteCaller, work: (backend: Backend, signal: AbortSignal) => Promise<T>): Promise<T> {
  const cancellation = new AbortController();
  cancellations.set(id, cancellation);
  try {
    const { services, backend } = await ready;
    await fetchPassedVariables(sandbox, services);
    return await work(backend, cancellation.signal);
  } finally {
    cancellations.delete(id);
    setTimeout(() => sandbox.tell('forget', { id }), LINGER_MS).unref();
  }
}

const methods: WorkerMethods = {
  run: ({ caller, tool, args }) =>
    serve(caller, async (backend, signal) => {
      const run = backend.start(tool, args, localCaller(sandbox, caller));
      const stop = () => (signal.reason.leaves ? run.leave(signal.reason.by) : run.cancel(signal.reason.by));
      if (signal.aborted) stop();
      signal.addEventListener('abort', stop);
      sandbox.tell('admitted', { id: caller.id, result: await run.admitted });
      return run.finished;
    }),
  query: ({ caller, name, request }) =>
    serve(caller, (backend, signal) =>
      backend.query(name, request as never, localCaller(sandbox, caller), signal).then(
        (value) => ({ value }),
        ({ status, code, facts, message }: Refusal) => ({ refusal: { status, code, facts, message } }),
      ),
    ),
  prewarm: ({ caller, use }) => serve(caller, (backend) => backend.prewarm(localCaller(sandbox, caller), use)),
  cancel: ({ id, ...how }) => cancellations.get(id)?.abort(Object.assign(new Error('Cancelled.'), how)),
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
const ready = adoptUserEnvironment(sandbox).then(() => {
  const services = createServices();
  return { services, backend: delegateWith(services) };
});
ready.catch(() => process.exit(1));

async function shutDown(): Promise<void> {
  for (const id of cancellations.keys()) methods.cancel({ id, by: 'host', leaves: true });
  sandbox.close(new Error('The plugin was stopped.'));
  await (await ready).backend.close();
  // After the last results have been written.
  setImmediate(() => process.stdout.end(() => process.exit(0)));
}

const end = () => void shutDown().catch(() => process.exit(1));
process.stdin.once('end', end);
process.once('SIGTERM', end);
