/** Wires the bridge into a running DSH. */
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { type Dsh, service, userEnvironment, withService } from '@dsh-gangway/dsh-compat';
import { longPoll, serveRoute } from '@dsh-gangway/dsh-compat/route';
import { FACADES, inProcessHost } from '@dsh-gangway/dsh-host/in-process';
import { gangwayHome, saveFeatureReport } from '@dsh-gangway/store';
import * as z from 'zod/mini';
import { openBridge } from './bridge.ts';
import { serveClient } from './methods/serve.ts';
import { keepPublished } from './publish.ts';
import { ROUTE } from './report.ts';
import { openOrigins } from './sessions/origins.ts';
import { groupRemoteSessions } from './sessions/workspaces.ts';
import { createStatusBoard } from './status.ts';
import { BridgeError } from './wire/errors.ts';
import { listen } from './wire/server.ts';

const rowConfig = z.nullish(z.strictObject({ userEndpoint: z.optional(z.boolean()) }));

export function startWithFacade(dsh: Dsh, config: unknown): void {
  const env = userEnvironment(dsh, process.env);
  dsh.features.reportTo((findings) => saveFeatureReport(gangwayHome(env), { plugin: 'anywhere-bridge', ...findings }));
  dsh.features.missing('sessions', `This DSH has neither ${FACADES.join(' nor ')}. Use its web profile.`);
  for (const facade of FACADES) {
    withService(dsh, 'bridge', facade, (_, scoped) => {
      const stopping = new AbortController();
      scoped.ctx.effect(() => () => stopping.abort());
      return start(scoped, config, env, stopping.signal);
    });
  }
}

async function start(dsh: Dsh, config: unknown, env: NodeJS.ProcessEnv, stopped: AbortSignal): Promise<void> {
  const dshHome = service<() => string>(dsh, 'dshHomePath')?.() ?? resolve(env.DSH_HOME || join(homedir(), '.dsh'));
  const endpointFile = join(dshHome, 'agents-anywhere', 'bridge', 'endpoint.json');
  const connectorDir = join(homedir(), '.agents-anywhere', 'dsh-bridge');
  const status = createStatusBoard(endpointFile);
  serveRoute(dsh, ROUTE, { status: longPoll(status) });

  try {
    const parsed = rowConfig.safeParse(config);
    if (!parsed.success) {
      throw new BridgeError(
        'INVALID_PARAMS',
        "The plugin's only setting is userEndpoint: true or false. Correct its row.",
      );
    }
    const host = inProcessHost(dsh.ctx);
    dsh.features.found('sessions', host.dialect);
    const origins = openOrigins(join(dshHome, 'agents-anywhere', 'gangway-sessions'));
    const endpointDirs = [dirname(endpointFile), connectorDir];
    const bridge = await openBridge({ host, home: gangwayHome(env), origins, status, endpointDirs }, stopped);
    const endpoint = await listen({ accept: (peer) => serveClient(bridge, peer), onFault: status.fault }, stopped);
    await keepPublished({
      endpoint,
      endpointFile,
      connectorDir,
      userEndpoint: parsed.data?.userEndpoint ?? true,
      status,
      features: dsh.features,
      onOwned: () => void groupRemoteSessions(host, origins, status.fault).catch(status.fault),
      stopped,
    });
  } catch (error) {
    if (stopped.aborted) return;
    status.fault(error);
    status.update({ ownership: { role: 'failed' } });
    throw error;
  }
}
