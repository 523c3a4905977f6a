/** Every command and option. Each command's code is loaded only when it runs, so that help and status start fast. */
import { Argument, Command, InvalidArgumentError, Option } from 'commander';
import manifest from '../package.json' with { type: 'json' };

const RUN_AND_PATHS = 'The default is the last editing run in this directory';

function number(text: string): number {
  if (/^\d+(\.\d+)?$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a plain number, such as 60.');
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
    .option('--limit <count>', 'How many', number, 20)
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
  program
    .command('mcp')
    .description('Serve the agy_* or the dsh_* tools to an MCP host, on stdin and stdout')
    .addArgument(new Argument('<server>', 'Whose tools').choices(['agy', 'dsh']))
    .action(async (server) => {
      if (server === 'agy') await (await import('@dsh-gangway/mcp-server')).serveAgy();
      else await (await import('@dsh-gangway/orchestrator')).serveOrchestrator();
    });
}
