/** A stretch of a session's log as one line for each thing that happened. */
import {
  argumentsOf,
  decodeEvent,
  type Fact,
  type FactOf,
  pathsEditedBy,
  type SessionEvent,
  type ToolCall,
  textOf,
} from '@dsh-gangway/dsh-host';
import { oneLine } from '@dsh-gangway/text';
import { isNews, type Position } from './cursor.ts';
import { isWholeAnswer } from './log.ts';

const WORDS_LENGTH = 160;
const SUBJECT_LENGTH = 100;

export interface Line extends Position {
  /** Empty for an event that moves the cursor but needs no words. */
  readonly text: string;
}

function words(text: string): string {
  return oneLine(text, WORDS_LENGTH) + (text.length > WORDS_LENGTH ? ` [${text.length} characters in all]` : '');
}

/** What a call is about: its command, its files, or the like. */
export function subjectOf(call: ToolCall): string {
  const { command, file_path, pattern, path, query, url, description } = argumentsOf(call);
  const subject = [command, file_path, pattern, path, query, url, description].find((it) => typeof it === 'string');
  return `${call.name} ${pathsEditedBy(call).join(', ') || (subject ?? call.args)}`;
}

function outcomeOf({ isError, blocks }: FactOf<'result'>): string {
  const text = textOf(blocks);
  if (isError) return `error: ${oneLine(text, SUBJECT_LENGTH)}`;
  // DSH does not count a command's failure as the tool's.
  const code = /\[exit code: (-?\d+)\]\s*$/.exec(text.slice(-40))?.[1];
  return code && code !== '0' ? `exit ${code}` : 'ok';
}

/** Keeps the calls that it has seen, so that a result in a later stretch can still name its call. */
export function createLineWriter(): (events: readonly SessionEvent[]) => Line[] {
  const calls = new Map<string, ToolCall>();

  function lineOf(fact: Fact): string {
    switch (fact.kind) {
      case 'prompt':
        return `prompt: ${words(textOf(fact.blocks))}`;
      case 'message': {
        const text = textOf(fact.blocks);
        return text.trim() && `${isWholeAnswer(fact) ? 'said' : 'partial'}: ${words(text)}`;
      }
      case 'result': {
        const call = calls.get(fact.callId);
        return `${call ? oneLine(subjectOf(call), SUBJECT_LENGTH) : 'tool'} -> ${outcomeOf(fact)}`;
      }
      case 'approval-asked':
        return `approval asked for ${oneLine(fact.toolName, SUBJECT_LENGTH)}`;
      case 'approval-decided':
        return `approval ${fact.outcome}`;
      case 'turn-end':
        return `turn ${fact.turn} ${fact.outcome}${fact.failure ? `: ${words(`${fact.failure.code} ${fact.failure.message}`)}` : ''}`;
      default:
        return '';
    }
  }

  return (events) =>
    events.flatMap((event) => {
      const fact = decodeEvent(event);
      if (fact?.kind === 'call') calls.set(fact.callId, fact);
      return fact && isNews(fact) ? { seq: event.seq, time: event.time, text: lineOf(fact) } : [];
    });
}
