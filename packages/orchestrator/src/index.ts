import { serveTools } from '@dsh-gangway/mcp-kit';
import { DEFAULT_CONFIG, loadConfig } from '@dsh-gangway/store/config';
import manifest from '../package.json' with { type: 'json' };
import type { Core } from './core.ts';
import { INSTRUCTIONS, listTools } from './definitions.ts';

/** Serves the `dsh_*` tools on stdin and stdout. Nothing is connected to until a tool is called. */
export function serveOrchestrator(env: NodeJS.ProcessEnv = process.env): Promise<void> {
  let core: Promise<Core> | undefined;
  const load = () => (core ??= import('./core.ts').then(({ createCore }) => createCore(env)));
  return serveTools({
    name: 'gangway-dsh',
    version: manifest.version,
    instructions: INSTRUCTIONS,
    tools: async () => listTools(await configuredWait(env)),
    call: async (call) => (await load()).call(call),
    onClose: async () => (await core)?.close(),
  });
}

/** A broken configuration must not hide the tools, since a call is what tells the user of it. */
async function configuredWait(env: NodeJS.ProcessEnv): Promise<number> {
  return (await loadConfig({ env }).catch(() => DEFAULT_CONFIG)).waitSec;
}
