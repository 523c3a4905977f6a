/** Answers what the flags leave open: by its default under `--yes`, and otherwise by asking. */
import { existsSync } from 'node:fs';
import * as prompts from '@clack/prompts';
import { approvedEarlier } from './callers.ts';
import { type Machine, profileDir } from './machine.ts';
import { CALLERS, type Choices, namesOf, PLUGINS, SERVERS, SIGN_INS, type SetupOptions } from './names.ts';
import { likelyCallers } from './places.ts';
import { chosenProfiles, installedPlugins } from './plugins.ts';

const APPROVAL_QUESTION = 'Let Codex call the tools without asking? "codex exec" cannot ask, and needs this.';

/** A sign-in, a plugin, an approval, a policy and a default preset are never chosen for the user. */
export function defaultChoices(machine: Machine, options: SetupOptions): Choices {
  const { agy, dsh } = machine.programs;
  const meansDsh =
    options.host ?? options.desktopAuto ?? options.preset ?? options.skillPath ?? machine.env.DSH_HOST_URL;
  const found = {
    agy: agy || options.policy || options.signIn,
    dsh: dsh || meansDsh !== undefined || chosenProfiles(machine, options).map(profileDir).some(existsSync),
  };
  const servers = namesOf(SERVERS).filter((server) => found[server]);
  return {
    callers: likelyCallers(machine, options),
    servers: servers.length > 0 ? servers : namesOf(SERVERS),
    plugins: [],
    ...options,
  };
}

export async function askChoices(machine: Machine, options: SetupOptions): Promise<Choices> {
  const usual = defaultChoices(machine, options);
  const callers = options.callers ?? (await pick('Which programs should be able to delegate?', CALLERS, usual.callers));
  const servers =
    options.servers ??
    (callers.length > 0 ? await pick('What should they do?', SERVERS, usual.servers) : usual.servers);
  const approveTools =
    options.approveTools ??
    (callers.includes('codex') && servers.length > 0
      ? await confirm(APPROVAL_QUESTION, approvedEarlier(machine, options))
      : undefined);
  const callsAgy = callers.length > 0 && servers.includes('agy');
  const question = 'Add a removable block on when to use agy to their instructions?';
  // A "no" leaves a block that is there; only --no-policy removes it.
  const policy = options.policy ?? (callsAgy && (await confirm(question)) ? true : undefined);

  const installed = chosenProfiles(machine, options).flatMap((profile) => [...installedPlugins(profile).keys()]);
  const plugins =
    options.plugins ??
    (machine.programs.dsh ? await pick('Which plugins should DSH get?', PLUGINS, [...new Set(installed)]) : []);
  const defaultPreset =
    options.defaultPreset ?? (plugins.includes('preset') && (await confirm("Make agy-first DSH's default preset?")));

  const usesAgy = callsAgy || machine.programs.agy || plugins.some((plugin) => plugin !== 'anywhere-bridge');
  const signIn = options.signIn ?? (usesAgy ? await askSignIn(machine) : undefined);
  return { ...options, callers, servers, approveTools, policy, plugins, defaultPreset, signIn };
}

export async function confirm(message: string, initialValue = false): Promise<boolean> {
  return answered(await prompts.confirm({ message, initialValue }));
}

async function askSignIn({ config }: Machine): Promise<Choices['signIn']> {
  prompts.log.warn(
    'Google does not allow another agent to drive agy on a personal account,\nand may suspend an account that is used that way.',
  );
  const answer = await prompts.select<string>({
    message: 'How does your agy sign in? This covers the terminal, MCP servers and DSH plugins.',
    options: [...optionsOf(SIGN_INS), { value: 'later', label: 'decide later' }],
    initialValue: config.signIn ?? 'later',
  });
  return namesOf(SIGN_INS).find((name) => name === answered(answer));
}

async function pick<Name extends string>(
  message: string,
  choices: Record<Name, string>,
  initial: readonly Name[],
): Promise<Name[]> {
  const answer = await prompts.multiselect<string>({
    message,
    options: optionsOf(choices),
    initialValues: [...initial],
    required: false,
  });
  return namesOf(choices).filter((name) => answered(answer).includes(name));
}

const optionsOf = <Name extends string>(choices: Record<Name, string>) =>
  namesOf(choices).map((value) => ({ value, label: `${value}: ${choices[value]}` }));

function answered<T>(answer: T): Exclude<T, symbol> {
  if (prompts.isCancel(answer)) throw new Error('Cancelled; nothing was changed.');
  return answer as Exclude<T, symbol>;
}
