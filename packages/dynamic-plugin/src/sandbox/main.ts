/** What the loader evaluates in DSH's sandbox: the binding, with a worker process as its backend. */
import { bindAgy } from '@dsh-gangway/dsh-binding';
import { type Context, collectFeatures, service } from '@dsh-gangway/dsh-compat';
import { startWorker, type Worker } from './worker.ts';

declare const harness: { readonly defineTool: (definition: object) => unknown };

/** Unlike an installed plugin's, this may throw: cordis_run shows the message, and removes what was added. */
export async function apply(ctx: Context, node: string, dir: string): Promise<void> {
  const dsh = { ctx, features: collectFeatures() };
  if (service<{ get(name: string): unknown }>(dsh, 'tools')?.get('agy_run')) {
    throw new Error('This DSH has the agy tools already, from @dsh-gangway/preset or an earlier load; use those.');
  }

  let worker = startWorker(dsh, node, dir);
  let isStopped = false;
  const living = (): Worker => {
    if (worker.hasEnded() && !isStopped) worker = startWorker(dsh, node, dir);
    return worker;
  };
  dsh.ctx.effect(() => () => {
    isStopped = true;
    return worker.backend.close();
  });
  // Also proves that the worker starts, while cordis_run can still say that it does not.
  await worker.report(dsh.features.findings());
  dsh.features.reportTo((findings) => worker.report(findings));

  // There is no preset to choose, and whoever loads this plugin wants agy preferred.
  bindAgy(dsh, { backend: async () => living().backend, policy: 'always', defineTool: harness.defineTool });
}
