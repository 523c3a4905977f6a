import { CommanderError } from 'commander';
import { createProgram } from './program.ts';
import { complain, guardOutput } from './terminal/output.ts';

const PRINTS_RESULT = ['run', 'parallel', 'steer', 'wait'];

export async function main(args: readonly string[]): Promise<void> {
  guardOutput();
  await createProgram().parseAsync(args.length > 0 ? args : ['--help'], { from: 'user' });
}

/** Whatever goes wrong ends as one sentence and exit code 1, or as the result that `run --json` promises. */
export async function reportFailure(error: unknown, args: readonly string[]): Promise<void> {
  // Commander ends its help and its version with an error too.
  if (error instanceof CommanderError && /^commander\.(help|version)/.test(error.code)) {
    process.exitCode = error.exitCode;
    return;
  }
  process.exitCode ||= 1;
  const message = error instanceof CommanderError ? usageSentence(error, args[0]) : sentenceOf(error);
  if (PRINTS_RESULT.includes(args[0] ?? '') && args.includes('--json'))
    (await import('./run/report.ts')).printRefusal(message);
  else complain(message);
}

function sentenceOf(error: unknown): string {
  const { syscall, message } = error as NodeJS.ErrnoException;
  return syscall === 'uv_cwd' ? 'The current directory has been removed; change to another one.' : message;
}

function usageSentence({ code, message }: CommanderError, command = ''): string {
  const [fault = '', guess] = message.replace(/^error: /, '').split(/\n\(Did you mean /);
  const sentence = `${fault.charAt(0).toUpperCase()}${fault.slice(1)}`
    .replace(/\.$/, '')
    .replace(/ is invalid(?: for argument '\w+')?\. (.)/, (_, first: string) => ` is invalid: ${first.toLowerCase()}`);
  if (command === 'run' && /^Unknown option '[^=\s']*\s/.test(sentence))
    return 'A prompt that starts with a dash is read as an option; put it last, after " -- ".';
  if (guess) return `${sentence}; did you mean ${guess.replace(/\)$/, '')}`;
  if (code === 'commander.invalidArgument') return `${sentence}.`;
  if (code === 'commander.excessArguments' && command === 'run')
    return 'A run takes one prompt; put quotes around it, and around any value that has spaces.';
  const topic = code === 'commander.unknownCommand' || command.startsWith('-') ? '' : `${command} `;
  return `${sentence}; see "gangway ${topic}--help".`;
}
