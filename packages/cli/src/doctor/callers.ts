/** Codex and Claude Code: each registration, and around it the policy, the skill, project trust and approvals. */
import { dirname } from 'node:path';
import type { Config } from '@dsh-gangway/store';
import type { Finding } from '@dsh-gangway/text';
import { DIRECT_TOOLS } from '../setup/callers.ts';
import { serverId, variablesToPass } from '../setup/entry.ts';
import { findInstalled } from '../setup/machine.ts';
import { CALLERS, type CallerName, namesOf } from '../setup/names.ts';
import { placesOf } from '../setup/places.ts';
import { misplacedBlocks, policyBlock, policyBlocks } from '../setup/policy.ts';
import { readSetting } from '../setup/setting.ts';
import { checkRegistration, checkSkill, placeOptions, type Registration } from './registrations.ts';

export async function checkCallers(
  all: readonly Registration[],
  env: NodeJS.ProcessEnv,
  home: string,
  config: Config | undefined,
): Promise<Finding[]> {
  const perCaller = namesOf(CALLERS).map(async (caller): Promise<Finding[]> => {
    const name = CALLERS[caller];
    const own = all.filter((registration) => registration.caller === caller);
    if (own.length === 0)
      return findInstalled(caller)
        ? [{ name, level: 'warning', message: 'has no Gangway server; "gangway setup" registers them.' }]
        : [];
    const dsh = own.find(({ server }) => server === 'dsh');
    return [
      ...(await Promise.all(own.map((registration) => checkRegistration(registration, env)))),
      ...own.flatMap(checkDirectTools),
      ...(caller === 'codex' && config ? own.flatMap((registration) => checkVariables(registration, env, config)) : []),
      ...own.filter(({ server }) => server === 'agy').flatMap((registration) => checkPolicy(registration, env)),
      projectTrust(caller, own),
      ...(caller === 'codex' ? own.flatMap(checkCodexExec) : []),
      ...(dsh ? [checkSkill(dsh, env, home), approvals(caller)] : []),
    ];
  });
  return (await Promise.all(perCaller)).flat();
}

function checkDirectTools(registration: Registration): Finding[] {
  const { caller, server, entry } = registration;
  const missing = Object.keys(DIRECT_TOOLS[caller]).filter((key) => entry && !(key in entry));
  if (missing.length === 0) return [];
  const fault = `${serverId(server)} lacks ${missing.join(' and ')}, so using its tools costs extra model requests`;
  return [
    { name: CALLERS[caller], level: 'warning', message: `${fault}; run: gangway setup ${placeOptions(registration)}` },
  ];
}

function checkVariables(registration: Registration, env: NodeJS.ProcessEnv, config: Config): Finding[] {
  const { server, entry } = registration;
  if (!entry) return [];
  const isPassed = (name: string) => entry.env_vars?.includes(name) || entry.env?.[name] !== undefined;
  const lost = variablesToPass(server, config).filter((name) => env[name] && !isPassed(name));
  if (lost.length === 0) return [];
  const message = `does not pass ${lost.join(', ')} to ${serverId(server)}; run: gangway setup ${placeOptions(registration)}`;
  return [{ name: CALLERS.codex, level: 'warning', message }];
}

function checkPolicy(registration: Registration, env: NodeJS.ProcessEnv): Finding[] {
  const { caller, path, elsewhere } = registration;
  const places = placesOf(caller, env, { project: elsewhere ? dirname(path) : undefined });
  const name = `${CALLERS[caller]} policy`;
  try {
    const right = policyBlock(places);
    const inRightFile = readSetting(right) !== undefined;
    const wrong = inRightFile ? misplacedBlocks(places)[0] : policyBlocks(places).find((block) => readSetting(block));
    if (!wrong) return inRightFile ? [{ name, level: 'ok', message: right.path }] : [];
    const overrides = wrong.path === places.overridingInstructions;
    const fault = overrides ? 'holds only the block, and hides any AGENTS.md' : `is not where the block belongs now`;
    const remedy = `run: gangway setup --policy ${placeOptions(registration)}`;
    return [{ name, level: 'warning', message: `${wrong.path} ${fault}; ${remedy}` }];
  } catch (error) {
    return [{ name, level: 'warning', message: (error as Error).message }];
  }
}

/** Either answer is the user's choice, so neither is a warning. */
function checkCodexExec(registration: Registration): Finding[] {
  const { server, entry } = registration;
  if (!entry) return [];
  const message =
    entry.default_tools_approval_mode === 'approve'
      ? `can use ${serverId(server)}: default_tools_approval_mode is "approve", so Codex does not ask`
      : `is refused each tool of ${serverId(server)} that needs approval, since it cannot ask; to set default_tools_approval_mode to "approve", run: gangway setup --approve-tools ${placeOptions(registration)}`;
  return [{ name: 'codex exec', level: 'ok', message }];
}

function projectTrust(caller: CallerName, own: readonly Registration[]): Finding {
  const path = own.find(({ elsewhere }) => elsewhere)?.path;
  const condition =
    caller === 'codex'
      ? 'as its own configuration, or in a project that you trust'
      : 'once you approve its servers there';
  const message = path
    ? `${path} counts only ${condition}; Gangway grants no trust`
    : 'registered for every project; Gangway grants no trust';
  return { name: `${CALLERS[caller]} trust`, level: 'ok', message };
}

function approvals(caller: CallerName): Finding {
  const message = "you answer DSH's requests in a form, or else in DSH Web";
  return { name: `${CALLERS[caller]} approvals`, level: 'ok', message };
}
