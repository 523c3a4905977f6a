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

interface AgentPresets {
  readonly roots?: readonly { path: string; trust: string }[];
  read?(id: string): Promise<string>;
  readDocument?(id: string): Promise<{ content: string }>;
  register?(definition: object): Promise<Dispose>;
}

/** How DSH's loader holds a `!!js` expression. */
const JS_TAG = { tag: 'tag:yaml.org,2002:js', resolve: (source: string) => ({ __jsExpr: source }) };

/** Does nothing in a profile without presets, such as headless. */
export function derivePreset(dsh: Dsh, preset: DerivedPreset): void {
  const { id, name, description, order } = preset;
  const feature = `preset ${id}`;
  withService<AgentPresets>(dsh, feature, 'agentPresets', async (presets, { ctx }) => {
    const standard = await readStandard(presets).catch(async () => {
      // Where presets are rows, the row of `standard` may start after ours.
      await service<{ await(): Promise<void> }>(dsh, 'loader')?.await();
      return readStandard(presets);
    });
    if (presets.register) {
      const plugins = await preset.parseYaml(standard, { customTags: [JS_TAG] });
      const definition = { id, name, description, ...(order !== undefined && { order }), plugins };
      let registered: Promise<Dispose> | undefined;
      // Inside the effect, so that a plugin stopped meanwhile registers nothing.
      ctx.effect(() => {
        registered = presets.register?.(definition);
        return () => registered?.then((unregister) => unregister()).catch(() => {});
      });
      await registered;
    } else {
      const root = presets.roots?.find(({ trust }) => trust === 'user');
      if (!root) throw new Error("This DSH has no folder for a user's presets.");
      await preset.writeFolder(root.path, standard);
    }
    dsh.features.found(feature, presets.register ? 'registered' : 'folder');
  });
}

async function readStandard(presets: AgentPresets): Promise<string> {
  if (presets.readDocument) return (await presets.readDocument('standard')).content;
  if (presets.read) return presets.read('standard');
  throw new Error('This DSH does not let a plugin read its standard preset.');
}
