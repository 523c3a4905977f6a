/** Answering what DSH asks. Gangway itself never gives an approval: only a person does. */
import { answerProblem, type PendingRequest, type Reply } from '@dsh-gangway/dsh-host';
import type { ToolCall } from '@dsh-gangway/mcp-kit';
import type { Context } from '../context.ts';
import type { Input } from '../definitions.ts';
import { Refusal } from '../refusal.ts';
import { claimWorkspace, hasClaim } from '../task/claims.ts';
import { guardedTask } from '../task/guard.ts';
import { callToApprove } from '../task/render.ts';
import type { LiveView } from '../task/view.ts';
import { answerOf } from './wait.ts';

const LONGEST_CALL_SHOWN = 8000;
const ALLOW = 'Allow once';
/** From this version Claude Code asks its user before every call of a tool that requires it, in any permission mode. */
const CLAUDE_CODE_ALWAYS_ASKS = '2.1.199';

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
  if (letsWorkGoOn && !hasClaim(context.home, view.record.taskId)) await claimWorkspace(context, view.record);
  if (!(await view.connection.feed.answer(requestId, answer))) throw notPending(view);
}

export async function answerQuestion(context: Context, input: Input<'dsh_answer_question'>): Promise<string> {
  const view = await guardedTask(context, input);
  const answers = input.answers.map(({ selected = [], ...answer }) => ({ ...answer, selected }));
  const problem = answerProblem(pendingRequest(view, input.requestId, 'question').questions, answers);
  if (problem) throw new Refusal('invalid_answer', problem, { task: input.taskId });
  await reply(context, view, input.requestId, { kind: 'question', answers });
  return answerOf(context, input.taskId, input.waitSeconds, { fields: { answered: true } });
}

export async function resolveApproval(context: Context, input: Input<'dsh_resolve_approval'>): Promise<string> {
  const view = await guardedTask(context, input);
  const request = pendingRequest(view, input.requestId, 'approval');
  const allowed = input.outcome === 'allow_once' && (await personAllows(context.call, view, request));
  await reply(context, view, input.requestId, { kind: 'approval', outcome: allowed ? 'allowed-once' : 'rejected' });
  const notes = input.outcome === 'allow_once' && !allowed ? ['The user chose to reject it.'] : [];
  return answerOf(context, input.taskId, input.waitSeconds, {
    fields: { outcome: allowed ? 'allow_once' : 'reject' },
    notes,
  });
}

function alwaysAsks({ client }: ToolCall): boolean {
  if (client?.name !== 'claude-code' || !/^\d+\.\d+\.\d+/.test(client.version)) return false;
  return client.version.localeCompare(CLAUDE_CODE_ALWAYS_ASKS, 'en', { numeric: true }) >= 0;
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
  const shown = callToApprove(view, request);
  if (!shown || shown.length > LONGEST_CALL_SHOWN)
    throw refuse('approval_needs_person', 'The call cannot be shown here in full.');
  if (!call.elicit) {
    if (alwaysAsks(call)) return true;
    throw refuse('approval_needs_person', 'Only a person can allow this, and this client has no way to ask one.');
  }
  const form = await call
    .elicit({
      message: `DSH asks to run this once, in ${JSON.stringify(record.cwd)}:\n\n${shown}`,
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
