/**
 * What a run holds: its conversation, its workplace and a process. It takes them together, and holds no tree while it
 * waits for a process or asks a person.
 */
import {
  checkQuota,
  endIdleProcess,
  passQuotaGate,
  type ProcessRequest,
  startSpare,
  waitForProcess,
} from '@dsh-gangway/agy-access';
import type { Lease } from '@dsh-gangway/agy-runner';
import { claimTrees, runKey } from '@dsh-gangway/history';
import { agentKey } from '@dsh-gangway/reader';
import { bestEffort, type Claim } from '@dsh-gangway/store';
import { identify } from '@dsh-gangway/system';
import { conversationKey, readConversation, readRevision } from '../conversations.ts';
import type { Isolation } from '../request/task.ts';
import type { Outcome, TurnStep } from './attempt.ts';
import type { Authorization } from './authorize.ts';
import { type RunContext, showQueued } from './context.ts';
import { inCopy } from './in-copy.ts';
import { inPlace } from './in-place.ts';
import { launchFor } from './launch.ts';
import type { Workplace } from './workplace.ts';

export interface Place {
  readonly claim: Claim;
  readonly workplace: Workplace;
  /** Keeps both for these processes, should the host die. */
  readonly shareWith: (pids: readonly number[]) => void;
}

export interface Process extends ProcessRequest {
  readonly lease: Lease;
}

export type Held = Place & Process;

export interface Resources {
  /** The copy to work in, if any. */
  readonly isolation: () => Isolation | undefined;
  /** Waits for the conversation and the workplace, unless they are held. */
  enter(conversationId: string | undefined, onWait?: (ahead: number) => void): Promise<Place>;
  /** The id of the claim on the conversation and the workplace, while they are held. */
  claimId(): string | undefined;
  /** Also a process that can take this turn, and the first checkpoint. */
  forTurn(step: TurnStep, gated: boolean): Promise<Held>;
  /** The process has begun a conversation. Its id is claimed before anyone can learn it. */
  claimConversation(id: string): void;
  /** The process could still write, so it must not outlive the run's last checkpoint. */
  markRestless(): void;
  /** Gives the process back, and records the work so far. Gives the run's ending if that fails. */
  settle(): Promise<Outcome | undefined>;
  /** Call `settle` first. */
  release(): Promise<void>;
}

export function createResources(context: RunContext, isolation: Resources['isolation']): Resources {
  const { services, task, live, signal, authorize } = context;
  const { home } = services;
  let place: Place | undefined;
  let agy: Process | undefined;
  let isRestless = false;

  async function enter(conversationId: string | undefined, onWait?: (ahead: number) => void): Promise<Place> {
    if (place) return place;
    const copy = isolation();
    const trees = copy || live.run.result.mode === 'plan' ? [] : context.trees;
    const keys = [runKey(task.runId), ...(conversationId ? [conversationKey(conversationId)] : [])];
    const claim = await claimTrees(
      home,
      { keys, paths: trees.map(({ root }) => root), owner: task.runId },
      {
        signal,
        session: context.caller.session,
        onWait(owners) {
          showQueued(context, owners);
          onWait?.(owners.length);
        },
      },
    );
    try {
      const workplace = copy ? await inCopy(context, copy) : inPlace(context, trees);
      const shareWith = (pids: readonly number[]) => {
        const processes = pids.map((pid) => identify(pid));
        claim.shareWith(processes);
        workplace.shareWith(processes);
      };
      place = { claim, workplace, shareWith };
      return place;
    } catch (error) {
      claim.release();
      throw error;
    }
  }

  function requestFor(
    authorization: Authorization,
    { conversationId: id, model }: TurnStep,
    workplace?: Workplace,
  ): ProcessRequest {
    const known = id === undefined ? undefined : readConversation(home, id);
    // Release 0.1 noted only the mode.
    const firstAgent = known?.agentKey ?? (known?.mode === 'plan' ? 'reader' : '');
    const settings = { ...task, ...(model && { model, effort: undefined }), cwd: workplace?.cwd ?? task.cwd };
    const ready = {
      ...authorization.ready,
      env: workplace?.environment(authorization.ready.env) ?? authorization.ready.env,
    };
    const launch = launchFor(services, { ...authorization, ready }, settings, id === undefined || firstAgent !== '');
    // A conversation keeps its first agent, so one that needs another goes on in a new conversation.
    const resumes = id !== undefined && agentKey(launch) === firstAgent;
    return { ready, launch, conversation: resumes ? { id, revision: readRevision(home, id) } : undefined };
  }

  async function takeProcess(step: TurnStep, first: Authorization, gated: boolean): Promise<Process> {
    const { ready, launch } = requestFor(first, step);
    if (gated) checkQuota(services, ready, launch.model);
    const wasHeld = place !== undefined;
    let hasWaited = false;
    const taken = await waitForProcess(services, {
      gated: false,
      signal,
      async prepare(stepAside) {
        const { workplace } = await enter(step.conversationId, (ahead) => {
          hasWaited = true;
          stepAside();
          // As a spare it gives way to any run that needs the room.
          if (ahead === 1 && !step.conversationId) void startSpare(services, launch).catch(() => {});
        });
        const request = requestFor(hasWaited ? await authorize() : first, step, workplace);
        if (gated && hasWaited) checkQuota(services, request.ready, request.launch.model);
        return request;
      },
      onBusy() {
        hasWaited = true;
        showQueued(context);
        if (wasHeld || isolation()) return;
        place?.claim.release();
        place = undefined;
      },
    });
    if (hasWaited) bestEffort(() => live.activity.save('running'));
    if (step.conversationId && !taken.conversation) endIdleProcess(services, step.conversationId);
    return taken;
  }

  async function forTurn(step: TurnStep, gated: boolean): Promise<Held> {
    const authorization = await authorize(signal);
    if (step.purpose === 'failover' || step.purpose === 'retry') await giveBackProcess(true);
    const isNew = !agy;
    const held = (agy ??= await takeProcess(step, authorization, gated));
    const here = await enter(step.conversationId);
    context.onAdmitted();
    // The first checkpoint and the quota probe both hide behind agy's start-up.
    const [prepared, gate] = await Promise.allSettled([
      here.workplace.prepare(),
      gated && isNew ? passQuotaGate(services, held.ready, held.launch.model, held.lease, signal) : undefined,
    ]);
    signal.throwIfAborted();
    if (gate.status === 'rejected') throw gate.reason;
    if (prepared.status === 'rejected') throw prepared.reason;
    return { ...here, ...held };
  }

  async function giveBackProcess(mustEnd: boolean): Promise<void> {
    const lease = agy?.lease;
    agy = undefined;
    isRestless = false;
    if (mustEnd) await lease?.discard();
    else lease?.release(task.runId);
  }

  return {
    isolation,
    enter,
    forTurn,
    claimId: () => place?.claim.id,
    claimConversation(id) {
      place?.claim.addKey(conversationKey(id));
      agy &&= { ...agy, conversation: { id } };
    },
    markRestless() {
      isRestless = true;
    },
    async settle() {
      await giveBackProcess(isRestless || signal.aborted);
      return place?.workplace.settle();
    },
    async release() {
      const held = place;
      place = undefined;
      await held?.workplace.release().catch(() => {});
      held?.claim.release();
    },
  };
}
