import type { TurnOutcome } from '@dsh-gangway/agy-runner';
import type { TokenUsage } from '@dsh-gangway/dsh-compat';
import type { Usage } from '@dsh-gangway/stream-json';

/**
 * The usage of one step, which may have taken several messages.
 *
 * DSH reads input plus cache reads as the size of the context, and compacts by it. Each message reads the whole
 * context again, so their sum is held to the size of the last.
 *
 * DSH counts reasoning as part of the output, and computes its speed from that. agy streams no thoughts, so here
 * the output is only what was visible.
 */
export function usageOf(outcomes: readonly Pick<TurnOutcome, 'usage' | 'contextTokens'>[]): TokenUsage {
  const sum = (key: keyof Usage) => outcomes.reduce((total, { usage }) => total + usage[key], 0);
  const context =
    outcomes.findLast(({ contextTokens }) => contextTokens > 0)?.contextTokens ??
    sum('inputTokens') + sum('cacheReadTokens');
  const inputTokens = Math.min(sum('inputTokens'), context);
  return {
    inputTokens,
    cacheReadTokens: context - inputTokens,
    outputTokens: Math.max(0, sum('outputTokens') - sum('thinkingTokens')),
    reasoningTokens: sum('thinkingTokens'),
  };
}
