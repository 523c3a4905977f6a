/** An approval or a question as Agents Anywhere shows it. */
import type { PendingRequest } from '@dsh-gangway/dsh-host';
import { clip } from '../timeline/bounded.ts';
import type { SessionRef } from '../timeline/entry.ts';
import type { Timeline } from '../timeline/timeline.ts';
import { itemIdOf } from '../wire/identity.ts';
import { type Interaction, isPending } from './interactions.ts';
import { questionForm } from './question-form.ts';

const MAX_TITLE_CHARS = 200;
const MAX_REASON_CHARS = 4000;

export function noticeIdOf({ request, noticeId }: Interaction, sessionId: string): string {
  return noticeId ?? itemIdOf(sessionId, request.kind, request.requestId);
}

export function noticeOf(interaction: Interaction, { sessionId }: SessionRef, timeline: Timeline | undefined) {
  const { request, status } = interaction;
  const { actions, ...card } = request.kind === 'approval' ? approvalCard(request, timeline) : questionCard(request);
  const isOpen = isPending(interaction);
  return {
    noticeId: noticeIdOf(interaction, sessionId),
    sessionId,
    runtime: 'dsh',
    type: 'interaction',
    ...card,
    status,
    responseRequired: isOpen,
    blocking: isOpen ? { scope: 'session', targetId: sessionId } : null,
    actions: isOpen ? actions : [],
    source: { runtime: 'dsh', component: request.kind },
    metadata: {},
  };
}

function approvalCard({ toolName, callId, reason }: PendingRequest & { kind: 'approval' }, timeline?: Timeline) {
  // DSH's request leaves out what would run, and its reason is the model's own words. So the call itself comes first.
  const call = timeline?.toolCall(callId ?? '');
  const subject = call && (typeof call.command === 'string' ? call.command : JSON.stringify(call.input, null, 2));
  return {
    interactionType: 'approval',
    title: clip(`Allow ${toolName}?`, MAX_TITLE_CHARS),
    message: [subject, reason && clip(reason, MAX_REASON_CHARS)].filter(Boolean).join('\n\n') || undefined,
    severity: 'warning',
    context: { toolName, callId },
    actions: [
      { actionId: 'allow-once', label: 'Allow once', style: 'primary' },
      { actionId: 'reject', label: 'Reject', style: 'danger' },
    ],
  };
}

function questionCard({ questions }: PendingRequest & { kind: 'question' }) {
  return {
    interactionType: 'input_request',
    title: clip(questions[0]?.header || 'DSH has a question', MAX_TITLE_CHARS),
    severity: 'info',
    context: {},
    actions: [
      { actionId: 'submit', label: 'Submit', style: 'primary', input: questionForm(questions) },
      { actionId: 'cancel', label: 'Cancel', style: 'secondary' },
    ],
  };
}
