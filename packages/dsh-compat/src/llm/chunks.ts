/** What an adapter streams back. It is the same on every version, and no field may hold `undefined`. */
import type { LlmBlock } from './request.ts';

export interface LlmFailure {
  readonly code: string;
  readonly message: string;
  readonly status?: number;
  readonly providerRetryAfterMs?: number;
}

export interface TokenUsage {
  /** Without the cached tokens. */
  readonly inputTokens: number;
  readonly outputTokens: number;
  readonly cacheReadTokens?: number;
  readonly cacheWriteTokens?: number;
  readonly reasoningTokens?: number;
}

type AnswerBlock = Exclude<LlmBlock, { type: 'other' }>;
type FinishReason = { kind: 'stop' | 'tool-calls' | 'max-tokens' } | { kind: 'aborted' | 'error'; failure: LlmFailure };

export type StreamChunk =
  | { type: 'block-start'; index: number; blockType: AnswerBlock['type'] }
  | { type: 'text-delta' | 'reasoning-delta'; index: number; text: string }
  | { type: 'tool-call-delta'; index: number; id: string; name?: string; argumentsDelta: string }
  | { type: 'block-end'; index: number; block: AnswerBlock }
  | { type: 'usage'; usage: TokenUsage }
  | { type: 'finish'; reason: FinishReason; replayState?: { response: unknown } };
