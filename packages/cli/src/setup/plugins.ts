/** Our plugins in DSH's profiles. Only DSH's own `dsh plugin` changes what a profile has installed. */
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { retryWhileBusySync } from '@dsh-gangway/system';
import { isRecord } from '../formats/format.ts';
import { json } from '../formats/json.ts';
import { findProfiles, type Machine, type Profile, profileDir, runProgram } from './machine.ts';
import { type Choices, namesOf, PLUGINS, type PluginName, type SetupOptions } from './names.ts';
import { packageName, packedDir, pluginSource } from './plugin-source.ts';
import { type ProfileReceipt, readReceipt, recordProfile } from './receipt.ts';
import { type Plan, summaryOf } from './setting.ts';
import { readUserFile } from './user-file.ts';

/** Ours that are in the profile, each with the spec that it was installed from. */
export function installedPlugins(profile: Profile): Map<PluginName, string> {
  const path = join(profileDir(profile), 'package.json');
  const found = json.read(readUserFile(path).text, ['dependencies'], path);
  const specs = namesOf(PLUGINS).map((plugin) => [plugin, isRecord(found) && found[packageName(plugin)]] as const);
  return new Map(specs.flatMap(([plugin, spec]) => (typeof spec === 'string' ? [[plugin, spec]] : [])));
}

/** Those in their usual places, and any other that setup has installed into. */
export function knownProfiles(env: NodeJS.ProcessEnv, home: string): (Profile & Partial<ProfileReceipt>)[] {
  const recorded = Object.values(readReceipt(home).profiles).flatMap((profile) => profile ?? []);
  return [...new Map([...findProfiles(env), ...recorded].map((profile) => [profileDir(profile), profile])).values()];
}

export const chosenProfiles = ({ env }: Machine, { dshHome, dshProfile }: SetupOptions) =>
  findProfiles(env, dshHome, dshProfile);

export function planPlugins(plan: Plan, machine: Machine, choices: Choices): void {
  if (choices.plugins.length === 0) return;
  const { home } = machine;
  const sources = choices.plugins.map((plugin) => ({ plugin, ...pluginSource(home, plugin) }));
  for (const profile of chosenProfiles(machine, choices)) {
    const installed = installedPlugins(profile);
    const wanted = sources.filter(({ plugin, name, packedAs }) => {
      const spec = installed.get(plugin);
      const inPlace = packedAs ? spec?.endsWith(packedAs) && existsSync(join(packedDir(home), packedAs)) : spec;
      if (inPlace) plan.notes.push(`Already in place: ${name} in ${profileDir(profile)}`);
      return !inPlace;
    });
    if (wanted.length === 0) continue;
    const dsh = requireDsh(machine.programs.dsh);
    plan.steps.push({
      summary: summaryOf(
        profileDir(profile),
        wanted.map(({ name }) => `add the plugin ${name}`),
      ),
      async apply() {
        for (const source of wanted) source.prepare();
        recordProfile(home, { ...profile, dsh });
        await manage(
          machine,
          { ...profile, dsh },
          'add',
          wanted.map(({ spec }) => spec),
        );
        removeUnusedCopies(machine, [...installed.values()]);
      },
    });
  }
}

export function planPluginRemoval(
  plan: Plan,
  machine: Machine,
  profiles: readonly (Profile & Partial<ProfileReceipt>)[],
  plugins: readonly PluginName[],
): void {
  for (const profile of profiles) {
    const installed = installedPlugins(profile);
    const names = plugins.filter((plugin) => installed.has(plugin)).map(packageName);
    if (names.length === 0) continue;
    plan.steps.push({
      summary: summaryOf(
        profileDir(profile),
        names.map((name) => `remove the plugin ${name}`),
      ),
      async apply() {
        const dsh = requireDsh(profile.dsh && existsSync(profile.dsh) ? profile.dsh : machine.programs.dsh);
        await manage(machine, { ...profile, dsh }, 'remove', names);
        removeUnusedCopies(machine, [...installed.values()]);
      },
    });
  }
}

export function requireDsh(path: string | undefined): string {
  if (path) return path;
  throw new Error('The dsh program was not found; install @deepseek-ai/dsh, or give its path with --dsh.');
}

/** Runs `dsh plugin`, and throws with the remedy if it fails. */
export async function manage(
  { env }: Pick<Machine, 'env'>,
  profile: ProfileReceipt,
  verb: 'add' | 'remove',
  specs: string[],
  platform = process.platform,
): Promise<void> {
  const { dsh, dshHome, name } = profile;
  // On Windows an early DSH hands these to a shell as they are, and a later one to pnpm, which refuses quotes.
  const quoted = specs.map((spec) => (platform === 'win32' && /[\s&^()]/.test(spec) ? `"${spec}"` : spec));
  let output = '';
  for (const args of quoted.join() === specs.join() ? [specs] : [quoted, specs]) {
    const outcome = await runProgram(dsh, ['plugin', '--profile', name, verb, ...args], { ...env, DSH_HOME: dshHome });
    if (outcome.ok) return;
    output += `\n${outcome.output}`;
  }
  // From 0.1.5 on, only the desktop app's own dsh may change this profile.
  const remedy =
    name === 'desktop'
      ? `quit the desktop app and give its own dsh with --dsh, or ${verb} ${specs.join(' and ')} in its Settings, under Plugins`
      : 'correct what it reports, and run setup again';
  throw new Error(`DSH could not ${verb} the plugins in ${profileDir(profile)}; ${remedy}.${output}`);
}

/** The packed copies behind these former specs, unless another profile still installs from them. */
function removeUnusedCopies({ env, home }: Machine, formerSpecs: readonly string[]): void {
  const inUse = knownProfiles(env, home).flatMap((profile) => [...installedPlugins(profile).values()]);
  const dir = packedDir(home);
  for (const copy of existsSync(dir) ? readdirSync(dir) : []) {
    const isSource = (spec: string) => spec.endsWith(copy);
    if (formerSpecs.some(isSource) && !inUse.some(isSource))
      retryWhileBusySync(() => rmSync(join(dir, copy), { recursive: true, force: true }));
  }
}
