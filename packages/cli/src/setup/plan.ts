/** Everything that a setup or an uninstall would do. Planning reads, and stops at the first file that it cannot edit. */
import { statSync } from 'node:fs';
import { agySettingsPath } from '@dsh-gangway/agy-runner';
import { configPath, loadConfig, saveConfig } from '@dsh-gangway/store';
import { callerSettings, likelyCallers, placesOf, policySetting } from './callers.ts';
import { defaultPresetSettings, planDefaultPreset } from './default-preset.ts';
import { planLastingCopy } from './entry.ts';
import { planRemoval, planSettings } from './file-steps.ts';
import type { Machine } from './machine.ts';
import { CALLERS, type Choices, namesOf, PLUGINS, SERVERS, type SetupOptions } from './names.ts';
import { chosenProfiles, knownProfiles, planPluginRemoval, planPlugins } from './plugins.ts';
import { recordedSettings } from './receipt.ts';
import { emptyPlan, isSameSetting, type Plan, type Setting } from './setting.ts';

export async function planSetup(machine: Machine, choices: Choices): Promise<Plan> {
  refuseMismatch(choices);
  const plan = emptyPlan();
  await planSignIn(plan, machine, choices);
  planLastingCopy(plan, machine);
  planSettings(plan, machine.home, callerSettings(machine, choices));
  if (choices.policy === false) {
    const blocks = choices.callers.map((caller) => policySetting(placesOf(caller, machine.env, choices)));
    planRemoval(plan, machine.home, blocks);
  }
  planPlugins(plan, machine, choices);
  await planDefaultPreset(plan, machine, choices);
  return plan;
}

/** All of it, unless flags name callers, servers, plugins or their places. */
export function planUninstall(machine: Machine, options: SetupOptions): Plan {
  const { env, home } = machine;
  const aboutCallers = Boolean(options.callers ?? options.servers ?? options.config ?? options.project);
  const aboutProfiles = Boolean(options.dshHome ?? options.dshProfile);
  const aboutPlugins = Boolean(options.plugins) || aboutProfiles;
  const everything = !aboutCallers && !aboutPlugins;
  refuseFalseLimit(options, everything);

  const named = options.config || options.project ? likelyCallers(machine, options) : namesOf(CALLERS);
  const callers = everything || aboutCallers ? (options.callers ?? named) : [];
  const plugins = everything || aboutPlugins ? (options.plugins ?? namesOf(PLUGINS)) : [];
  const profiles = aboutProfiles ? chosenProfiles(machine, options) : knownProfiles(env, home);
  const settings = [
    ...(everything ? recordedSettings(home) : []),
    ...callerSettings(machine, {
      ...options,
      callers,
      plugins,
      servers: options.servers ?? namesOf(SERVERS),
      policy: true,
    }),
    ...(plugins.includes('preset') ? profiles.flatMap(defaultPresetSettings) : []),
  ];
  const distinct = settings.filter(
    (setting, index) => settings.findIndex((each) => isSameSetting(each, setting)) === index,
  );

  const plan = emptyPlan();
  planRemoval(plan, home, distinct);
  planPluginRemoval(plan, machine, profiles, plugins);
  return plan;
}

/** These read as "only this part" or "all but this part", and an uninstall would take back more than was meant. */
function refuseFalseLimit(options: SetupOptions, everything: boolean): void {
  const { policy, signIn, modelProvider, defaultPreset, skill, skillPath } = options;
  if (policy === true)
    throw new Error('--uninstall takes back more than the policy; to remove only that, use --no-policy without it.');
  const aboutSkill = !skill || skillPath !== undefined;
  if ((policy ?? signIn ?? modelProvider ?? defaultPreset) !== undefined || (everything && aboutSkill))
    throw new Error('--uninstall cannot single out that part; limit it with --callers, --servers or --plugins.');
}

function refuseMismatch({ callers, servers, config, project, skillPath, policy }: Choices): void {
  if (config !== undefined && !callers.includes('codex'))
    throw new Error('--config is for Codex; add codex to --callers.');
  if (project !== undefined && !callers.includes('claude'))
    throw new Error('--project is for Claude Code; add claude to --callers.');
  if (typeof project === 'string' && !statSync(project, { throwIfNoEntry: false })?.isDirectory())
    throw new Error(`There is no directory "${project}"; set --project to one that exists.`);
  if (skillPath !== undefined && callers.length > 1)
    throw new Error('Each caller has a skill of its own; with --skill-path, name one with --callers.');
  if (policy && !servers.includes('agy')) throw new Error("--policy is about agy's tools; add agy to --servers.");
}

async function planSignIn(plan: Plan, { env, home }: Machine, { signIn, modelProvider }: Choices): Promise<void> {
  const saved = (await loadConfig({ env: { ...env, GANGWAY_SIGN_IN: undefined } })).signIn;
  if (signIn && signIn !== saved) {
    const risk = signIn === 'personal' ? '; Google may suspend a personal account that is used this way' : '';
    plan.steps.push({
      summary: `${configPath(home)}\n    set signIn to ${signIn}${risk}`,
      apply: () => saveConfig(home, () => ({ signIn })),
    });
  }
  const setting: Setting = {
    kind: 'preference',
    label: 'modelProvider: gemini, with which agy uses the API key everywhere',
    path: agySettingsPath(env),
    format: 'json',
    key: ['modelProvider'],
    value: 'gemini',
  };
  if (modelProvider) planSettings(plan, home, [setting]);
}
