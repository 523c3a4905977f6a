/** Opens the bridge on DSH's sessions. This file and all that it imports load once a Connector has appeared. */
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { type Dsh, service, withService } from '@dsh-gangway/dsh-compat';
import { FACADES, inProcessHost } from '@dsh-gangway/dsh-host/in-process';
import { gangwayHome } from '@dsh-gangway/store';
import { openBridge } from './bridge.ts';
import { type AttachOptions, keepAttached } from './keep-attached.ts';
import { openOrigins } from './sessions/origins.ts';
import type { Status } from './status.ts';

type Options = AttachOptions & { readonly status: Status };

export function attach(dsh: Dsh, env: NodeJS.ProcessEnv, options: Options): void {
  dsh.features.missing('sessions', `This DSH has neither ${FACADES.join(' nor ')}. Use its web profile.`);
  for (const facade of FACADES) {
    withService(dsh, 'bridge', facade, (_, scoped) =>
      scoped.ctx.effect(() => {
        const stopping = new AbortController();
        const running = run(scoped, env, options, stopping.signal).catch(options.status.fail);
        return () => {
          stopping.abort();
          return running;
        };
      }),
    );
  }
}

async function run(dsh: Dsh, env: NodeJS.ProcessEnv, options: Options, stopped: AbortSignal): Promise<void> {
  const dshHome = service<() => string>(dsh, 'dshHomePath')?.() ?? resolve(env.DSH_HOME || join(homedir(), '.dsh'));
  const host = inProcessHost(dsh.ctx);
  dsh.features.found('sessions', host.dialect);
  const bridge = await openBridge({
    host,
    home: gangwayHome(env),
    origins: openOrigins(join(dshHome, 'agents-anywhere', 'gangway-sessions')),
    status: options.status,
    connectorDir: dirname(options.connectorFile),
  });
  await keepAttached(bridge, options, stopped).finally(() => bridge.close());
}
