/** `/agy`, which answers a person without a model turn. */
import { type Backend, endingOf, Refusal } from '@dsh-gangway/delegation/contract';
import { type CommandCall, type Dsh, languageOf } from '@dsh-gangway/dsh-compat';
import { COMMAND_NAMES } from '../binding.ts';
import { callerFor } from '../caller.ts';
import { wordFailure } from '../words/failures.ts';
import { type Reader, readerOf } from '../words/reader.ts';
import { apply, diff, drop, redo, undo } from './changes.ts';
import type { Answer, Command, Request } from './command.ts';
import { cancel, status } from './live.ts';
import { parseWords, splitWords } from './parse.ts';
import { runs, show } from './runs.ts';
import { doctor, models, quota } from './setup.ts';

const COMMANDS: Record<(typeof COMMAND_NAMES)[number], Command> = {
  status,
  runs,
  show,
  diff,
  undo,
  redo,
  apply,
  drop,
  cancel,
  quota,
  models,
  doctor,
};

export async function runCommand(
  dsh: Dsh,
  backend: Backend,
  input: string,
  { agent, signal }: CommandCall,
): Promise<string> {
  const reader = readerOf(languageOf(dsh));
  const caller = callerFor(dsh, agent);
  const query: Request['query'] = (name, request) => backend.query(name, request, caller, signal);
  // Runs are kept by their real paths, and the session may have been opened through a link.
  const { cwd } = await query('status', { cwd: '.' }).catch(() => caller);
  const { lines, isError } = await answer(input, { ...reader, query, cwd }).catch((error: unknown) => {
    if (!(error instanceof Refusal)) throw error;
    // A path is named as it was typed.
    throw new Error(wordFailure(reader, endingOf(error).failure).replaceAll(`${cwd}/`, ''));
  });
  const text = lines.filter(Boolean).join('\n').toWellFormed();
  // DSH shows a command as failed only if it throws.
  if (isError) throw new Error(text);
  return text;
}

async function answer(input: string, session: Omit<Request, 'words' | 'options'>): Promise<Answer> {
  const { say } = session;
  const [given = 'status', ...words] = splitWords(input);
  const name = COMMAND_NAMES.find((each) => each === given);
  if (!name) return help(session, given);
  const parsed = parseWords(words, COMMANDS[name]);
  const answered = parsed && (await COMMANDS[name].answer({ ...session, ...parsed }));
  const usage = usageOf(name);
  return answered ?? { isError: true, lines: [say(`Write it as ${usage}`, `正确的写法是 ${usage}`)] };
}

function help({ say }: Reader, given: string): Answer {
  const isAsked = ['help', '--help', '-h'].includes(given);
  const verdict = isAsked
    ? say('These are the commands:', '可用的命令如下：')
    : say(`"${given}" is not one of these commands:`, `“${given}”不是以下命令之一：`);
  return { isError: !isAsked, lines: [verdict, ...COMMAND_NAMES.map((name) => `  ${usageOf(name)}`)] };
}

const usageOf = (name: keyof typeof COMMANDS) => `/agy ${name} ${COMMANDS[name].usage}`.trimEnd();
