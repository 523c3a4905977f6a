/** The one thing that a model should do after a run. Where the user has decided, it is what they decided. */
import type { ApplyResult, RunResult, RunStatus } from '@dsh-gangway/history/result';

const NO_LOOP = 'Do not retry in a loop.';
const GO_ON = `Review what was done, then finish with agy_continue. ${NO_LOOP}`;
const WITHOUT_AGY = `Tell the user, and finish the task without agy. ${NO_LOOP}`;
const ONCE_MORE = `Try once more later, with agy_continue if there is a conversation. ${NO_LOOP}`;
const BY_HAND = 'agy cannot merge those files. Apply the other paths with agy_apply, and tell the user.';
const RIGHT_CHECK = 'Run the right check yourself.';

/** A follow-up would meet these failures again. */
const ENDS_EVERY_TURN = ['quota', 'account', 'auth', 'region'];

const BY_CODE: Record<string, string> = {
  'trust-declined': 'Do the work yourself, without agy.',
  unmergeable: BY_HAND,
  'work-not-saved': 'Tell the user, and do not do the work again.',
  'held-by-task': 'Tell the user, and leave that directory alone meanwhile.',
  'wrote-original': 'Tell the user, and look at that file.',
};

const BY_STATUS: Partial<Record<RunStatus, string>> = {
  FALLBACK_TO_DSH: "The user chose DSH's own model. Finish the task yourself, without agy.",
  MERGE_CONFLICT: 'The work is held. Have agy merge it with agy_continue.',
  BAD_ARGS: 'Correct that, and call again.',
  NOT_PERMITTED: 'Tell the user, and do not work around this.',
};

const BY_KIND: Record<string, string> = {
  account: 'Tell the user, and do not call agy again.',
  'rate-limit': ONCE_MORE,
  capacity: ONCE_MORE,
  server: ONCE_MORE,
  network: ONCE_MORE,
  empty: ONCE_MORE,
  timeout: GO_ON,
  crash: GO_ON,
  permission: `The same request would fail again, so change it. ${NO_LOOP}`,
  'invalid-request': `Correct the request before you call agy again. ${NO_LOOP}`,
  'context-lost': 'Start again with agy_run, and repeat the context.',
};

export function adviceFor(result: RunResult): string | undefined {
  const { status, failure, stoppedBy, held } = result;
  if (status === 'RUNNING') return whileRunning(result);
  if (stoppedBy === 'user') {
    return status === 'CANCELLED'
      ? 'The user stopped this run. Do not start it again or finish it, unless they ask.'
      : 'The user chose to stop trying. Report this error to them, and do nothing more for this task.';
  }
  if (status === 'CANCELLED' || result.task) return undefined;
  if (status === 'SUCCESS')
    return held ? 'The work is held. Review it with agy_changes, and then call agy_apply.' : undefined;
  if (status === 'PARTIAL') return afterSomeParts(result);
  if (status === 'CHECK_FAILED') return afterFailedCheck(result);
  const usable = failure?.facts?.usable;
  if (status === 'QUOTA_BLOCKED' && usable) return `Call again with model ${usable}.`;
  return BY_CODE[failure?.code ?? ''] ?? BY_STATUS[status] ?? BY_KIND[failure?.kind ?? ''] ?? WITHOUT_AGY;
}

function afterSomeParts({ parts = [], runId }: RunResult): string | undefined {
  const stuck = parts.find(
    ({ ok, conversationId, failure }) => !ok && (!conversationId || ENDS_EVERY_TURN.includes(failure?.kind ?? '')),
  );
  if (stuck) return adviceFor(stuck);
  const rest = parts.some(({ ok, held }) => ok && held) ? ` Then call agy_apply for run ${runId}.` : '';
  return `Finish each part that did not succeed with agy_continue and its runId.${rest}`;
}

function afterFailedCheck({ check, held, applied, changes, runId }: RunResult): string {
  if (check?.unrunnable) return held ? `The work is held. Call agy_apply. ${RIGHT_CHECK}` : RIGHT_CHECK;
  if (held) return 'The work is held. Have the rest fixed with agy_continue.';
  if (applied) return fixInProject(runId);
  return `Fix the rest with agy_continue${changes.length > 0 ? `; agy_undo of run ${runId} would revert it all` : ''}.`;
}

const fixInProject = (runId: string) =>
  `Fix the rest in the project itself; agy_undo of run ${runId} would revert it all.`;

export function adviceAfterApply({ status, runId, check, conflict }: ApplyResult): string | undefined {
  if (status === 'CHECK_FAILED') return check?.unrunnable ? RIGHT_CHECK : fixInProject(runId);
  if (!conflict) return undefined;
  const holders = conflict.holders.join(', ');
  return {
    'follow-up': `Have agy merge it with agy_continue and runId ${holders}.`,
    'one-by-one': `Apply its parts one at a time: ${holders}.`,
    'by-hand': BY_HAND,
  }[conflict.remedy];
}

function whileRunning({ queued, jobId, applied }: RunResult): string {
  const state = queued ? 'The run has not begun, and waits for its turn' : 'The run goes on';
  const files = applied === undefined ? ' Leave its files alone until then.' : '';
  return jobId
    ? `${state}. It is a job, and you will be told when it ends, so do not poll.${files}`
    : `${state}. Call agy_wait for its result.${files}`;
}
