/** The commands that end by printing a run's result. */
import { fstatSync } from 'node:fs';
import { resolve } from 'node:path';
import { isRunId, LATEST_RUN, type RunResult, type RunToolName } from '@dsh-gangway/delegation/contract';
import { inOptionWords, query, withBackend } from '../backend.ts';
import { catchInterrupt } from '../terminal/interrupt.ts';
import { errColors, note, print, printJson } from '../terminal/output.ts';
import { withProgress } from '../terminal/progress.ts';
import { readPrompt, readSchema } from './input.ts';
import { printResult } from './report.ts';

export interface RunOptions {
  readonly stdin?: boolean;
  readonly mode?: string;
  readonly model?: string;
  readonly effort?: string;
  readonly cwd?: string;
  readonly addDir?: string[];
  readonly attach?: string[];
  readonly timeout?: number;
  readonly check?: string;
  readonly schema?: string;
  readonly isolate?: boolean;
  readonly hold?: boolean;
  readonly detach?: boolean;
  readonly conversation?: string;
  readonly latest?: boolean;
  readonly json?: boolean;
}

/** The options under the names that the tools know. */
export async function toolArguments(options: RunOptions): Promise<object> {
  const { stdin: _stdin, json: _json, addDir, attach, timeout, schema, conversation, ...sameName } = options;
  // To a tool an empty value is none, but here it comes from a shell variable that was meant to hold one.
  const [empty] = Object.entries(options).find(([, value]) => typeof value === 'string' && value.trim() === '') ?? [];
  if (empty) throw new Error(`--${empty} is empty; give a value, or leave the option out.`);
  return {
    ...sameName,
    addDirs: addDir?.map((dir) => dir && resolve(dir)),
    files: attach?.map((file) => file && resolve(file)),
    timeoutSec: timeout,
    conversationId: conversation,
    schema: schema === undefined ? undefined : await readSchema(schema),
  };
}

export async function run(given: string | undefined, options: RunOptions): Promise<void> {
  const args = { ...(await toolArguments(options)), prompt: await readPrompt(given, options.stdin) };
  if (args.prompt === given && process.stderr.isTTY && isStdinPiped())
    note(errColors.yellow('stdin is not sent to agy; add --stdin to send it after the prompt.'));
  const tool = options.latest || options.conversation !== undefined ? 'agy_continue' : 'agy_run';
  await runTool(tool, args, options, (result) => report(result, options));
}

export async function parallel(prompts: readonly string[], options: RunOptions): Promise<void> {
  await runTool('agy_parallel', { ...(await toolArguments(options)), prompts }, options, (result) =>
    report(result, options),
  );
}

export async function steer(words: readonly string[], options: RunOptions): Promise<void> {
  const [runId = '', prompt] = words.length > 1 ? words : [LATEST_RUN, ...words];
  if (words.length > 2 || !isRunId(runId) || isRunId(prompt ?? ''))
    throw new Error('steer takes a run from "gangway status" and one correction; put quotes around the correction.');
  const args = { ...(await toolArguments(options)), runId, prompt, interrupt: true };
  await runTool('agy_continue', args, options, (result) => report(result, options));
}

export async function wait(runId: string | undefined, options: Pick<RunOptions, 'json'>): Promise<void> {
  const result = await query('wait', { runId: runId ?? LATEST_RUN, waitSec: Infinity }, 'Ctrl-C leaves the run alone');
  if (result.status === 'RUNNING' && !options.json) note(`Run ${result.runId} goes on.`);
  else report(result, options);
}

/** With `detach`, `use` gets the result as soon as the run is admitted. */
export function runTool(
  tool: RunToolName,
  args: object,
  { detach }: RunOptions,
  use: (result: RunResult) => void,
): Promise<void> {
  return withBackend(async (backend) => {
    const interrupt = catchInterrupt();
    const result = await withProgress('Ctrl-C cancels', (onStep) => {
      const handle = backend.start(tool, args, { cwd: process.cwd(), onStep });
      interrupt.addEventListener('abort', () => {
        onStep('cancelling');
        // A terminal that closes has not asked to stop a run that is someone else's.
        if (interrupt.reason.cause === 'SIGINT') handle.cancel('user');
        else handle.leave('host');
      });
      return detach ? handle.admitted : handle.finished;
    });
    use(
      result.failure ? { ...result, failure: { ...result.failure, message: inOptionWords(result.failure) } } : result,
    );
  });
}

function report(result: RunResult, { json, detach }: RunOptions): void {
  const isHandedOver = detach && result.status === 'RUNNING';
  if (result.ok || isHandedOver) process.exitCode = 0;
  else process.exitCode ||= 1;
  if (json) return printJson(result);
  if (!isHandedOver) return printResult(result);
  print(result.runId);
  if (process.stderr.isTTY) note(errColors.dim(`"gangway wait ${result.runId}" gets the result.`));
}

function isStdinPiped(): boolean {
  const stats = fstatSync(0);
  return stats.isFIFO() || stats.isFile();
}
