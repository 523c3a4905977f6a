/** Everything that an uninstall would do. */
import { callerSettings, serverSetting, startupGraceSetting } from './callers.ts';
import { defaultPresetSettings } from './default-preset.ts';
import { serverId } from './entry.ts';
import { planRemoval } from './file-removal.ts';
import type { Machine } from './machine.ts';
import { CALLERS, namesOf, PLUGINS, SERVERS, type ServerName, type SetupOptions } from './names.ts';
import { likelyCallers, placesOf } from './places.ts';
import { chosenProfiles, knownProfiles, planPluginRemoval } from './plugins.ts';
import { policyBlocks } from './policy.ts';
import { recordedSetting, recordedSettings } from './receipt.ts';
import { emptyPlan, type Plan } from './setting.ts';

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
  const servers = options.servers ?? namesOf(SERVERS);
  const codex = placesOf('codex', env, options);
  const staysInCodex = (server: ServerName) =>
    !servers.includes(server) && recordedSetting(home, serverSetting('codex', codex, serverId(server)));
  const settings = [
    ...(everything ? recordedSettings(home) : []),
    ...callerSettings(machine, { ...options, callers, plugins, servers }),
    ...(servers.includes('agy') ? callers.flatMap((caller) => policyBlocks(placesOf(caller, env, options))) : []),
    ...(callers.includes('codex') && !namesOf(SERVERS).some(staysInCodex) ? [startupGraceSetting(codex)] : []),
    ...(plugins.includes('preset') ? profiles.flatMap(defaultPresetSettings) : []),
  ];

  const plan = emptyPlan();
  planRemoval(plan, home, settings);
  planPluginRemoval(plan, machine, profiles, plugins);
  return plan;
}

/** These read as "only this part" or "all but this part", and an uninstall would take back more than was meant. */
function refuseFalseLimit(options: SetupOptions, everything: boolean): void {
  const { policy, signIn, modelProvider, approveTools, defaultPreset, skill, skillPath } = options;
  if (policy === true)
    throw new Error('--uninstall takes back more than the policy; to remove only that, use --no-policy without it.');
  const aboutSkill = !skill || skillPath !== undefined;
  if ((policy ?? signIn ?? modelProvider ?? approveTools ?? defaultPreset) !== undefined || (everything && aboutSkill))
    throw new Error('--uninstall cannot single out that part; limit it with --callers, --servers or --plugins.');
}
