/** Starts the host half named in the arguments against a stand-in for DSH, and prints what it registered. */
import { globSync, readFileSync, writeSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { HostReport } from './host.ts';

/** For a plugin that holds the process open, such as with a watcher. Any other ends by itself. */
const SETTLE_MS = 5000;

const STANDARD_PRESET = `
- id: delegation
  name: cordis:group
  config:
    - { id: workflow-worker-thread, name: "@deepseek-ai/dsh-workflow-worker-thread" }
    - { id: tool-workflow, name: "@deepseek-ai/dsh-tool-workflow" }
    - { id: tool-ralph, name: "@deepseek-ai/dsh-tool-ralph" }
`;

const routes = new Set<string>();
const dispose = () => {};

const services: Record<string, object> = {
  connection: {},
  webServer: {
    register({ path }: { path: string }) {
      routes.add(path);
      return dispose;
    },
  },
  agentPresets: { roots: [{ trust: 'user', path: resolve('presets') }], read: async () => STANDARD_PRESET },
};

const ctx = {
  get: (name: string) => services[name],
  on: () => dispose,
  effect: (start: () => unknown) => start(),
  inject: (_names: unknown, ready: (scoped: unknown) => void): void => ready(ctx),
};

const plugin: { apply(ctx: unknown): unknown } = await import(pathToFileURL(process.argv[2] ?? '').href);
await plugin.apply(ctx);

setTimeout(() => process.exit(), SETTLE_MS).unref();
process.on('exit', () => {
  const presets = globSync('presets/*/agent.cordis.yml').map((path) => readFileSync(path, 'utf8'));
  writeSync(1, JSON.stringify({ routes: [...routes], presets } satisfies HostReport));
});
