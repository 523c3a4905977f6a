/** Every command and option. Each command's code is loaded only when it runs, so that help and status start fast. */
import { Argument, Command, InvalidArgumentError, Option } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { CALLERS, LONGEST_WAIT_SEC, namesOf, PLUGINS, SERVERS, SIGN_INS } from './setup/names.ts';

const RUN_AND_PATHS = 'The default is the last editing run in this directory';

function number(text: string): number {
  if (/^\d+(\.\d+)?$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a plain number, such as 60.');
}

function wholeNumber(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number from 1.');
}

function filled(text: string): string {
  if (text.trim() !== '') return text;
  throw new InvalidArgumentError('Give a value, or leave the option out.');
}

function waitSeconds(text: string): number {
  if (number(text) <= LONGEST_WAIT_SEC) return Number(text);
  throw new InvalidArgumentError(`Give a number from 0 to ${LONGEST_WAIT_SEC}.`);
}

/** Names with commas between them, in one option or several. */
function listOption(flags: string, description: string, choices: Record<string, string>): Option {
  const names = namesOf(choices);
  return new Option(flags, `${description}: ${names.join(', ')}; or all, or none`).argParser(
    (text, earlier?: string[]) => {
      const given = text.split(',').map((name) => name.trim());
      if (!given.every((name) => [...names, 'all', 'none'].includes(name)))
        throw new InvalidArgumentError(`Choose from ${names.join(', ')}, all and none.`);
      return names.filter((name) => earlier?.includes(name) || given.includes(name) || given.includes('all'));
    },
  );
}

const collect = (value: string, earlier: string[] = []) => [...earlier, value];

export function createProgram(): Command {
  const program = new Command('gangway')
    .description('Hand tasks to agy, review and undo what it did, and connect your coding agents.')
    .version(manifest.version)
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({ outputError: () => {} });
  addRunCommands(program.commandsGroup('Runs:'));
  addAgyCommands(program.commandsGroup('agy:'));
  addConnectionCommands(program.commandsGroup('Connections:'));
  return program.helpCommand(true);
}

function addRunCommands(program: Command): void {
  program
    .command('run')
    .description('Give agy a task')
    .argument('[prompt]', 'Read from stdin if it is left out')
    .option('--stdin', 'Add stdin to the prompt')
    .option('--mode <mode>', 'accept-edits (the default), or plan, which is read-only')
    .option('--model <model>', 'One from "gangway models"')
    .option('--effort <effort>', 'low, medium, high, xhigh or max')
    .option('--cwd <dir>', 'The directory to work in')
    .option('--add-dir <dir>', 'One more directory to work in; may be repeated', collect)
    .option('--timeout <seconds>', 'From 10 to 3600', number)
    .option('--check <command>', 'A shell command that proves the work; agy gets one turn to fix a failure')
    .option('--schema <file or JSON>', 'A JSON Schema for the answer')
    .option('--conversation <id>', 'Continue this conversation')
    .addOption(new Option('--latest', 'Continue the last conversation in the directory').conflicts('conversation'))
    .option('--json', 'Print the whole result as JSON')
    .action(async (prompt, options) => (await import('./run/command.ts')).run(prompt, options));
  program
    .command('status')
    .description('Show what agy is doing, in every project')
    .option('--watch', 'Keep showing it')
    .option('--json', 'Print JSON; with --watch, one line for each change')
    .action(async (options) => (await import('./commands/status.ts')).status(options));
  program
    .command('runs')
    .description('List finished runs, newest first')
    .option('--all', 'In every directory')
    .option('--limit <count>', 'How many', wholeNumber, 20)
    .option('--json', 'Print JSON')
    .action(async (options) => (await import('./commands/runs.ts')).runs(options));
  program
    .command('diff')
    .description('Show what a run changed')
    .argument('[run]', RUN_AND_PATHS)
    .argument('[path]', 'Only this file or directory')
    .action(async (_run, _path, _options, { args }: Command) => (await import('./commands/diff.ts')).diff(args));
  for (const name of ['undo', 'redo'] as const) {
    const command = program
      .command(name)
      .description(name === 'undo' ? "Put a run's files back as they were" : 'Bring back what undo took away')
      .argument('[run]', RUN_AND_PATHS)
      .argument('[paths...]', 'Only these files or directories');
    if (name === 'undo') command.option('--all', "Also the changes that agy's edit tools did not make");
    command
      .option('--json', 'Print JSON')
      .action(async (_run, _paths, options, { args }: Command) =>
        (await import('./commands/undo.ts')).undo(args, { ...options, redo: name === 'redo' }),
      );
  }
  program
    .command('cancel')
    .description('Stop a run, whichever program started it')
    .argument('[run]', 'The default is the one under way in this directory')
    .action(async (run) => (await import('./commands/cancel.ts')).cancel(run));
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
