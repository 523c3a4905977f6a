/** One request of DSH, from its history to an answer, and where that leaves agy's conversation. */
import type { TurnOutcome } from '@dsh-gangway/agy-runner';
import { endIdleProcess, noteOutcome, reportSteps } from '@dsh-gangway/agy-access';
import type { FailureKind } from '@dsh-gangway/failure-classifier';
import { type AnswerBlock, blocksOf } from '../chunks.ts';
import { type Bookmark, leaveBookmark, leftBookmark } from './bookmark.ts';
import { extend } from './chain.ts';
import { type Channel, type Exchange, exchange } from './exchange.ts';
import { type Plan, planReplay, planResume, sessionOf } from './plan.ts';
import { type Held, holdProcess, type ModelRequest } from './process.ts';

export interface Step extends ModelRequest, Pick<Channel, 'show'> {}

export interface Stepped extends Exchange {
  /** Empty unless the answer can be used. */
  readonly blocks: readonly AnswerBlock[];
  readonly bookmark?: Bookmark;
}

/** Failures that say nothing against the conversation. After any other, resuming it might fail for ever. */
const OUTSIDE_CAUSES: readonly FailureKind[] = [
  'quota',
  'rate-limit',
  'capacity',
  'server',
  'network',
  'auth',
  'region',
  'account',
  // A bad model, and also what an offline agy says.
  'invalid-request',
];

/** Throws if agy could not be given a prompt. */
export async function takeStep(step: Step): Promise<Stepped> {
  const { services, request } = step;
  const resume = planResume(services.home, request);
  const resumed = resume && (await follow(step, resume));
  if (resumed && !isUnresumable(resumed.outcomes[0])) return resumed;

  // The process of the conversation that this replaces would hold hundreds of megabytes until its idle time ends.
  const session = sessionOf(request);
  const replaced = session === undefined ? undefined : leftBookmark(services.home, session);
  if (replaced) endIdleProcess(services, replaced.conversationId);
  return follow(step, planReplay(request));
}

/** agy has lost the conversation, or the server refuses it for good. */
function isUnresumable(outcome: TurnOutcome | undefined): boolean {
  if (!outcome || outcome.ok || outcome.response) return false;
  return outcome.failure.kind === 'context-lost' || (outcome.accepted && outcome.failure.kind === 'invalid-request');
}

async function follow(step: Step, plan: Plan): Promise<Stepped> {
  const { services, request } = step;
  const session = sessionOf(request);
  let held: Held | undefined;
  // Where agy's conversation is known to stand, however this ends.
  let standsAt = plan.resumes;
  try {
    held = await holdProcess(step, plan);
    standsAt = undefined;
    const exchanged = await exchange(plan, channelOf(step, held));
    const { answer, outcomes } = exchanged;
    const blocks = answer && !answer.fault ? blocksOf(answer) : [];
    const bookmark = session === undefined ? undefined : bookmarkAfter(plan, exchanged, blocks);
    standsAt = wasTurnedAway(outcomes[0]) ? plan.resumes : bookmark;
    return { ...exchanged, blocks, bookmark };
  } finally {
    if (session !== undefined && standsAt) leaveBookmark(services.home, session, standsAt);
    if (standsAt) held?.lease.release(standsAt.head);
    else void held?.lease.discard();
  }
}

function channelOf({ services, signal, activity, show }: Step, { ready, model, lease }: Held): Channel {
  const report = activity && reportSteps(activity);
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

/** None unless agy holds DSH's history and, beyond it, only our own notes and the replies that they set aside. */
function bookmarkAfter(
  { tag, head, resumes }: Plan,
  { outcomes, invented }: Exchange,
  content: readonly AnswerBlock[],
): Bookmark | undefined {
  const { conversationId, numTurns = 0 } = outcomes.at(-1) ?? {};
  const turns = (resumes?.turns ?? 0) + outcomes.length;
  const someoneElseSpoke = numTurns > turns;
  if (conversationId === undefined || content.length === 0 || invented || someoneElseSpoke) return undefined;
  return { conversationId, tag, head: extend(head, { role: 'assistant', content }), turns };
}

/** agy itself refused the message before taking it, as when it is offline, so its conversation has not moved. */
function wasTurnedAway(outcome: TurnOutcome | undefined): boolean {
  return outcome?.ok === false && !outcome.accepted && OUTSIDE_CAUSES.includes(outcome.failure.kind);
}
