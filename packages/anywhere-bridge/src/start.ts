/** All that runs while there is no Connector: the settings page's route, and a look for the Connector's file. */
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Dsh, userEnvironment } from '@dsh-gangway/dsh-compat';
import { longPoll, serveRoute } from '@dsh-gangway/dsh-compat/route';
import { gangwayHome, saveFeatureReport } from '@dsh-gangway/store';
import { findOfficialPlugin } from './official-plugin.ts';
import { ROUTE } from './report.ts';
import { createStatus } from './status.ts';

/** A Connector waits two seconds for a bridge after it has written its file. */
const POLL_MS = 500;

export async function start(dsh: Dsh): Promise<void> {
  const stopping = new AbortController();
  const { signal } = stopping;
  dsh.ctx.effect(() => () => stopping.abort());
  const env = userEnvironment(dsh, process.env);
  dsh.features.reportTo((findings) => saveFeatureReport(gangwayHome(env), { plugin: 'anywhere-bridge', ...findings }));
  // homedir() follows HOME, so a DSH in a home of its own never finds the user's Connector.
  const connectorDir = join(homedir(), '.agents-anywhere', 'dsh-bridge');
  const connectorFile = join(connectorDir, 'connector.json');
  const status = createStatus(connectorFile, dsh.features);
  serveRoute(dsh, ROUTE, { status: longPoll(status) });
  const findOfficial = () => findOfficialPlugin(dsh, connectorDir);

  try {
    for (;;) {
      const official = findOfficial();
      status.setLink(official ?? { state: 'waiting' });
      if (!official && existsSync(connectorFile)) break;
      await sleep(POLL_MS, undefined, { signal, ref: false });
    }
    const { attach } = await import('./attach.ts');
    signal.throwIfAborted();
    attach(dsh, env, { connectorFile, status, findOfficial, pollMs: POLL_MS });
  } catch (error) {
    if (!signal.aborted) status.fail(error);
  }
}
