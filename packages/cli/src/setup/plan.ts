/** Everything that a setup would do. Planning reads, and stops at the first file that it cannot edit. */
import { statSync } from 'node:fs';
import { extname } from 'node:path';
import { configPath, isInside, loadConfig, saveConfig } from '@dsh-gangway/store';
import { callerSettings, startupGraceSetting } from './callers.ts';
import { planDefaultPreset } from './default-preset.ts';
import { planRemoval } from './file-removal.ts';
import { planSettings } from './file-steps.ts';
import { planLaunch } from './launch.ts';
import type { Machine } from './machine.ts';
import type { Choices } from './names.ts';
import { placesOf } from './places.ts';
import { planPlugins } from './plugins.ts';
import { hasUneditedBlock, misplacedBlocks, policyBlock, policyBlocks } from './policy.ts';
import { emptyPlan, isSameSetting, type Plan, readSetting, type Setting } from './setting.ts';
import { followLinks } from './user-file.ts';

export async function planSetup(machine: Machine, choices: Choices): Promise<Plan> {
  refuseMismatch(choices);
  const plan = emptyPlan();
  await planSignIn(plan, machine, choices);
  planLaunch(plan, machine.home);
  planCallers(plan, machine, choices);
  planPlugins(plan, machine, choices);
  await planDefaultPreset(plan, machine, choices);
  return plan;
}

function planCallers(plan: Plan, machine: Machine, choices: Choices): void {
  const { env, home } = machine;
  const { callers, servers, policy } = choices;
  const wanted = callerSettings(machine, choices);
  const unwanted: Setting[] = [];
  for (const places of callers.map((caller) => placesOf(caller, env, choices))) {
    if (policy === false) unwanted.push(...policyBlocks(places));
    else if (policy || (servers.includes('agy') && hasUneditedBlock(home, places))) {
      wanted.push(policyBlock(places));
      unwanted.push(...misplacedBlocks(places));
    }
  }
  const grace = startupGraceSetting(placesOf('codex', env, choices));
  if (callers.includes('codex') && servers.length > 0 && readSetting(grace) === undefined) wanted.push(grace);

  refuseStrayLinks(placesOf('claude', env, choices).project, wanted);
  planSettings(plan, home, wanted, choices.replace);
  // Through a link, one caller's wrong place can be the other's right one.
  const notWanted = (setting: Setting) => !wanted.some((each) => isSameSetting(each, setting));
  planRemoval(plan, home, unwanted.filter(notWanted));
}

/** A project's links may be a stranger's, and one to a shell's start-up file would make a command of our text. */
function refuseStrayLinks(project: string | undefined, settings: readonly Setting[]): void {
  if (!project) return;
  for (const { path } of settings.filter((setting) => isInside(project, setting.path))) {
    const target = followLinks(path);
    if (!isInside(followLinks(project), target) && extname(target) !== extname(path))
      throw new Error(`${path} is a link to ${target}, a file of another kind outside the project; remove the link.`);
  }
}

function refuseMismatch({ callers, servers, config, project, skillPath, policy, approveTools }: Choices): void {
  if (approveTools && !callers.includes('codex'))
    throw new Error('--approve-tools is for Codex; add codex to --callers.');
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
  if (modelProvider)
    plan.notes.push('--model-provider is not needed: with --sign-in api-key, each run tells agy to use the key.');
}
