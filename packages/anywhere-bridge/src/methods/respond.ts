/** Answers to approvals and questions. They are not queued with a session's writes, since one of those may be asking. */
import type { PendingRequest, Reply } from '@dsh-gangway/dsh-host';
import * as z from 'zod/mini';
import type { Bridge } from '../bridge.ts';
import type { Interaction } from '../sessions/interactions.ts';
import { noticeIdOf } from '../sessions/notices.ts';
import { answersOf } from '../sessions/question-form.ts';
import { id, type Methods, method, sessionParams } from './method.ts';

const response = z.extend(sessionParams, { noticeId: id, actionId: id, inputData: z.optional(z.unknown()) });

export const RESPOND_METHODS: Methods = {
  respondInteraction: method(response, async ({ bridge, sessionIds }, params) => {
    const { noticeId, actionId, inputData } = params;
    const { sessionId, externalSessionId } = await sessionIds.resolve(params);
    const interaction =
      bridge.interactions.of(externalSessionId).find((each) => noticeIdOf(each, sessionId) === noticeId) ??
      expire(bridge, externalSessionId, noticeId, actionId);
    const { request } = interaction;
    const refusal = (reason: string, message: string) => ({
      ok: false,
      code: `dsh_${request.kind}_${reason}`,
      message,
    });
    const tooLate = refusal('not_pending', 'DSH is no longer waiting for this answer.');
    if (interaction.status !== 'open') return tooLate;

    const reply = replyOf(request, actionId, inputData);
    if (!reply) return refusal('invalid_action', "Choose one of the notice's own actions.");
    const wasFirst = await deliver(bridge, interaction, reply);
    return wasFirst ? { ok: true, result: { resolved: true, noticeId, sessionId } } : tooLate;
  }),
};

function replyOf(request: PendingRequest, actionId: string, inputData: unknown): Reply | undefined {
  if (request.kind === 'question') {
    if (actionId === 'submit') return { kind: 'question', answers: answersOf(request.questions, inputData) };
    return actionId === 'cancel' ? { kind: 'dismiss' } : undefined;
  }
  if (actionId === 'allow-once') return { kind: 'approval', outcome: 'allowed-once' };
  return actionId === 'reject' ? { kind: 'approval', outcome: 'rejected' } : undefined;
}

async function deliver(bridge: Bridge, interaction: Interaction, reply: Reply): Promise<boolean> {
  const { requestId, sessionId } = interaction.request;
  interaction.status = 'responding';
  try {
    const wasFirst = await bridge.answer(requestId, reply);
    const ourOutcome = reply.kind === 'dismiss' ? 'cancelled' : 'resolved';
    interaction.status = wasFirst ? ourOutcome : 'closed';
    return wasFirst;
  } catch (error) {
    interaction.status = 'open';
    throw error;
  } finally {
    bridge.announce({ type: 'status', sessionId });
  }
}

/** A notice from before DSH restarted would block its session on the phone for good, so it is closed there. */
function expire(bridge: Bridge, sessionId: string, noticeId: string, actionId: string): Interaction {
  const ids = { requestId: noticeId, sessionId };
  const request: PendingRequest = ['submit', 'cancel'].includes(actionId)
    ? { ...ids, kind: 'question', questions: [] }
    : { ...ids, kind: 'approval', toolName: 'this action' };
  const interaction: Interaction = { request, noticeId, status: 'expired' };
  bridge.interactions.add(interaction);
  bridge.announce({ type: 'status', sessionId });
  return interaction;
}
