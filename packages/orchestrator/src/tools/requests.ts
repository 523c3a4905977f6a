/** Answering what DSH asks. Gangway itself never gives an approval: only a person does. */
import { answerProblem, type PendingRequest, type Reply } from '@dsh-gangway/dsh-host';
import type { ToolCall } from '@dsh-gangway/mcp-kit';
import type { Context } from '../context.ts';
import type { Input } from '../definitions.ts';
import { Refusal } from '../refusal.ts';
import { joinWork } from '../run/open-run.ts';
import { approvalMessage } from '../task/approval-form.ts';
import { requireUnchangedTask } from '../task/preconditions.ts';
import { isRestricted, requirePermitted } from '../task/permission.ts';
import { callToApprove } from '../task/render.ts';
import type { LiveView } from '../task/view.ts';
import { waitAndRender } from './wait.ts';

const ALLOW = 'Allow once';

type Approval = PendingRequest & { kind: 'approval' };

const notPending = ({ record }: LiveView) =>
  new Refusal(
    'request_not_pending',
    'This task has no such pending request; it may have been answered in DSH Web. See dsh_status.',
    {
      task: record.taskId,
    },
  );

function pendingRequest<Kind extends PendingRequest['kind']>(view: LiveView, requestId: string, kind: Kind) {
  const request = view.requests.find((it) => it.requestId === requestId);
  if (!request) throw notPending(view);
  if (request.kind === kind) return request as PendingRequest & { kind: Kind };
  const remedy = kind === 'approval' ? 'a question: use dsh_answer_question' : 'an approval: use dsh_resolve_approval';
  throw new Refusal('wrong_request_kind', `That request is ${remedy}.`, { task: view.record.taskId });
}

async function reply(context: Context, view: LiveView, requestId: string, answer: Reply): Promise<void> {
  const letsWorkGoOn = answer.kind !== 'approval' || answer.outcome !== 'rejected';
  if (letsWorkGoOn) await joinWork(context, view.record.taskId);
  if (!(await view.connection.feed.answer(requestId, answer))) throw notPending(view);
}

export async function answerQuestion(context: Context, input: Input<'dsh_answer_question'>): Promise<string> {
  const view = await requireUnchangedTask(context, input);
  await requirePermitted(context.call.sandbox, view.connection.host, view.record);
  const answers = input.answers.map(({ selected = [], ...answer }) => ({ ...answer, selected }));
  const problem = answerProblem(pendingRequest(view, input.requestId, 'question').questions, answers);
  if (problem) throw new Refusal('invalid_answer', problem, { task: input.taskId });
  await reply(context, view, input.requestId, { kind: 'question', answers });
  return waitAndRender(context, input.taskId, input.waitSeconds, { fields: { answered: true } });
}

export async function resolveApproval(context: Context, input: Input<'dsh_resolve_approval'>): Promise<string> {
  const view = await requireUnchangedTask(context, input);
  const request = pendingRequest(view, input.requestId, 'approval');
  const allowed = input.outcome === 'allow_once' && (await personAllows(context.call, view, request));
  await reply(context, view, input.requestId, { kind: 'approval', outcome: allowed ? 'allowed-once' : 'rejected' });
  const notes = input.outcome === 'allow_once' && !allowed ? ['The user chose to reject it.'] : [];
  return waitAndRender(context, input.taskId, input.waitSeconds, {
    fields: { outcome: allowed ? 'allow_once' : 'reject' },
    notes,
  });
}

/** What a person decided. Throws if nobody did, and the approval then stays pending. */
async function personAllows(call: ToolCall, view: LiveView, request: Approval): Promise<boolean> {
  const { record, connection } = view;
  const refuse = (code: string, why: string) =>
    new Refusal(
      code,
      `${why} It is still pending: the user can decide in DSH Web (${connection.origin}), or you can reject it.`,
      {
        task: record.taskId,
      },
    );
  if (record.mode === 'read-only')
    throw refuse('read_only_task', 'This task is read-only, and an approval would let it out.');
  if (isRestricted(call.sandbox)) throw refuse('not_permitted', 'An approval would reach beyond your own sandbox.');
  if (!call.elicit)
    throw refuse('approval_needs_person', 'Only a person can allow this, and this client cannot show them the call.');
  const asked = callToApprove(view, request);
  const message = asked && approvalMessage(asked, record.cwd);
  if (!message) throw refuse('approval_needs_person', 'A form may be too small to show the whole call.');
  const form = await call
    .elicit({
      message,
      requestedSchema: {
        type: 'object',
        // Required and without a default, because some clients accept a form on their own.
        properties: { decision: { type: 'string', title: 'Decision', enum: ['Reject', ALLOW] } },
        required: ['decision'],
      },
    })
    .catch(() => undefined);
  const decision = form?.action === 'accept' ? form.content?.decision : undefined;
  if (decision === ALLOW || decision === 'Reject') return decision === ALLOW;
  throw refuse('approval_not_confirmed', 'Nobody confirmed the approval.');
}
