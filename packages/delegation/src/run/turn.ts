/** One message to agy within a run, and what its outcome means for the result. */
import type { TurnOutcome } from '@dsh-gangway/agy-runner';
import { identify } from '@dsh-gangway/store';
import type { AgyEvent } from '@dsh-gangway/stream-json';
import { noteOutcome } from '../agy/quota.ts';
import { reportSteps } from '../agy/steps.ts';
import type { RunResult } from '../contract/results.ts';
import { conversationKey } from '../history/claims.ts';
import { writeConversation } from '../history/records.ts';
import type { Holding } from './acquire.ts';
import { noteTool } from './edits.ts';
import { publish, type Run, update, warn } from './state.ts';

const PARTIAL_LENGTH = 4000;

export async function takeTurn(run: Run, holding: Holding, prompt: string, timeoutMs: number): Promise<TurnOutcome> {
  const { claim, lease, admission } = holding;
  const { cwd } = run.task;
  const showStep = reportSteps(run.activity, cwd, (step) => {
    run.lastStep = step;
    run.caller.onStep?.(step);
  });

  function onEvent(event: AgyEvent): void {
    showStep(event);
    if (event.type !== 'step') return;
    if (event.tool) noteTool(run.edits, cwd, event);
    else if (event.text) run.partial = keepEnd(run.partial + event.text);
    else if (!run.result.conversationId && event.conversationId) beginConversation(run, holding, event.conversationId);
  }

  // Before the prompt, so that other hosts' idle processes count as out of date even if we die.
  if (run.result.conversationId) rememberConversation(run, run.result.conversationId);
  const outcome = await lease.run(prompt, {
    signal: run.signal,
    timeoutMs,
    resend: run.tries === 1,
    onEvent,
    onProcess: (pids) => claim.shareWith(pids.map((pid) => identify(pid))),
  });
  if (outcome.conversationId && !run.result.conversationId) beginConversation(run, holding, outcome.conversationId);
  if (outcome.resent) run.tries += 1;
  run.toolsRunning ||= outcome.toolsRunning;
  run.mustContinue ||= outcome.sideEffects || (outcome.accepted && (outcome.ok || outcome.retry === 'continue'));
  noteOutcome(run.services, admission.ready, admission.launch.model, outcome.ok ? undefined : outcome.failure);

  warn(run, outcome.warnings);
  update(run, {
    ...endingOf(run, outcome),
    response: [run.result.response, outcome.response].filter(Boolean).join('\n'),
    output: outcome.ok ? outcome.output : undefined,
    numTurns: outcome.numTurns || run.result.numTurns,
    totalTokens: run.result.totalTokens + outcome.usage.totalTokens,
    exitCode: outcome.exitCode,
    stderr: outcome.stderr,
  });
  return outcome;
}

function keepEnd(text: string): string {
  return text.length > PARTIAL_LENGTH * 2 ? `…${text.slice(-PARTIAL_LENGTH)}` : text;
}

/** The id is claimed before anyone can learn it. */
function beginConversation(run: Run, holding: Holding, conversationId: string): void {
  holding.claim.addKey(conversationKey(conversationId));
  rememberConversation(run, conversationId);
  update(run, { conversationId });
  publish(run, 'running');
}

function rememberConversation({ services, task, result }: Run, id: string): void {
  const { cwd, addDirs, mode, model, effort, timeoutSec, strayCwd } = task;
  writeConversation(
    services.home,
    id,
    {
      cwd,
      addDirs,
      mode,
      model,
      effort,
      timeoutSec,
      strayCwd,
    },
    result.runId,
  );
}

function endingOf(run: Run, outcome: TurnOutcome): Pick<RunResult, 'status' | 'failure'> {
  if (outcome.ok) return { status: 'SUCCESS', failure: undefined };
  const { kind, message, resetAt } = outcome.failure;
  if (kind === 'cancelled') {
    if (!outcome.stopped) warn(run, ['Something other than Gangway interrupted agy.']);
    return { status: 'CANCELLED', failure: undefined };
  }
  if (outcome.stopped !== 'deadline')
    return { status: 'ERROR', failure: { kind, message, ...(resetAt && { resetAt }) } };
  const last = run.lastStep
    ? `Its last step was "${run.lastStep}"`
    : `It was still ${outcome.accepted ? 'thinking' : 'starting'}`;
  return {
    status: 'HUNG_TIMEOUT',
    failure: { kind, message: `${message} ${last}, and it had been silent for ${outcome.silentMs / 1000} s.` },
  };
}
