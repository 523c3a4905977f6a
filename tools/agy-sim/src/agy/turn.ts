/** One turn, from the message to its ending. */
import { existsSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Action, Fail } from '../actions.ts';
import { FAILURES } from '../failures.ts';
import { appendLog, writeConversation } from '../state.ts';
import { isRegistered, SEARCH_TOOLS } from './agents.ts';
import { home } from './context.ts';
import { misbehave } from './misbehave.ts';
import { chooseActions, namedFiles, readPromptFile, truncate } from './model.ts';
import { hang } from './output.ts';
import { toolName } from './permissions.ts';
import type { Session } from './session.ts';
import { beginStep, type Ending, say, type Turn } from './steps.ts';
import { useTool } from './tools.ts';

export async function playTurn(turn: Turn, message: string): Promise<Ending> {
  const { session, signal } = turn;
  const { conversation } = session;
  const { stale, stalePids, turnMs } = session.options();
  if (stale || stalePids?.includes(process.pid)) return { kind: 'failed', failure: FAILURES.eligibility };

  const text = truncate(message);
  const file = readPromptFile(session, text);
  appendLog(home, 'messages', { conversationId: conversation.id, model: session.model, text, fileText: file?.text });
  const refusal = refuse(session);
  const actions: Action[] = refusal ? [refusal] : await chooseActions(session, file?.text ?? text);
  const first = actions[0] && 'fail' in actions[0] ? failureEnding(actions[0]) : undefined;
  if (first?.kind === 'failed' && first.failure.early) return first;

  // At once, so that they outlast a turn that is cut short.
  conversation.waiting = [...(conversation.waiting ?? []), ...actions.filter((action) => 'later' in action)];
  accept(turn, text);
  if (turnMs) await sleep(turnMs, undefined, { signal });
  if (file && !refusal) actions.unshift({ read: file.path });
  const readEach = () => namedFiles(file?.text ?? text).map((read): Action => ({ read }));
  for (const action of actions.flatMap((each) => ('readNamedFiles' in each ? readEach() : [each]))) {
    const ending = await perform(turn, action);
    signal.throwIfAborted();
    if (ending) return ending;
    writeConversation(home, conversation);
  }
  if (!turn.answered) await say(turn, { say: 'Done.' });
  return { kind: 'done' };
}

/** Failures that come before any model call, whatever the message. */
function refuse(session: Session): Fail | undefined {
  if (session.conversation.refused) return { fail: 'conversation-refused' };
  const { failModels = {} } = session.options();
  const failure = Object.entries(failModels).find(([prefix]) => session.model.startsWith(prefix))?.[1];
  if (failure) return { fail: failure };
  const gone = session.options().refuseAgents === 'search-tools' ? SEARCH_TOOLS : [];
  const tool = session.agent?.tools?.find((name) => !isRegistered(name) || gone.includes(name));
  if (tool === undefined) return undefined;
  const message = `failed to construct executor: failed to resolve components: unknown component: tool "${tool}" not found in registry`;
  return { fail: 'unknown', message };
}

function accept(turn: Turn, text: string): void {
  const { session } = turn;
  session.conversation.numTurns += 1;
  session.conversation.history.push({ role: 'user', text });
  const update = beginStep(turn, 'user_input');
  writeConversation(home, session.conversation);
  update('DONE');
  if (session.justResumed) beginStep(turn, 'system_message')('DONE');
  session.justResumed = false;
}

async function perform(turn: Turn, action: Action): Promise<Ending | undefined> {
  const { signal } = turn;
  if ('fail' in action) return fail(turn, action);
  if ('write' in action || 'edit' in action || 'read' in action || 'search' in action) return useTool(turn, action);
  if ('run' in action || 'tool' in action || 'subagent' in action) return useTool(turn, action);
  if ('mcp' in action || 'schedule' in action) return useTool(turn, action);
  if ('later' in action || 'readNamedFiles' in action) return undefined;
  if ('say' in action) await say(turn, action);
  else if ('sayToolOutput' in action) await say(turn, { say: turn.toolOutputs.join('\n') || 'No tool ran.' });
  else if ('output' in action) await finish(turn, action.output);
  else if ('sleep' in action) await sleep(action.sleep, undefined, { signal });
  else if ('waitForFile' in action) await waitForFile(action.waitForFile, signal);
  else if ('touch' in action) writeFileSync(action.touch, '');
  else if ('hang' in action) await hang();
  else if ('failedAttempts' in action) failAttempts(turn, action.failedAttempts);
  else if ('leftoverError' in action) turn.leftoverError = FAILURES[action.leftoverError].error;
  else await misbehave(turn, action);
  return undefined;
}

async function waitForFile(path: string, signal: AbortSignal): Promise<void> {
  while (!existsSync(path) && existsSync(home)) await sleep(10, undefined, { signal });
}

/** As with agy, the text holds more keys than the structured answer. */
async function finish(turn: Turn, output: unknown): Promise<void> {
  await say(turn, { say: [`${JSON.stringify({ ...(output as object), toolAction: 'Completing task' })}\n`] });
  if (!turn.session.schema || !toolName(turn.session, 'finish')) return;
  beginStep(turn, 'finish')('DONE');
  turn.output = output;
}

function failAttempts(turn: Turn, count: number): void {
  for (let attempt = 0; attempt < count; attempt++) beginStep(turn, 'error_message')('DONE');
  turn.answered = false;
}

function fail(turn: Turn, action: Fail): Ending {
  const ending = failureEnding(action);
  if (ending.kind === 'failed') failAttempts(turn, action.fail === 'server' ? 5 : 1);
  if (ending.kind === 'denied') {
    const tool_info = { name: 'run_command', parameters: { CommandLine: 'npm test' } };
    const update = beginStep(turn, 'tool');
    for (const state of ['ACTIVE', 'DONE'] as const) update(state, { tool_name: tool_info.name, tool_info });
  }
  if (action.fail === 'conversation-refused') turn.session.conversation.refused = true;
  return ending;
}

function failureEnding({ fail: name, resetIn, message }: Fail): Ending {
  if (name === 'empty' || name === 'timeout' || name === 'canceled') return { kind: name };
  if (name === 'permission') return { kind: 'denied', action: 'command' };
  if (!(name in FAILURES)) throw new Error(`The simulator knows no such failure: ${name}`);
  const known = FAILURES[name];
  const error = message ?? (resetIn ? known.error.replace(/\w+\.$/, `${resetIn}.`) : known.error);
  return { kind: 'failed', failure: { ...known, error, detail: message ? undefined : known.detail } };
}
