/** Making agy-first the preset of new sessions. */
import { join } from 'node:path';
import { planSettings } from './file-steps.ts';
import { type Machine, type Profile, profileDir, versionOf } from './machine.ts';
import type { Choices } from './names.ts';
import { chosenProfiles, installedPlugins, requireDsh } from './plugins.ts';
import { byFile, emptyPlan, type Plan, type Setting } from './setting.ts';
import { followLinks } from './user-file.ts';

const COMMON = { kind: 'preference', label: "agy-first as DSH's default preset", value: 'agy-first' } as const;

/** Where DSH before 0.1.7 keeps the choice, and where later versions do. */
export function defaultPresetSettings(profile: Profile): [inSettings: Setting, inProfile: Setting] {
  const patch = join(profileDir(profile), 'cordis.patch.yml');
  return [
    { ...COMMON, path: join(profile.dshHome, 'settings.yaml'), format: 'yaml', key: ['agent-presets', 'default'] },
    { ...COMMON, path: patch, format: 'patchRows', key: ['agent-preset-registry', 'selectedDefault'] },
  ];
}

export async function planDefaultPreset(plan: Plan, machine: Machine, choices: Choices): Promise<void> {
  if (!choices.defaultPreset) return;
  const profiles = chosenProfiles(machine, choices).filter(({ name }) => name !== 'headless');
  const hasPlugin = (profile: Profile) => installedPlugins(profile).has('preset');
  if (!choices.plugins.includes('preset') && !profiles.every(hasPlugin))
    throw new Error('--default-preset needs the plugin that provides it; add --plugins preset.');

  // A DSH that is not running can be asked nothing but its version.
  const version = await versionOf(requireDsh(machine.programs.dsh), machine.env);
  const place = /^0\.1\.[0-6]\b/.test(version ?? '') ? 0 : 1;
  const settingOf = (profile: Profile) => defaultPresetSettings(profile)[place];
  for (const [path, settings] of byFile(profiles.map(settingOf))) {
    const stepFor = (notes: string[]) => {
      const own = { ...emptyPlan(), notes };
      planSettings(own, machine.home, settings.slice(0, 1));
      return own.steps[0];
    };
    const step = stepFor(plan.notes);
    if (!step) continue;
    plan.steps.push({
      summary: step.summary,
      apply() {
        // With a default that nothing provides, no session could start.
        if (profiles.some((profile) => followLinks(settingOf(profile).path) === path && !hasPlugin(profile)))
          throw new Error(`${path} is left alone, since the preset plugin is not installed.`);
        // Planned again, since DSH writes a new profile's files while it adds a plugin.
        return stepFor([])?.apply();
      },
    });
  }
}
