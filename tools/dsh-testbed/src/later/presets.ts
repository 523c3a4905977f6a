/** Presets that are registered instead of read from the user's folder. rc.8 mounts them from a folder of the double's. */
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Agent, translating } from './agents.ts';
import type { Seams, ServiceSeam } from './seam.ts';

interface Row {
  readonly id: string;
  readonly name: string;
  readonly disabled?: unknown;
  readonly config?: unknown;
}

interface AgentPresets {
  readonly roots: { path: string; trust: string }[];
  read(id: string): Promise<string>;
  resolve(id: string): Promise<object>;
  serviceFor(agent: Agent, name: string): object | undefined;
}

const ENGINE_ON_RC8 = '@deepseek-ai/dsh-workflow-worker-thread';
const ENGINE = '@deepseek-ai/dsh-workflow-ptc';

const registered = new Map<string, { id: string; broken?: string }>();
let folder = '';
let hasBooted = false;

/** One line for each row that does not mount. `DSH_DOUBLE_FAILING_ROW` names one that loads only in `standard`. */
function faultsOf(rows: readonly Row[]): string[] {
  return rows.flatMap(({ id, name, disabled = false, config }) => {
    const isExpression = disabled instanceof Object && '__jsExpr' in disabled;
    if (typeof disabled !== 'boolean' && !isExpression) return `${name}: disabled must be a boolean or !!js`;
    if (name.startsWith('.') || (name === ENGINE_ON_RC8 && !disabled)) return `${id} (${name}): never started`;
    if (id === process.env.DSH_DOUBLE_FAILING_ROW) return `${id} (${name}): already registered`;
    return Array.isArray(config) ? faultsOf(config) : [];
  });
}

/** A preset that does not mount is registered all the same, and only listed as broken. */
async function register({ id, plugins, ...metadata }: { id: string; plugins: readonly Row[] }) {
  if (registered.has(id)) throw new Error(`Duplicate agent preset: ${id}`);
  const record = { id, broken: faultsOf(plugins).join('\n') || undefined };
  registered.set(id, record);
  const dir = join(folder, id);
  mkdirSync(dir);
  writeFileSync(join(dir, 'preset.yml'), JSON.stringify(metadata));
  const composition = record.broken ? '- [' : JSON.stringify(plugins).replaceAll(ENGINE, ENGINE_ON_RC8);
  writeFileSync(join(dir, 'agent.cordis.yml'), composition);
  return async () => {
    if (registered.get(id) !== record) return;
    registered.delete(id);
    rmSync(dir, { recursive: true, force: true });
  };
}

/** Headless has the service, and no preset in it. */
const EMPTY_REGISTRY: ServiceSeam = {
  builtOn: 'tools',
  members: () => ({
    register,
    list: async () => [],
    readDocument: (id: string) => Promise.reject(new Error(`Unknown agent preset: ${id}`)),
    serviceFor: () => undefined,
    composedPreset: () => undefined,
  }),
};

const REGISTRY: ServiceSeam = {
  members: (real: AgentPresets) => ({
    read: undefined,
    copy: undefined,
    remove: undefined,
    roots: undefined,
    register,
    resolve: async (id: string) => registered.get(id) ?? real.resolve(id),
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
};

export const presetSeams: Seams = {
  services: {
    agentPresets: process.argv.includes('headless') ? EMPTY_REGISTRY : REGISTRY,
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
