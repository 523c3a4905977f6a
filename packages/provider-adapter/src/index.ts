/** The plugin's row in DSH. It only registers: everything else is loaded when DSH first uses it. */
import { onTurnStart, registerProvider, rerouteFailedTurns, safeApply, userEnvironment } from '@dsh-gangway/dsh-compat';
import { type Operation, serveRoute } from '@dsh-gangway/dsh-compat/route';
import { gangwayHome, saveFeatureReport } from '@dsh-gangway/store/status';
import { PROVIDER_ID, PROVIDER_NAME, ROUTE } from './names.ts';
import type { AgyProvider } from './provider.ts';
import { OPERATIONS } from './settings/wire.ts';

export const name = 'gangway-provider';
export const inject = ['llm'];

/**
 * The provider retries by itself, because DSH's page shows no error for a turn in which DSH has retried.
 * DSH's own policies must name a code, even when they allow no retry.
 */
const NO_RETRIES = { maxRetries: 0, retryableCodes: ['SERVER'], initialDelayMs: 500, maxDelayMs: 500, jitterRatio: 0 };

export const apply = safeApply<object>((dsh, row) => {
  const env = userEnvironment(dsh, process.env);
  dsh.features.reportTo((findings) => saveFeatureReport(gangwayHome(env), { plugin: 'provider-adapter', ...findings }));

  let loaded: Promise<AgyProvider> | undefined;
  const provider = (): Promise<AgyProvider> =>
    (loaded ??= import('./provider.ts').then(({ createProvider }) =>
      createProvider(dsh, { env, row: row ?? {} }, announceModels),
    ));
  dsh.ctx.effect(() => () => loaded?.then((running) => running.close()).catch(() => {}));

  const announceModels = registerProvider(dsh, {
    id: PROVIDER_ID,
    name: PROVIDER_NAME,
    retryPolicy: NO_RETRIES,
    listModels: async () => (await provider()).catalog.list(),
    resolveModel: async (id) => (await provider()).catalog.resolve(id),
    async *stream(request) {
      yield* (await provider()).stream(request);
    },
  });
  rerouteFailedTurns(dsh, async (failed) =>
    failed.provider === PROVIDER_ID ? (await provider()).onFailure(failed) : undefined,
  );
  onTurnStart(dsh, async (agent) => (await loaded)?.onTurnStart(agent.id));

  const operations = OPERATIONS.map((operation): [string, Operation] => [
    operation,
    async (input) => (await provider()).pageOperations[operation](input),
  ]);
  serveRoute(dsh, ROUTE, Object.fromEntries(operations));
});
