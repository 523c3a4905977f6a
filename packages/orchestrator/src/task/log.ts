/** Folds a session's events into how it stands now. Memory does not grow with the log. */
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
import { isNews, type Position, START } from './cursor.ts';

/** Any other tool may start a subagent, and asking DSH whether one did costs it a scan of all its sessions. */
const PLAIN_TOOLS = new Set(
  'bash pwsh read read_image write edit apply_patch str_replace_editor glob grep todo_write skill web_search web_fetch ask_user_question run_code job_list job_output job_kill get_goal'.split(
    ' ',
  ),
);
const GOAL_TOOLS = new Set(['create_goal', 'update_goal']);
const ASKING_TOOLS = new Set(['ask_user_question', 'exit_plan_mode']);
const PROMPTS_KEPT = 200;

type Queued = FactOf<'queue-change'>['items'][number];

export interface Log {
  /** The last event of any kind. */
  last: Position;
  /** The last event that a caller would want to hear of. */
  news: Position;
  /** The latest turn, where it began, and how it ended. */
  turn?: { readonly number: number; readonly startSeq: number; end?: FactOf<'turn-end'> };
  /** A step is one request to the model, with the calls that it brings. */
  isInStep: boolean;
  /** The text of the latest turn's last message, if that is whole and calls no tool. */
  answer?: string;
  /** The last text that the model wrote in the latest turn, whole or not. */
  words?: string;
  /** The first event that `words`, `answer` and the turn's end are read from. */
  endingSeq?: number;
  model?: string;
  hasCalledModel: boolean;
  inbox: Record<string, Queued[]>;
  /** The latest prompts that reached DSH, by request id, and whether a turn has taken each. */
  prompts: Map<string, 'arrived' | 'taken'>;
  readonly openCalls: Map<string, ToolCall>;
  /** The latest call that this process has seen, open or not. */
  lastCall?: { readonly seq: number; readonly call: ToolCall };
  openApprovals: number;
  /** Set by a call that may have started a subagent, and by one that began a job or a goal. The watch clears both. */
  mayHaveChild: boolean;
  mayWake: boolean;
  /** Totals since the last prompt that found the session at rest. */
  work: { tools: number; files: Set<string>; input: number; output: number; cached: number };
}

const noWork = (): Log['work'] => ({ tools: 0, files: new Set(), input: 0, output: 0, cached: 0 });

export function emptyLog(): Log {
  return {
    last: START,
    news: START,
    isInStep: false,
    hasCalledModel: false,
    inbox: {},
    prompts: new Map(),
    openCalls: new Map(),
    openApprovals: 0,
    mayHaveChild: false,
    mayWake: false,
    work: noWork(),
  };
}

/** A copy that later events leave alone. */
export function copyOf(log: Log): Log {
  return {
    ...log,
    inbox: Object.fromEntries(Object.entries(log.inbox).map(([target, items]) => [target, [...items]])),
    prompts: new Map(log.prompts),
    openCalls: new Map(log.openCalls),
    work: { ...log.work, files: new Set(log.work.files) },
  };
}

export const isOpen = ({ turn }: Log) => turn !== undefined && turn.end === undefined;

/** Prompts that no turn has taken, for the next turn or the next step. DSH's own notes are not counted. */
export function queuedPrompts({ inbox }: Log, target?: 'next-turn' | 'next-step'): Queued[] {
  return (target ? (inbox[target] ?? []) : Object.values(inbox).flat()).filter(({ isPrompt }) => isPrompt);
}

export function expectsRequest(log: Log): boolean {
  return log.openApprovals > 0 || [...log.openCalls.values()].some(({ name }) => ASKING_TOOLS.has(name));
}

/** True if the event changed anything but the position. */
export function applyEvent(log: Log, event: SessionEvent): boolean {
  log.last = { seq: event.seq, time: event.time };
  const fact = decodeEvent(event);
  if (!fact || fact.kind === 'chunk') return false;
  if (isNews(fact)) log.news = log.last;
  applyFact(log, fact);
  return true;
}

/** For a turn that DSH has left without logging its end. Only a cancel is known to do that. */
export function endOpenTurn(log: Log): void {
  if (log.turn) applyFact(log, { kind: 'turn-end', turn: log.turn.number, outcome: 'canceled' });
}

function applyFact(log: Log, fact: Fact): void {
  switch (fact.kind) {
    case 'queue-change':
      if (fact.items.some(({ isPrompt }) => isPrompt) && !isOpen(log)) log.work = noWork();
      (log.inbox[fact.target] ??= []).splice(fact.start, fact.removedCount ?? 0, ...fact.items);
      for (const { requestId } of fact.items) notePrompt(log, requestId, 'arrived');
      break;
    case 'prompt':
      notePrompt(log, fact.requestId, 'taken');
      break;
    case 'turn-start':
      // A turn that is still open here was cancelled without a logged end, and its totals must not carry over.
      if (isOpen(log)) log.work = noWork();
      log.turn = { number: fact.turn, startSeq: log.last.seq };
      log.answer = log.words = log.endingSeq = undefined;
      break;
    case 'turn-end':
      log.turn = { number: fact.turn, startSeq: log.turn?.startSeq ?? log.last.seq, end: fact };
      log.endingSeq ??= log.last.seq;
      log.isInStep = false;
      log.openCalls.clear();
      log.openApprovals = 0;
      break;
    case 'step-start':
    case 'step-end':
      log.isInStep = fact.kind === 'step-start';
      break;
    case 'model-request':
      log.hasCalledModel = true;
      break;
    case 'message': {
      const text = textOf(fact.blocks);
      log.answer = text.trim() && isWholeAnswer(fact) ? text : undefined;
      if (text.trim()) [log.words, log.endingSeq] = [text, log.last.seq];
      log.model = fact.model ?? log.model;
      log.work.input += fact.usage?.inputTokens ?? 0;
      log.work.output += fact.usage?.outputTokens ?? 0;
      log.work.cached += fact.usage?.cacheReadTokens ?? 0;
      break;
    }
    case 'call':
      log.openCalls.set(fact.callId, fact);
      log.lastCall = { seq: log.last.seq, call: fact };
      log.work.tools++;
      log.mayHaveChild ||= !PLAIN_TOOLS.has(fact.name);
      log.mayWake ||= outlivesTurn(fact);
      break;
    case 'result': {
      const call = log.openCalls.get(fact.callId);
      log.openCalls.delete(fact.callId);
      if (call && !fact.isError) for (const path of pathsEditedBy(call)) log.work.files.add(path);
      break;
    }
    case 'approval-asked':
      log.openApprovals++;
      break;
    case 'approval-decided':
      log.openApprovals--;
      break;
  }
}

/** Words before a tool call are narration. */
export function isWholeAnswer({ interrupted, blocks }: FactOf<'message'>): boolean {
  return !interrupted && !blocks.some(({ type }) => type === 'tool-call');
}

function outlivesTurn(call: ToolCall): boolean {
  const { run_in_background, background } = argumentsOf(call);
  return GOAL_TOOLS.has(call.name) || run_in_background === true || background === true;
}

function notePrompt({ prompts }: Log, requestId: string | undefined, fate: 'arrived' | 'taken'): void {
  if (requestId) prompts.set(requestId, fate);
  const [oldest = ''] = prompts.keys();
  if (prompts.size > PROMPTS_KEPT) prompts.delete(oldest);
}
