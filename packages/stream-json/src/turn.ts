import type { AgyEvent, AgyResult, StepEvent, Usage } from './events.ts';
import { toolKind } from './tools.ts';

/** What is known of one turn. Only the answer's text grows with the stream. */
export interface Turn {
  conversationId?: string;
  /** agy has taken the prompt. */
  accepted: boolean;
  /** Everything that the model has said, narration included. */
  text: string;
  /** `text` again, as what has been compacted and the pieces since. */
  pieces: { compacted: string; since: string[] };
  /** This turn's own tokens, each step counted once. */
  usage: { -readonly [Key in keyof Usage]: number };
  /** The size of the context at the last model call. */
  contextTokens: number;
  /** A subagent, or a tool not known to be harmless, began. Such a turn must never be sent again. */
  sideEffects: boolean;
  /** The newest tool steps that have not ended, without their output. A Map would leave garbage on every step. */
  activeTools: StepEvent[];
  /** Model calls that failed. agy retries them by itself. */
  failedAttempts: number;
  /** A `finish` step accepted a structured answer in this turn. */
  finished: boolean;
  /** What the agent did last: nothing, began a text, completed one, went on to other work, or failed. */
  ending: 'nothing' | 'writing' | 'answer' | 'work' | 'error';
  /** The step that `ending` describes. */
  endingIndex: number;
  /** The latest steps whose usage is counted, in a ring. */
  counted: (Pick<StepEvent, 'index' | 'usage'> | undefined)[];
  result?: AgyResult;
}

/** How many steps `activeTools` and `counted` remember. */
const WINDOW = 128;
const PIECES_PER_BLOCK = 512;

export function createTurn(): Turn {
  return {
    conversationId: undefined,
    accepted: false,
    text: '',
    pieces: { compacted: '', since: [] },
    usage: { inputTokens: 0, outputTokens: 0, thinkingTokens: 0, cacheReadTokens: 0, totalTokens: 0 },
    contextTokens: 0,
    sideEffects: false,
    activeTools: [],
    failedAttempts: 0,
    finished: false,
    ending: 'nothing',
    endingIndex: -1,
    counted: Array.from({ length: WINDOW }),
    result: undefined,
  };
}

/** Adds an event to the turn. The first result closes it: a signal makes an idle agy print another. */
export function recordEvent(turn: Turn, event: AgyEvent): void {
  if (turn.result) return;
  if (event.type === 'result') {
    turn.result = event.result;
    turn.conversationId ??= event.result.conversationId || undefined;
    return;
  }
  turn.conversationId ??= event.conversationId || undefined;
  if (event.type === 'step') recordStep(turn, event);
}

function recordStep(turn: Turn, step: StepEvent): void {
  if (step.usage) countUsage(turn, step.index, step.usage);
  if (step.stepType === 'agent_response') recordResponse(turn, step);
  else if (step.stepType === 'user_input') turn.accepted = true;
  else if (step.stepType === 'finish') recordFinish(turn, step);
  else if (step.stepType === 'error_message') recordFailedAttempt(turn, step);
  else if (step.tool || step.stepType === 'tool' || step.stepType === 'subagent') recordTool(turn, step);
}

function recordResponse(turn: Turn, step: StepEvent): void {
  const { text, usage, index, state } = step;
  if (text) appendText(turn, text);
  if (usage) turn.contextTokens = usage.inputTokens + usage.cacheReadTokens || turn.contextTokens;
  const hasWords = (turn.ending === 'writing' && turn.endingIndex === index) || (text && /\S/.test(text));
  if (state === 'ERROR') setEnding(turn, step, 'error');
  else if (hasWords) setEnding(turn, step, state === 'DONE' ? 'answer' : 'writing');
  else if (state === 'DONE' && turn.ending === 'error') setEnding(turn, step, 'work');
}

/** V8 keeps each piece of an appended string, at several times its size. Joining them lets the pieces go. */
function appendText(turn: Turn, text: string): void {
  const { pieces } = turn;
  turn.text += text;
  if (pieces.since.push(text) < PIECES_PER_BLOCK) return;
  pieces.compacted += pieces.since.splice(0).join('');
  turn.text = pieces.compacted;
}

function recordFinish(turn: Turn, step: StepEvent): void {
  if (step.state === 'ACTIVE') return;
  forgetTool(turn, step);
  if (step.state !== 'DONE') return;
  turn.finished = true;
  setEnding(turn, step, 'answer');
}

function recordFailedAttempt(turn: Turn, step: StepEvent): void {
  if (step.index !== turn.endingIndex) turn.failedAttempts += 1;
  setEnding(turn, step, 'error');
}

function recordTool(turn: Turn, step: StepEvent): void {
  const { activeTools } = turn;
  const { tool } = step;
  turn.sideEffects ||= step.stepType === 'subagent' || toolKind(tool?.name ?? '') !== 'read';
  setEnding(turn, step, 'work');
  forgetTool(turn, step);
  if (step.state !== 'ACTIVE') return;
  activeTools.push(tool?.output === undefined ? step : { ...step, tool: { ...tool, output: undefined } });
  if (activeTools.length > WINDOW) activeTools.shift();
}

function forgetTool({ activeTools }: Turn, step: StepEvent): void {
  const position = activeTools.findLastIndex(({ index }) => index === step.index);
  if (position >= 0) activeTools.splice(position, 1);
}

/** Late news of an earlier step, such as the end of a background command, does not change the ending. */
function setEnding(turn: Turn, { index }: StepEvent, ending: Turn['ending']): void {
  if (index < turn.endingIndex) return;
  turn.ending = ending;
  turn.endingIndex = index;
}

/** A step's later figures replace its earlier ones. */
function countUsage(turn: Turn, index: number, usage: Usage): void {
  const earlier = turn.counted[index % WINDOW];
  if (earlier && earlier.index > index) return;
  if (earlier?.index === index && earlier.usage) addUsage(turn.usage, earlier.usage, -1);
  addUsage(turn.usage, usage, 1);
  turn.counted[index % WINDOW] = { index, usage };
}

function addUsage(sum: Turn['usage'], usage: Usage, sign: 1 | -1): void {
  sum.inputTokens += sign * usage.inputTokens;
  sum.outputTokens += sign * usage.outputTokens;
  sum.thinkingTokens += sign * usage.thinkingTokens;
  sum.cacheReadTokens += sign * usage.cacheReadTokens;
  sum.totalTokens += sign * usage.totalTokens;
}
