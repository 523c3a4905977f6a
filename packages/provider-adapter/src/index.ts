/** The plugin's row in DSH. It only registers: everything else is loaded when DSH first uses it. */
import { onTurnStart, registerProvider, rerouteFailedTurns, safeApply, userEnvironment } from '@dsh-gangway/dsh-compat';
import { type Operation, serveRoute } from '@dsh-gangway/dsh-compat/route';
import { gangwayHome, saveFeatureReport } from '@dsh-gangway/store/status';
import type { Core } from './core.ts';
import { PROVIDER_ID, PROVIDER_NAME, ROUTE } from './names.ts';
import { OPERATIONS } from './settings/wire.ts';

export const name = 'gangway-provider';
export const inject = ['llm'];

/** One retry, since agy has made several of its own by the time that it reports a failure. */
const RETRY_POLICY = {
  maxRetries: 1,
  retryableCodes: ['RATE_LIMIT', 'SERVER', 'TRANSPORT', 'EMPTY_RESPONSE'],
  initialDelayMs: 500,
  maxDelayMs: 30_000,
  jitterRatio: 0.1,
};

export const apply = safeApply<object>((dsh, row) => {
  const env = userEnvironment(dsh, process.env);
  dsh.features.reportTo((findings) => saveFeatureReport(gangwayHome(env), { plugin: 'provider-adapter', ...findings }));

  let loaded: Promise<Core> | undefined;
  const core = (): Promise<Core> =>
    (loaded ??= import('./core.ts').then(({ createCore }) => createCore(dsh, { env, row: row ?? {} }, announceModels)));
  dsh.ctx.effect(() => () => loaded?.then((running) => running.close()).catch(() => {}));

  const announceModels = registerProvider(dsh, {
    id: PROVIDER_ID,
    name: PROVIDER_NAME,
    retryPolicy: RETRY_POLICY,
    listModels: async () => (await core()).catalog.list(),
    resolveModel: async (id) => (await core()).catalog.resolve(id),
    async *stream(request) {
      yield* (await core()).stream(request);
    },
  });
  rerouteFailedTurns(dsh, async (failed) =>
    failed.provider === PROVIDER_ID ? (await core()).fallback.choose(failed) : undefined,
  );
  onTurnStart(dsh, async (agent) => (await loaded)?.fallback.forget(agent.id));

  const operations = OPERATIONS.map((operation): [string, Operation] => [
    operation,
    async (input) => (await core()).settings[operation](input),
  ]);
  serveRoute(dsh, ROUTE, Object.fromEntries(operations));
});
