import { fstatSync } from 'node:fs';
import { resolve } from 'node:path';
import { createDelegation } from '@dsh-gangway/delegation';
import type { RunResult } from '@dsh-gangway/delegation/contract';
import { catchInterrupt } from '../terminal/interrupt.ts';
import { errColors, note, printJson } from '../terminal/output.ts';
import { withProgress } from '../terminal/progress.ts';
import { readPrompt, readSchema } from './input.ts';
import { printResult } from './report.ts';

interface RunOptions {
  readonly stdin?: boolean;
  readonly mode?: string;
  readonly model?: string;
  readonly effort?: string;
  readonly cwd?: string;
  readonly addDir?: string[];
  readonly timeout?: number;
  readonly check?: string;
  readonly schema?: string;
  readonly conversation?: string;
  readonly latest?: boolean;
  readonly json?: boolean;
}

const RENAMED: Record<string, string> = { addDirs: 'add-dir', timeoutSec: 'timeout', conversationId: 'conversation' };
const PARAMETER = /(?:^The|(?<=set|as)) (mode|model|effort|cwd|check|schema|addDirs|timeoutSec|conversationId)\b/;

export async function run(given: string | undefined, options: RunOptions): Promise<void> {
  const { stdin, json, addDir, timeout, schema, conversation, ...sameName } = options;
  const args = {
    ...sameName,
    addDirs: addDir?.map((dir) => dir && resolve(dir)),
    timeoutSec: timeout,
    conversationId: conversation,
    schema: schema === undefined ? undefined : await readSchema(schema),
    prompt: await readPrompt(given, stdin),
  };
  if (args.prompt === given && process.stderr.isTTY && isStdinPiped())
    note(errColors.yellow('stdin is not sent to agy; add --stdin to send it after the prompt.'));

  const delegation = createDelegation({ oneShot: true });
  const interrupt = catchInterrupt();
  const tool = options.latest || conversation !== undefined ? 'agy_continue' : 'agy_run';
  const started = delegation.start(tool, args, { cwd: process.cwd() });
  const finished = await withProgress('Ctrl-C cancels', (step) => {
    started.listen(step);
    interrupt.addEventListener('abort', () => {
      step('cancelling');
      started.cancel();
    });
    return started.finished;
  });

  const result = started.task ? finished : withOptionNames(finished);
  if (result.ok) process.exitCode = 0;
  else process.exitCode ||= 1;
  // Closing waits for agy to exit, which the reader need not.
  if (json) printJson(result);
  else printResult(result, started.task?.cwd);
  await delegation.close();
}

function isStdinPiped(): boolean {
  const stats = fstatSync(0);
  return stats.isFIFO() || stats.isFile();
}

/** Arguments are checked in one place for every host, which knows them by the tools' names. */
function withOptionNames(result: RunResult): RunResult {
  if (!result.failure) return result;
  const message = result.failure.message.replace(
    PARAMETER,
    (whole, name: string) => `${whole.startsWith(' ') ? ' ' : ''}--${RENAMED[name] ?? name}`,
  );
  return { ...result, failure: { ...result.failure, message } };
}
