/** One request of DSH, from its history to an answer, and where that leaves agy's conversation. */
import type { TurnOutcome } from '@dsh-gangway/agy-runner';
import { noteOutcome, reportSteps, type Services } from '@dsh-gangway/delegation';
import type { Caller } from '@dsh-gangway/delegation/contract';
import type { LlmRequest } from '@dsh-gangway/dsh-compat';
import type { ActivityWriter } from '@dsh-gangway/store';
import { type AnswerBlock, blocksOf } from '../chunks.ts';
import { type Bookmark, leaveBookmark, leftBookmark } from './bookmark.ts';
import { extend } from './chain.ts';
import { type Channel, type Exchange, exchange } from './exchange.ts';
import { type Plan, planReplay, planResume, sessionOf } from './plan.ts';
import { type Held, holdProcess } from './process.ts';

export interface Step extends Pick<Caller, 'ask'>, Pick<Channel, 'show'> {
  readonly services: Services;
  readonly request: LlmRequest;
  readonly signal: AbortSignal;
  readonly activity?: ActivityWriter;
  /** False once the user has asked to try agy in spite of the quota gate. */
  readonly gated: boolean;
}

export interface Stepped extends Exchange {
  /** Empty unless the answer can be used. */
  readonly blocks: readonly AnswerBlock[];
  readonly bookmark?: Bookmark;
}

/** Throws if agy could not be given a prompt. */
export async function takeStep(step: Step): Promise<Stepped> {
  const { services, request } = step;
  const resume = planResume(services.home, request);
  const resumed = resume && (await follow(step, resume));
  if (resumed && !isUnresumable(resumed.outcomes[0])) return resumed;

  // The process of the conversation that this replaces would hold hundreds of megabytes until its idle time ends.
  const session = sessionOf(request);
  const replaced = session === undefined ? undefined : leftBookmark(services.home, session);
  if (replaced) void services.pool.endIdle(replaced.conversationId);
  return follow(step, planReplay(request));
}

/** agy has lost the conversation, or the server refuses it for good. */
function isUnresumable(outcome: TurnOutcome | undefined): boolean {
  if (!outcome || outcome.ok || outcome.response) return false;
  return outcome.failure.kind === 'context-lost' || outcome.failure.kind === 'invalid-request';
}

async function follow(step: Step, plan: Plan): Promise<Stepped> {
  const { services, request } = step;
  const session = sessionOf(request);
  let held: Held | undefined;
  let standsAt = plan.resumes;
  try {
    held = await holdProcess(step, plan);
    standsAt = undefined;
    const exchanged = await exchange(plan, channelOf(step, held));
    const { answer, outcomes } = exchanged;
    const blocks = answer && !answer.fault ? blocksOf(answer) : [];
    const bookmark = session === undefined ? undefined : bookmarkAfter(plan, outcomes, blocks);
    standsAt = wasTurnedAway(outcomes[0]) ? plan.resumes : isInStep(plan, outcomes, bookmark) ? bookmark : undefined;
    return { ...exchanged, blocks, bookmark };
  } finally {
    if (session !== undefined && standsAt) leaveBookmark(services.home, session, standsAt);
    if (standsAt) held?.lease.release(standsAt.head);
    else void held?.lease.discard();
  }
}

function channelOf({ services, signal, activity, show }: Step, { ready, model, lease }: Held): Channel {
  const report = activity && reportSteps(activity, '');
  return {
    show,
    async send(message, listener) {
      const outcome = await lease.run(message, {
        signal,
        timeoutMs: ready.config.timeoutSec * 1000,
        onEvent(event) {
          report?.(event);
          listener?.(event);
        },
      });
      noteOutcome(services, ready, model, outcome.ok ? undefined : outcome.failure);
      return outcome;
    },
  };
}

function bookmarkAfter(
  { tag, parts, head: asked, resumes }: Plan,
  outcomes: readonly TurnOutcome[],
  content: readonly AnswerBlock[],
): Bookmark | undefined {
  const conversationId = outcomes.at(-1)?.conversationId;
  if (conversationId === undefined || content.length === 0) return undefined;
  const head = extend(asked, { role: 'assistant', content });
  return { conversationId, tag, head, turns: (resumes?.turns ?? 0) + parts.length };
}

/** agy itself refused the message before taking it, as when it is offline, so its conversation has not moved. */
function wasTurnedAway(outcome: TurnOutcome | undefined): boolean {
  if (!outcome || outcome.ok || outcome.accepted || outcome.stopped) return false;
  return outcome.failure.kind !== 'crash' && outcome.failure.kind !== 'cancelled' && !isUnresumable(outcome);
}

/** Whether agy holds DSH's history and nothing more: no correction, and no message from anyone else. */
function isInStep({ parts }: Plan, outcomes: readonly TurnOutcome[], bookmark: Bookmark | undefined): boolean {
  return outcomes.length === parts.length && (outcomes.at(-1)?.numTurns ?? 0) <= (bookmark?.turns ?? -1);
}
