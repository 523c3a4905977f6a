/** Presets that are registered instead of read from the user's folder. rc.8 mounts them from a folder of the double's. */
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Agent, translating } from './agents.ts';
import type { Seams } from './seam.ts';

interface Row {
  readonly name: string;
  readonly disabled?: unknown;
  readonly config?: unknown;
}

interface AgentPresets {
  readonly roots: { path: string; trust: string }[];
  read(id: string): Promise<string>;
  serviceFor(agent: Agent, name: string): object | undefined;
}

const ENGINE_ON_RC8 = '@deepseek-ai/dsh-workflow-worker-thread';
const ENGINE = '@deepseek-ai/dsh-workflow-ptc';

const registered = new Set<string>();
let folder = '';
let hasBooted = false;

function checkRows(rows: readonly Row[]): void {
  for (const { name, disabled = false, config } of rows) {
    if (name.startsWith('.') || (name === ENGINE_ON_RC8 && !disabled)) throw new Error(`Cannot load the row ${name}`);
    const isExpression = disabled instanceof Object && '__jsExpr' in disabled;
    if (typeof disabled !== 'boolean' && !isExpression) throw new Error(`${name}: disabled must be a boolean or !!js`);
    if (Array.isArray(config)) checkRows(config);
  }
}

async function register({ id, plugins, ...metadata }: { id: string; plugins: readonly Row[] }) {
  if (registered.has(id)) throw new Error(`Duplicate agent preset: ${id}`);
  checkRows(plugins);
  registered.add(id);
  const dir = join(folder, id);
  mkdirSync(dir);
  writeFileSync(join(dir, 'preset.yml'), JSON.stringify(metadata));
  writeFileSync(join(dir, 'agent.cordis.yml'), JSON.stringify(plugins).replaceAll(ENGINE, ENGINE_ON_RC8));
  return async () => {
    registered.delete(id);
    rmSync(dir, { recursive: true, force: true });
  };
}

export const presetSeams: Seams = {
  services: {
    agentPresets: {
      members: (real: AgentPresets) => ({
        read: undefined,
        copy: undefined,
        remove: undefined,
        roots: undefined,
        register,
        serviceFor(agent: Agent, name: string) {
          const service = real.serviceFor(agent, name);
          return service && translating(service);
        },
        async readDocument(id: string) {
          // Each preset is a row there, and rows start in no fixed order.
          if (!hasBooted) throw new Error(`Unknown agent preset: ${id}`);
          return { agentPreset: id, content: (await real.read(id)).replaceAll(ENGINE_ON_RC8, ENGINE) };
        },
      }),
    },
    loader: {
      members: (real: { await(): Promise<void> }) => ({ await: () => real.await().finally(noteBoot) }),
    },
  },
  setUp(root) {
    folder = mkdtempSync(join(process.env.DSH_HOME ?? '', 'registered-presets-'));
    (root.get('loader') as { await(): Promise<void> } | undefined)?.await().then(noteBoot, noteBoot);
    root.inject(['agentPresets'], (ctx) => {
      for (const each of (ctx.get('agentPresets') as AgentPresets).roots) if (each.trust === 'user') each.path = folder;
    });
  },
};

function noteBoot(): void {
  hasBooted = true;
}
