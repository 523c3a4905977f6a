/** Every command and option. Each command's code is loaded only when it runs, so that help and status start fast. */
import { Argument, Command, Option } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { addHistoryCommands, addRunCommands } from './program/runs.ts';
import { collect, filled, listOption, waitSeconds } from './program/values.ts';
import { CALLERS, namesOf, PLUGINS, SERVERS, SIGN_INS } from './setup/names.ts';

export function createProgram(): Command {
  const program = new Command('gangway')
    .description('Hand tasks to agy, review and undo what it did, and connect your coding agents.')
    .version(manifest.version)
    .enablePositionalOptions()
    .exitOverride()
    .hook('preAction', async () => (await import('./upkeep.ts')).beforeCommand())
    .hook('postAction', async () => (await import('./upkeep.ts')).afterCommand())
    .configureOutput({ outputError: () => {} });
  addRunCommands(program.commandsGroup('Runs:'));
  addHistoryCommands(program.commandsGroup('Changes:'));
  addAgyCommands(program.commandsGroup('agy:'));
  addConnectionCommands(program.commandsGroup('Connections:'));
  return program.helpCommand(true);
}

function addAgyCommands(program: Command): void {
  program
    .command('quota')
    .description('Show the remaining quota, and when it resets')
    .option('--json', 'Print JSON')
    .action(async (options) => (await import('./commands/catalog.ts')).quota(options));
  program
    .command('models')
    .description("List agy's models and their efforts")
    .option('--json', 'Print JSON')
    .action(async (options) => (await import('./commands/catalog.ts')).models(options));
}

function addConnectionCommands(program: Command): void {
  addSetupOptions(program.command('setup').description('Connect Codex, Claude Code and DSH, or take that back')).action(
    async (options) => (await import('./setup/command.ts')).setup(options),
  );
  program
    .command('doctor')
    .description('Check every part, and say how to mend what is wrong')
    .option('--live', 'Also try about 15 tiny turns on your agy, which cost tokens')
    .option('--json', 'Print JSON')
    .action(async (options) => (await import('./doctor/command.ts')).doctor(options));
  program
    .command('login')
    .description('Log in to a DSH that asks for it')
    .argument('<url>', 'The URL that "dsh web" prints, in quotes')
    .action(async (url) => (await import('./commands/login.ts')).login(url));
  program
    .command('mcp')
    .description('Serve the agy_* or the dsh_* tools to an MCP host, on stdin and stdout')
    .addArgument(new Argument('<server>', 'Whose tools').choices(['agy', 'dsh']))
    .action(async (server) => {
      if (server === 'agy') await (await import('@dsh-gangway/mcp-server')).serveAgy();
      else await (await import('@dsh-gangway/orchestrator')).serveOrchestrator();
    });
}

function addSetupOptions(setup: Command): Command {
  return (
    setup
      .option('-y, --yes', 'Ask nothing, and take the default where no option says otherwise')
      .option('--dry-run', 'Show what would change')
      .option('--uninstall', 'Take back all that setup did, or only that for the named callers, servers or plugins')
      .option('--skip-doctor', 'Do not check the result')
      .addOption(new Option('--print-json', 'Only print the entries for any other MCP host').conflicts('uninstall'))
      .optionsGroup('agy:')
      .addOption(new Option('--sign-in <kind>', 'How your agy signs in').choices(namesOf(SIGN_INS)))
      // Scripts may still pass it. Each run now tells agy to use the key.
      .addOption(new Option('--model-provider').hideHelp())
      .optionsGroup('Codex and Claude Code:')
      .addOption(listOption('--callers <names>', 'Who delegates', CALLERS))
      .addOption(listOption('--servers <names>', 'To whom', SERVERS))
      .option('--config <file>', "Codex's config.toml, if not the usual one", filled)
      .option('--project [dir]', 'Register with Claude Code for this project only', filled)
      .option('--wait-sec <seconds>', 'How long a call waits for its task (default: 600)', waitSeconds)
      .option('--replace', 'Replace an entry that is not as setup wrote it')
      .option('--approve-tools', 'Let Codex call the tools without asking, which "codex exec" needs')
      .option('--no-approve-tools', 'Let Codex ask again')
      .option('--policy', "Add a block on when to use agy to the callers' instructions")
      .option('--no-policy', 'Remove that block')
      .optionsGroup('Delegating to DSH:')
      .option('--host <url>', "DSH's address, if not the usual one", filled)
      .addOption(new Option('--desktop-auto', 'Find DSH Desktop by itself, on Windows').conflicts('host'))
      .option('--preset <id>', 'The preset of delegated tasks', filled)
      .option('--no-preset', "Leave that to DSH's default")
      .option('--no-skill', 'Do not install the skill')
      .option('--skill-path <dir>', "The skill's own directory, if not the usual one", filled)
      .option('--replace-skill', 'Replace a skill that differs')
      .optionsGroup('DSH plugins:')
      .addOption(listOption('--plugins <names>', 'What to add', PLUGINS))
      .option('--default-preset', "Make agy-first DSH's default preset")
      .option('--no-default-preset', "Leave DSH's default as it is")
      .option('--dsh <program>', 'The dsh to use, if not the one on PATH', filled)
      .option('--dsh-home <dir>', 'Only in this DSH home', filled)
      .option('--dsh-profile <name>', 'Only in this profile; may be repeated', collect)
  );
}
