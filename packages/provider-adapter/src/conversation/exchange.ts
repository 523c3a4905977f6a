/** The messages of one step on one agy process: the parts, the answer, and at most one correction. */
import type { TurnOutcome } from '@dsh-gangway/agy-runner';
import type { AgyEvent } from '@dsh-gangway/stream-json';
import { type Answer, createPreview, INVENTED, parseAnswer } from '../protocol/answer.ts';
import { mark } from '../protocol/markers.ts';
import { correction } from '../protocol/prompt.ts';
import type { Plan } from './plan.ts';

export interface Channel {
  send(message: string, onEvent?: (event: AgyEvent) => void): Promise<TurnOutcome>;
  /** Gets the answer's text as it streams. */
  show(text: string): void;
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

  async function ask(message: string, show: Channel['show']): Promise<Answer | undefined> {
    const preview = createPreview(tag);
    let brokeOff = false;
    const outcome = await channel.send(message, (event) => {
      if (event.type !== 'step') return;
      // agy repeats a failed model call by itself and joins both texts, so one call could be in there twice.
      if (event.stepType === 'error_message') brokeOff ||= preview.hasMarkup();
      const text = event.stepType === 'agent_response' && event.text && preview.push(event.text);
      if (text) show(text);
    });
    outcomes.push(outcome);
    if (!outcome.ok) return undefined;
    const answer = parseAnswer(tag, outcome.response);
    if (answer.fault || !brokeOff) return answer;
    return { text: answer.text, calls: [], fault: 'it broke off among its calls' };
  }

  for (const part of parts.slice(0, -1)) {
    outcomes.push(await channel.send(part));
    if (!outcomes.at(-1)?.ok) return { outcomes };
  }
  const first = await ask(parts.at(-1) ?? '', (text) => channel.show(text));
  if (!first?.fault) return { outcomes, answer: first };
  const second = await ask(mark(tag, correction(first.fault)), () => {});
  const text = [first.text, second?.text].filter(Boolean).join('\n\n');
  return { outcomes, answer: second && { ...second, text }, invented: first.fault === INVENTED };
}
