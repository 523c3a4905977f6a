/** A stretch of a session's log as one line for each thing that happened. */
import type { SessionEvent } from '@dsh-gangway/dsh-host';
import { oneLine } from '@dsh-gangway/text';
import type { Position } from './cursor.ts';
import { type Call, type Fact, factOf, isNews, subjectOf } from './facts.ts';

const WORDS_LENGTH = 160;
const SUBJECT_LENGTH = 100;

export interface Line extends Position {
  /** Empty for an event that moves the cursor but needs no words. */
  readonly text: string;
}

function words(text: string): string {
  return oneLine(text, WORDS_LENGTH) + (text.length > WORDS_LENGTH ? ` [${text.length} characters in all]` : '');
}

function outcomeOf({ isError, text }: Fact & { kind: 'result' }): string {
  if (isError) return `error: ${oneLine(text, SUBJECT_LENGTH)}`;
  // DSH does not count a command's failure as the tool's.
  const code = /\[exit code: (-?\d+)\]\s*$/.exec(text.slice(-40))?.[1];
  return code && code !== '0' ? `exit ${code}` : 'ok';
}

/** Keeps the calls that it has seen, so that a result in a later stretch can still name its call. */
export function digester(): (events: readonly SessionEvent[]) => Line[] {
  const calls = new Map<string, Call>();

  function textOf(fact: Fact): string {
    switch (fact.kind) {
      case 'prompt':
        return `prompt: ${words(fact.text)}`;
      case 'message':
        return fact.text.trim() && `${fact.isWhole ? 'said' : 'partial'}: ${words(fact.text)}`;
      case 'result': {
        const call = calls.get(fact.callId);
        return `${call ? oneLine(subjectOf(call), SUBJECT_LENGTH) : 'tool'} -> ${outcomeOf(fact)}`;
      }
      case 'approval-asked':
        return `approval asked for ${oneLine(fact.toolName, SUBJECT_LENGTH)}`;
      case 'approval-decided':
        return `approval ${fact.outcome}`;
      case 'turn-end':
        return `turn ${fact.turn} ${fact.reason}${fact.error ? `: ${words(`${fact.error.code} ${fact.error.message}`)}` : ''}`;
      default:
        return '';
    }
  }

  return (events) =>
    events.flatMap((event) => {
      const fact = factOf(event);
      if (fact?.kind === 'call') calls.set(fact.call.callId, fact.call);
      return fact && isNews(fact) ? { seq: event.seq, time: event.time, text: textOf(fact) } : [];
    });
}
