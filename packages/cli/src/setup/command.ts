import { loadConfig } from '@dsh-gangway/store';
import { table } from '../terminal/format.ts';
import { complain, isInteractive, jsonText, outColors as colors, print, visible } from '../terminal/output.ts';
import { withProgress } from '../terminal/progress.ts';
import { jsonForOtherHosts } from './callers.ts';
import { askChoices, confirm, defaultChoices } from './choose.ts';
import { DESKTOP_APPS } from './desktop-apps.ts';
import { planLaunch } from './launch.ts';
import { inspectMachine, type Machine } from './machine.ts';
import { CALLERS, type Choices, type SetupOptions } from './names.ts';
import { planSetup } from './plan.ts';
import { withoutSecrets } from './secrets.ts';
import { type Conflict, emptyPlan, type Plan } from './setting.ts';
import { planUninstall } from './uninstall.ts';
import { backupsDir } from './user-file.ts';

export async function setup(options: SetupOptions): Promise<void> {
  const { env } = process;
  const machine = await inspectMachine(env, await loadConfig({ env }), options.dsh);
  if (options.printJson) return printJsonOnly(machine, options);
  const asking = !options.yes && isInteractive();
  if (!asking && !options.yes && !options.dryRun)
    throw new Error('There is no terminal to ask in; add --yes to go ahead, or --dry-run to see what would change.');

  if (options.uninstall) {
    if (await carryOut(planUninstall(machine, options), options, asking))
      print(`Restart the programs concerned. Your configuration, runs and backups stay in ${machine.home}.`);
    return;
  }
  const found = Object.entries(machine.programs).map(([name, path]) => [name, path ?? colors.dim('not found')]);
  print(`${colors.bold('Programs')}\n${table(found, '  ')}`);
  const choices = asking ? await askChoices(machine, options) : defaultChoices(machine, options);
  const otherHosts = jsonText(jsonForOtherHosts(machine, choices), 2);
  const changed = await carryOut(await planSetup(machine, choices), options, asking);

  print(`\n${colors.bold('For any other MCP host')}\n${otherHosts}`);
  const checks = !options.skipDoctor && !options.dryRun;
  // The checks say the same, to those whom it concerns.
  if (!checks && choices.callers.length > 0 && choices.servers.includes('dsh')) {
    const apps = Object.entries(DESKTOP_APPS).map(([app, how]) => `  ${app} ${how}`);
    print(`\n${colors.bold('If your DSH is a desktop app')}\n${apps.join('\n')}`);
  }
  if (checks) {
    const { examine, printFindings } = await import('../doctor/command.ts');
    print(`\n${colors.bold('Checks')}`);
    printFindings((await withProgress('Checking', () => examine(env))).findings);
  }
  if (changed) print(`\n${closingWords(machine, choices)}`);
}

async function printJsonOnly(machine: Machine, options: SetupOptions): Promise<void> {
  const plan = emptyPlan();
  planLaunch(plan, machine.home);
  if (!options.dryRun) for (const step of plan.steps) await step.apply();
  print(jsonText(jsonForOtherHosts(machine, options), 2));
}

/** Shows the plan and, once it is agreed, applies it. Says whether anything was changed. */
async function carryOut({ steps, notes, conflicts }: Plan, options: SetupOptions, asking: boolean): Promise<boolean> {
  print('\n');
  for (const line of new Set(notes)) print(colors.dim(visible(line)));
  if (steps.length === 0) {
    print('Nothing to change.');
    return false;
  }
  for (const conflict of conflicts) await settle(conflict, options, asking);
  print(`${colors.bold('Changes')}\n${visible(steps.map(({ summary }) => `  ${summary}`).join('\n'))}`);
  if (options.dryRun || (asking && !(await confirm('Go ahead?', true)))) {
    print('Nothing was changed.');
    return false;
  }
  let made = 0;
  // One file that cannot be written is no reason to leave the others out.
  for (const step of steps) {
    try {
      await withProgress('Applying', async () => step.apply());
      made += 1;
    } catch (error) {
      process.exitCode = 1;
      complain((error as Error).message);
    }
  }
  print(made === steps.length ? colors.green('Done.') : colors.yellow(`${made} of ${steps.length} changes were made.`));
  return made > 0;
}

async function settle({ setting, found, flag }: Conflict, options: SetupOptions, asking: boolean): Promise<void> {
  const { kind, label, path, value } = setting;
  const fault =
    value === undefined
      ? `${path} has ${label}, whose tools have the names of ours`
      : `${path} differs from what setup would write as ${label}`;
  if (kind === 'server') print(`${visible(`Now, ${label} is:`)}\n${jsonText(withoutSecrets(found), 2)}`);
  if (flag === '--replace' ? options.replace : options.replaceSkill) return;
  if (asking && (await confirm(`${visible(fault)}. Replace it?`))) return;
  throw new Error(`${fault}, so nothing was changed; add ${flag} to replace it.`);
}

function closingWords({ home }: Machine, { callers, servers, plugins, defaultPreset }: Choices): string {
  const programs = [
    ...(servers.length > 0 ? callers : []).map((caller) => CALLERS[caller]),
    ...(plugins.length > 0 || defaultPreset ? ['DSH'] : []),
  ];
  const restart =
    programs.length > 0 ? `${colors.bold(`Restart ${new Intl.ListFormat('en-GB').format(programs)}.`)} ` : '';
  return `${restart}"gangway setup --uninstall" takes this back; copies of changed files are in ${backupsDir(home)}.`;
}
