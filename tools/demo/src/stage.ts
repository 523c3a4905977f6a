/** A private DSH home and Gangway home around a copy of the sample. HOME stays the user's, for their own agy. */
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createTestbed, type Testbed } from '@dsh-gangway/dsh-testbed';
import { saveConfig } from '@dsh-gangway/store';
import { packPackage, workspaceRoot } from '@dsh-gangway/test-kit';
import type { ChosenAgy } from './agy.ts';
import { copySample } from './sample.ts';
import { delegatingModel } from './scripted-model.ts';

export interface StageOptions {
  readonly dir: string;
  readonly profile: 'web' | 'headless';
  readonly agy: ChosenAgy;
  readonly ownModel: boolean;
}

/** HOME is the user's, so the bridge would find their Connector, and their phone would take the demo for their DSH. */
const LEFT_OUT = 'anywhere-bridge';

/** The folder names of the demo's DSH plugins that have been built. */
export function builtPlugins(): string[] {
  const packages = join(workspaceRoot, 'packages');
  return readdirSync(packages).filter(
    (name) =>
      name !== LEFT_OUT &&
      existsSync(join(packages, name, 'dist')) &&
      JSON.parse(readFileSync(join(packages, name, 'package.json'), 'utf8')).dsh?.bundle,
  );
}

export async function setStage({ dir, profile, agy, ownModel }: StageOptions): Promise<Testbed> {
  const home = join(dir, 'gangway-home');
  // The user's GANGWAY_* variables are part of the configuration already, and would override the private one.
  const inherited = Object.entries(agy.env).filter(([name]) => !name.startsWith('GANGWAY_'));
  const plugins = await Promise.all(builtPlugins().map((name) => packPackage(name)));
  const bed = await createTestbed({
    dir,
    plugins,
    profiles: [profile],
    baseEnv: { ...Object.fromEntries(inherited), GANGWAY_HOME: home },
    deepseek: ownModel ? 'user' : 'scripted',
    model: delegatingModel,
    settings: profile === 'web' ? { 'agent-presets': { default: 'agy-first' } } : {},
  }).finally(() => {
    for (const tarball of plugins) rmSync(dirname(tarball), { recursive: true });
  });
  copySample(bed.project);
  await saveConfig(home, () => ({ ...agy.config, trustedWorkspaces: [bed.project] }));
  return bed;
}
