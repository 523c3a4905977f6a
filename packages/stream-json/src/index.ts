export { createDecoder, type Decoder, type DecoderOptions, LineTooLongError, parseEvents } from './decoder.ts';
export type { AgyEvent, AgyResult, InitEvent, ResultEvent, StepEvent, Subagent, ToolCall, Usage } from './events.ts';
export { parseReport } from './parse.ts';
export { encodePrompt, MAX_MESSAGE_BYTES } from './prompt.ts';
export { editedPath, readPath, type ToolKind, toolKind } from './tools.ts';
export { createTurn, recordEvent, type Turn } from './turn.ts';
