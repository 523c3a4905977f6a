/** A turn in progress, and the steps that it prints. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { Say, TokenCounts } from '../actions.ts';
import type { FailureText } from '../failures.ts';
import { jsonLine, withTotal } from './output.ts';
import type { Session } from './session.ts';

export interface Turn {
  readonly session: Session;
  /** Aborted with an `Ending` by a signal or by the print timeout. */
  readonly signal: AbortSignal;
  response: string;
  /** The model has spoken since its last tool. */
  answered: boolean;
  /** What this turn's tools gave the model. */
  toolOutputs: string[];
  output?: unknown;
  leftoverError?: string;
}

export type Ending =
  | { kind: 'done' | 'empty' | 'timeout' | 'interrupted' | 'canceled' }
  | { kind: 'denied'; action: string }
  | { kind: 'failed'; failure: FailureText };

type Update = (state: 'ACTIVE' | 'DONE' | 'ERROR', fields?: object) => void;

const THINKING_TOKENS = 8;

export function stepLine({ conversation }: Session, index: number, fields: object): string {
  return jsonLine({
    event: 'step_update',
    step_update: { conversation_id: conversation.id, step_index: index, ...fields },
  });
}

/** Takes the next index, and returns the function that reports on that step. */
export function beginStep({ session, signal }: Turn, step_type: string): Update {
  const index = session.conversation.nextStep++;
  const began = Date.now();
  return (state, fields) => {
    if (session.format !== 'stream-json' || signal.aborted) return;
    const timed = state !== 'ACTIVE' && step_type !== 'user_input';
    const duration_seconds = timed ? (Date.now() - began) / 1000 : undefined;
    process.stdout.write(stepLine(session, index, { state, step_type, duration_seconds, ...fields }));
  };
}

export async function say(turn: Turn, { say: words, chunk, delayMs, usage }: Say): Promise<void> {
  const deltas = Array.isArray(words) ? words : cut(words, chunk);
  const update = beginStep(turn, 'agent_response');
  const text = deltas.join('');
  for (const text_delta of deltas.slice(0, -1)) {
    turn.response += text_delta;
    update('ACTIVE', { text_delta });
    if (delayMs) await sleep(delayMs, undefined, { signal: turn.signal });
  }
  turn.response += deltas.at(-1) ?? '';
  update('DONE', { text_delta: deltas.at(-1), usage: chargeModelCall(turn.session, text, usage) });
  turn.session.conversation.history.push({ role: 'model', text });
  turn.answered = true;
}

function cut(words: string, size = Math.max(24, Math.ceil(words.length / 500))): string[] {
  const pieces = words.replace(/\n$/, '').match(new RegExp(`.{1,${size}}`, 'gsu')) ?? [];
  return [...pieces, '\n'];
}

/** Invents token counts that obey agy's arithmetic, and adds them to the conversation's. */
export function chargeModelCall({ conversation, agent }: Session, text: string, given?: Partial<TokenCounts>) {
  const overhead = agent?.tools ? 900 + agent.body.length / 4 : 8000;
  const context = Math.ceil(conversation.history.reduce((sum, entry) => sum + entry.text.length / 4, overhead));
  const cached = Math.min(conversation.contextTokens, context - 1);
  const tokens: TokenCounts = {
    input_tokens: context - cached,
    output_tokens: Math.ceil(text.length / 4) + THINKING_TOKENS,
    thinking_tokens: THINKING_TOKENS,
    cache_read_tokens: cached,
    ...given,
  };
  conversation.contextTokens = context;
  for (const name of Object.keys(tokens) as (keyof TokenCounts)[]) conversation.usage[name] += tokens[name];
  return withTotal(tokens);
}
