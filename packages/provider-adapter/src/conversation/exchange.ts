/** The messages of one attempt on one agy process: the parts, the answer, and at most one correction. */
import type { TurnOutcome } from '@dsh-gangway/agy-runner';
import type { AgyEvent } from '@dsh-gangway/stream-json';
import type { AnswerWriter } from '../chunks.ts';
import { type Answer, INVENTED } from '../protocol/answer.ts';
import { mark } from '../protocol/markers.ts';
import { correction } from '../protocol/prompt.ts';
import { findStrayCall } from '../protocol/stray-call.ts';
import { listenToAnswer } from './listener.ts';
import type { Plan } from './plan.ts';

export interface Channel {
  send(message: string, onEvent?: (event: AgyEvent) => void): Promise<TurnOutcome>;
  readonly writer: AnswerWriter;
  readonly toolNames: readonly string[];
}

export interface Exchange {
  /** One for each message that was sent. Only the last can be a failure. */
  readonly outcomes: readonly TurnOutcome[];
  /** Absent after a failure. */
  readonly answer?: Answer;
  /** The model made up a result or a role, which agy's conversation now holds. */
  readonly invented?: boolean;
}

export async function exchange({ tag, parts }: Plan, channel: Channel): Promise<Exchange> {
  const outcomes: TurnOutcome[] = [];

  async function ask(message: string, isCorrection: boolean): Promise<Answer | undefined> {
    const listener = listenToAnswer(tag, isCorrection ? undefined : channel.writer);
    const outcome = await channel.send(message, listener.onEvent);
    outcomes.push(outcome);
    if (!outcome.ok) return undefined;
    const answer = listener.answerOf(outcome.response);
    const stray = findStrayCall(answer.text, channel.toolNames);
    // A model that repeats what only looks like a call means it as text.
    if (!stray || (isCorrection && !stray.isCertain)) return answer;
    const fault = answer.fault ?? `it calls ${stray.name} without the markers`;
    return { text: stray.textBefore, calls: [], fault };
  }

  for (const part of parts.slice(0, -1)) {
    outcomes.push(await channel.send(part));
    if (!outcomes.at(-1)?.ok) return { outcomes };
  }
  const first = await ask(parts.at(-1) ?? '', false);
  if (!first?.fault) return { outcomes, answer: first };
  const second = await ask(mark(tag, correction(first.fault)), true);
  // The model may say its first words again.
  const kept = second?.text.startsWith(first.text) ? '' : first.text;
  const text = [kept, second?.text].filter(Boolean).join('\n\n');
  return { outcomes, answer: second && { ...second, text }, invented: first.fault === INVENTED };
}
