/** Follows an answer as it streams. agy repeats a failed model call by itself and joins the texts of both. */
import type { AgyEvent } from '@dsh-gangway/stream-json';
import type { AnswerWriter } from '../chunks.ts';
import { type Answer, createPreview, parseAnswer } from '../protocol/answer.ts';

export interface AnswerListener {
  readonly onEvent: (event: AgyEvent) => void;
  /** From agy's whole response, without the text of the model calls that failed. */
  answerOf(response: string): Answer;
}

/** A model call this long ended at the output limit. agy then has the model go on, and not start over. */
const LOWEST_OUTPUT_LIMIT = 30_000;

export function listenToAnswer(tag: string, writer?: AnswerWriter): AnswerListener {
  let preview = createPreview(tag);
  let text = '';
  /** How much of `text` was cut at the output limit, and so outlasts a later failure. */
  let keptLength = 0;
  let hasFailed = false;
  let hasStartedOver = false;
  let brokeOffAmongCalls = false;

  function onEvent(event: AgyEvent): void {
    if (event.type !== 'step') return;
    const isResponse = event.stepType === 'agent_response';
    if (isResponse && event.text) readText(event.text);
    if (isResponse && (event.usage?.outputTokens ?? 0) >= LOWEST_OUTPUT_LIMIT) keptLength = text.length;
    if (event.stepType === 'error_message' || (isResponse && event.state === 'ERROR')) {
      brokeOffAmongCalls ||= preview.hasMarkup();
      hasFailed = text.length > keptLength;
    }
  }

  function readText(delta: string): void {
    if (hasFailed) {
      hasFailed = false;
      hasStartedOver = true;
      text = text.slice(0, keptLength);
      preview = createPreview(tag);
      writer?.startOver();
    }
    text += delta;
    const shown = preview.push(delta);
    writer?.stream(shown);
  }

  function answerOf(response: string): Answer {
    const answer = parseAnswer(tag, hasStartedOver ? text : response);
    // The model may count the calls of the failed text as made.
    if (answer.fault || !brokeOffAmongCalls) return answer;
    return { text: answer.text, calls: [], fault: 'it broke off among its calls' };
  }

  return { onEvent, answerOf };
}
