/** The commands that start and follow runs, and those that deal with what runs have changed. */
import { EFFORTS } from '@dsh-gangway/agy-names';
import { type Command, Option } from 'commander';
import { collect, filled, number, pastTime, wholeNumber } from './values.ts';

const LAST_CHANGE = 'The default is the last run in this directory that changed something';
const LAST_RUN = 'The default is the last run in this directory';
const UNDER_WAY = 'The default is the one under way in this directory';
const HELD = 'The default is the last held work in this directory';

function withModelOptions(command: Command): Command {
  return command
    .option('--model <model>', 'One from "gangway models"')
    .option('--effort <effort>', EFFORTS.join(', '))
    .option('--cwd <dir>', 'The directory to work in')
    .option('--attach <file>', 'A screenshot or another file to show agy; may be repeated', collect)
    .option('--timeout <seconds>', 'From 10 to 86400', number);
}

function withRunOptions(command: Command): Command {
  return withModelOptions(command.option('--mode <mode>', 'accept-edits (the default), or plan, which is read-only'))
    .option('--check <command>', 'A shell command that proves the work; agy gets one turn to fix a failure')
    .option('--hold', 'Work in a private copy, and apply nothing until "gangway apply"')
    .option('--detach', "Print the run's id, and let it go on by itself")
    .option('--schema <file or JSON>', 'A JSON Schema for the answer')
    .option('--json', 'Print the whole result as JSON');
}

export function addRunCommands(program: Command): void {
  const runs = () => import('../run/command.ts');
  withRunOptions(program.command('run').description('Give agy a task'))
    .argument('[prompt]', 'Read from stdin if it is left out')
    .option('--stdin', 'Add stdin to the prompt')
    .option('--isolate', 'Work in a private copy, and merge the work back when it succeeds')
    .option('--add-dir <dir>', 'One more directory to work in; may be repeated', collect)
    .option('--conversation <id>', 'Continue this conversation')
    .addOption(new Option('--latest', 'Continue the last conversation in the directory').conflicts('conversation'))
    .action(async (prompt, options) => (await runs()).run(prompt, options));
  withRunOptions(program.command('parallel').description('Give agy several tasks at once, each in its own copy'))
    .argument('<prompts...>', 'Two to eight, each in quotes')
    .action(async (prompts, options) => (await runs()).parallel(prompts, options));
  withModelOptions(program.command('review').description('Have agy review the uncommitted work, or a branch'))
    .argument('[base]', 'The branch to compare with, or a range such as v1..v2', filled)
    .option('--json', 'Print JSON')
    .action(async (base, options) => (await import('../commands/review.ts')).review(base, options));
  program
    .command('steer')
    .description('Correct a run under way, whichever program started it')
    .usage('[options] [run] <correction>')
    .argument('<words...>', `A run, and the correction in quotes. ${UNDER_WAY}`)
    .option('--attach <file>', 'A screenshot or another file to show agy; may be repeated', collect)
    .option('--detach', 'Do not wait for the result')
    .option('--json', 'Print the whole result as JSON')
    .action(async (words, options) => (await runs()).steer(words, options));
  program
    .command('wait')
    .description('Wait for a run, and print its result')
    .argument('[run]', LAST_RUN, filled)
    .option('--json', 'Print the whole result as JSON')
    .action(async (run, options) => (await runs()).wait(run, options));
  program
    .command('cancel')
    .description('Stop a run, whichever program started it')
    .argument('[run]', UNDER_WAY)
    .action(async (run) => (await import('../commands/cancel.ts')).cancel(run));
  program
    .command('status')
    .description('Show what is under way, in every project')
    .option('--watch', 'Keep showing it')
    .option('--json', 'Print JSON; with --watch, one line for each change')
    .action(async (options) => (await import('../commands/status.ts')).status(options));
  program
    .command('runs')
    .description('List finished runs, newest first, and all held work')
    .option('--all', 'In every directory')
    .option('--since <time>', 'Only from then on: 12h, 7d, yesterday or a date', pastTime)
    .option('--limit <count>', 'How many (default: 20, or all with --since)', wholeNumber)
    .option('--json', 'Print JSON')
    .action(async (options) => (await import('../commands/runs.ts')).runs(options));
  program
    .command('show')
    .description('Print a run whole: prompt, answer, model, tokens, check and changes')
    .argument('[run]', LAST_RUN, filled)
    .option('--json', 'Print JSON')
    .action(async (run, options) => (await import('../commands/show.ts')).show(run, options));
}

export function addHistoryCommands(program: Command): void {
  program
    .command('diff')
    .description('Show what a run changed, or has changed so far')
    .argument('[run]', LAST_CHANGE)
    .argument('[path]', 'Only this file or directory')
    .action(async (_run, _path, _options, { args }: Command) => (await import('../commands/diff.ts')).diff(args));
  for (const name of ['undo', 'redo'] as const) {
    const command = program
      .command(name)
      .description(
        name === 'undo' ? "Take a run's changes back, and keep later edits" : 'Bring back what undo took away',
      )
      .argument(
        '[run]',
        name === 'undo' ? LAST_CHANGE : 'The default is the run that was undone last in this directory',
      )
      .argument('[paths...]', 'Only these files or directories')
      .option('--to <run>', 'That run, and every later one in its tree', filled);
    if (name === 'undo') command.option('--all', "Also the changes that the agent's edit tools did not make");
    command
      .option('--json', 'Print JSON')
      .action(async (_run, _paths, options, { args }: Command) =>
        (await import('../commands/undo.ts')).undo(args, { ...options, redo: name === 'redo' }),
      );
  }
  program
    .command('apply')
    .description("Merge a run's held work into the project")
    .argument('[run]', HELD)
    .argument('[paths...]', 'Only these files or directories; the rest stays held')
    .option('--json', 'Print JSON')
    .action(async (_run, _paths, options, { args }: Command) =>
      (await import('../commands/held.ts')).apply(args, options),
    );
  program
    .command('drop')
    .description("Give up a run's held work")
    .argument('[run]', HELD, filled)
    .option('--json', 'Print JSON')
    .action(async (run, options) => (await import('../commands/held.ts')).drop(run, options));
  program
    .command('clean')
    .description('Free what can be made again, and offer to delete undo history')
    .option('--history', 'Also delete the undo history that it lists, without asking')
    .action(async (options) => (await import('../commands/clean.ts')).clean(options));
}
