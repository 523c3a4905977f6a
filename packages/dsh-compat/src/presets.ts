/** Derives a preset from the host's own `standard`. rc.8 reads presets from folders; later versions register them. */
import type { Dispose } from './context.ts';
import { type Dsh, service, withService } from './plugin.ts';

export interface DerivedPreset {
  readonly id: string;
  readonly name: string;
  readonly description: string;
  readonly order?: number;
  /** `parse` of the yaml package, which may be loaded on demand. As an argument it keeps this entry point free of Node. */
  parseYaml(text: string, options: { customTags: (typeof JS_TAG)[] }): unknown;
  /** Called where presets are folders: keep `<root>/<id>/agent.cordis.yml` and `preset.yml` in step with `standard`. */
  writeFolder(root: string, standard: string): unknown;
}

interface Row {
  readonly id?: string;
  readonly name?: string;
  /** In a group, its rows. */
  readonly config?: unknown;
}

interface AgentPresets {
  readonly roots?: readonly { path: string; trust: string }[];
  list(): Promise<{ id: string }[]>;
  /** `broken` says why the preset does not mount, with a line `<id> (<name>): <why>` for each row at fault. */
  resolve(id: string): Promise<{ broken?: string }>;
  read?(id: string): Promise<string>;
  readDocument?(id: string): Promise<{ content: string }>;
  register?(definition: object): Promise<Dispose>;
}

/** How DSH's loader holds a `!!js` expression. */
const JS_TAG = { tag: 'tag:yaml.org,2002:js', resolve: (source: string) => ({ __jsExpr: source }) };

/** Does nothing in a profile without `standard`, such as headless. */
export function derivePreset(dsh: Dsh, preset: DerivedPreset): void {
  const feature = `preset ${preset.id}`;
  withService<AgentPresets>(dsh, feature, 'agentPresets', async (presets, scoped) => {
    const standard = await readStandard(presets).catch(async () => {
      // Where presets are rows, the row of `standard` may start after ours.
      await service<{ await(): Promise<void> }>(dsh, 'loader')?.await();
      return (await presets.list()).some(({ id }) => id === 'standard') ? readStandard(presets) : undefined;
    });
    if (standard === undefined) return dsh.features.found(feature, 'none, as this profile has no standard preset');
    if (presets.register) {
      await registerCopy(
        scoped,
        presets,
        preset,
        (await preset.parseYaml(standard, { customTags: [JS_TAG] })) as Row[],
      );
    } else {
      const root = presets.roots?.find(({ trust }) => trust === 'user');
      if (!root) throw new Error("This DSH has no folder for a user's presets.");
      await preset.writeFolder(root.path, standard);
    }
    dsh.features.found(feature, presets.register ? 'registered' : 'folder');
  });
}

/**
 * Throws, with DSH's reason, unless the whole copy mounts. While the default preset is broken DSH can start no session,
 * so a copy without the rows at fault takes its place.
 */
async function registerCopy({ ctx }: Dsh, presets: AgentPresets, preset: DerivedPreset, rows: Row[]): Promise<void> {
  const { id, name, order } = preset;
  async function mount(plugins: Row[], description: string) {
    let registered: Promise<Dispose> | undefined;
    const unregister = () => registered?.then((dispose) => dispose()).catch(() => {});
    // Inside the effect, so that a plugin stopped meanwhile registers nothing.
    ctx.effect(() => {
      registered = presets.register?.({ id, name, description, ...(order !== undefined && { order }), plugins });
      return unregister;
    });
    await registered;
    return { unregister, broken: (await presets.resolve(id)).broken };
  }

  // This waits for `standard` to mount. If one of its rows can load only once, ours must be the copy that fails.
  await presets.resolve('standard');
  const { broken, unregister } = await mount(rows, preset.description);
  if (!broken) return;
  const faulty = allRows(rows).filter((row) => broken.includes(`${row.id} (${row.name}):`));
  const names = faulty.map((row) => row.id).join(', ');
  if (faulty.length > 0) {
    await unregister();
    const reduced = await mount(without(rows, faulty), `${preset.description} (Without ${names}.)`);
    if (!reduced.broken) throw new Error(`It runs without ${names}, which DSH could not mount: ${broken}`);
  }
  throw new Error(`DSH cannot mount it; use the preset standard, also as the default. ${broken}`);
}

function allRows(rows: Row[]): Row[] {
  return rows.flatMap((row) => [row, ...(Array.isArray(row.config) ? allRows(row.config) : [])]);
}

function without(rows: Row[], unwanted: Row[]): Row[] {
  return rows
    .filter((row) => !unwanted.includes(row))
    .map((row) => (Array.isArray(row.config) ? { ...row, config: without(row.config, unwanted) } : row));
}

async function readStandard(presets: AgentPresets): Promise<string> {
  if (presets.readDocument) return (await presets.readDocument('standard')).content;
  if (presets.read) return presets.read('standard');
  throw new Error('This DSH does not let a plugin read its standard preset.');
}
