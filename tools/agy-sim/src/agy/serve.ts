/** The life of a process that takes prompts: start-up, turns, signals and exit. */
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { FAILURES } from '../failures.ts';
import { appendLog, writeConversation } from '../state.ts';
import { CATALOGUE } from './agents.ts';
import { home, since, startOptions } from './context.ts';
import { printConversationResult, reportEnding } from './ending.ts';
import { durationMs, type Flags } from './flags.ts';
import { readInputs } from './input.ts';
import { modelError } from './models.ts';
import { exit, hang, jsonLine, printError, printResult } from './output.ts';
import { permissionMode } from './permissions.ts';
import { openSession, type Session } from './session.ts';
import type { Ending, Turn } from './steps.ts';
import { playTurn } from './turn.ts';

let session: Session | undefined;
let ready = false;
let runningTurn: AbortController | undefined;

/** Returns the exit code. */
export async function serve(flags: Flags): Promise<number> {
  // Before the start is logged, so that whoever has seen it may send a signal.
  for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, () => interrupt(flags));
  session = await openSession(flags);
  if (!(await startUp(session))) return 1;
  const exitCode = session.resident ? await answerStdin(session) : (await runTurn(session, flags.print ?? '')).exitCode;
  const { exitMs } = session.options();
  if (exitMs) await sleep(exitMs);
  return exitCode;
}

function interrupt(flags: Flags): void {
  if ((session?.options() ?? startOptions).ignoreSigterm) return;
  if (runningTurn) {
    runningTurn.abort({ kind: 'interrupted' } satisfies Ending);
    return;
  }
  const error = ready ? 'stream input cancelled: context canceled' : 'context canceled';
  if (session && ready) printConversationResult(session, { status: 'ERROR', error });
  else printResult(flags['output-format'] ?? 'text', { status: 'ERROR', error });
  printError({ error, early: true });
  void exit(1);
}

async function startUp(session: Session): Promise<boolean> {
  const { flags, format, conversation, schema } = session;
  const options = session.options();
  if (options.hang === 'before-init') await hang();
  // Node's own start counts, so that the delay asked for is the delay seen.
  if (options.startupMs) await sleep(Math.max(0, options.startupMs - performance.now()));
  if (options.startupFailure === 'auth' && !session.resident) {
    // With its prompt in argv, a signed-out agy waits for someone to paste a code.
    printError(FAILURES['sign-in-url']);
    await sleep(60_000);
  }
  const error = modelError(flags.model, flags.effort);
  const failure = options.startupFailure ? FAILURES[options.startupFailure] : error && { error };
  if (failure) {
    printResult(format, { status: 'ERROR', error: failure.error });
    printError({ ...failure, early: true });
    return false;
  }
  if (conversation.numTurns === 0) writeConversation(home, conversation);
  const { model, agent } = flags;
  const init = {
    model,
    cwd: process.cwd(),
    agent,
    tools: CATALOGUE,
    permission_mode: permissionMode(session),
    json_schema: schema,
  };
  appendLog(home, 'inits', { conversationId: conversation.id });
  if (format === 'stream-json')
    process.stdout.write(jsonLine({ event: 'init', conversation_id: conversation.id, init }));
  ready = true;
  if (options.hang === 'after-init') await hang();
  return true;
}

async function answerStdin(session: Session): Promise<number> {
  for await (const input of readInputs(!session.flags['disable-slash-commands'])) {
    if ('error' in input) {
      printConversationResult(session, { status: 'ERROR', error: input.error });
      printError({ error: input.error, early: true });
      return input.exitCode;
    }
    const { ending } = await runTurn(session, input.text);
    const { afterFailure = 'stay' } = session.options();
    if (ending.kind === 'interrupted') return 1;
    if (ending.kind === 'failed' && afterFailure !== 'stay') return afterFailure === 'exit' ? 0 : 3;
  }
  return session.options().ignoreStdinEnd ? hang() : 0;
}

async function runTurn(session: Session, message: string): Promise<{ ending: Ending; exitCode: number }> {
  const controller = new AbortController();
  const { signal } = controller;
  const turn: Turn = { session, signal, response: '', answered: false, toolOutputs: [] };
  const limitMs = durationMs(session.flags['print-timeout'] ?? (since('1.2.6') ? '0' : '5m'));
  const timer =
    limitMs > 0 ? setTimeout(() => controller.abort({ kind: 'timeout' } satisfies Ending), limitMs) : undefined;
  runningTurn = controller;
  const aborted = once(signal, 'abort').then(() => signal.reason as Ending);
  const played = playTurn(turn, message).catch((error: unknown) => {
    if (signal.aborted) return aborted;
    throw error;
  });
  const ending = await Promise.race([aborted, played]);
  clearTimeout(timer);
  runningTurn = undefined;
  writeConversation(home, session.conversation);
  return { ending, exitCode: reportEnding(turn, ending) };
}
