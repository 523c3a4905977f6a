/** A run from admission to its record: at most two tries, and a person's word between them. */
import { endActivity } from '@dsh-gangway/store';
import { checkQuota } from '../agy/quota.ts';
import { askPerson, WORTH_ASKING } from '../ask.ts';
import type { RunResult } from '../contract/results.ts';
import { addRecord, withResponseFile } from '../history/records.ts';
import { explain } from '../refusal.ts';
import { bestEffort } from '../services.ts';
import { acquire, type Holding } from './acquire.ts';
import { type Admission, admit, confirm } from './admit.ts';
import { attempt } from './attempt.ts';
import { publish, type Run, recordOf, resultOf, update, warn } from './state.ts';

const MAX_TRIES = 2;

/** Never rejects. */
export async function conduct(run: Run, onAdmitted: () => void): Promise<RunResult> {
  const { services, task, caller, signal } = run;
  let admission: Admission | undefined;
  for (;;) {
    let holding: Holding | undefined;
    try {
      admission = await (admission
        ? confirm(services, task, caller, admission)
        : admit(services, task, caller, signal));
      update(run, { mode: admission.mode });
      warn(run, admission.warnings);
      if (!run.retried) checkQuota(services, admission.ready, admission.launch.model);
      // Whoever is told the run's id must be able to find it, from any process.
      publish(run, 'running');
      onAdmitted();
      holding = await acquire(run, admission);
      await attempt(run, holding);
    } catch (error) {
      update(run, signal.aborted ? { status: 'CANCELLED', failure: undefined } : explain(error));
    }

    const again = run.readerRefused && run.tries < MAX_TRIES;
    // Recorded while the trees are still held, so that records are in the order of the edits.
    const result = again || offersFallback(run) ? undefined : finish(run);
    holding?.release();
    if (result) return result;
    if (!again && !(await userRetries(run))) return finish(run);
    startOver(run);
  }
}

function offersFallback({ caller, result: { status, failure }, signal }: Run): boolean {
  if (!caller.ask || !failure || signal.aborted) return false;
  return (
    status === 'AGY_UNAVAILABLE' ||
    ((status === 'ERROR' || status === 'HUNG_TIMEOUT') && WORTH_ASKING.includes(failure.kind))
  );
}

async function userRetries(run: Run): Promise<boolean> {
  const { failure, conversationId } = run.result;
  if (!failure) return false;
  const canRetry = !run.retried && run.tries < MAX_TRIES && (!run.mustContinue || conversationId !== null);
  const choices = canRetry ? (['dsh', 'retry', 'error'] as const) : (['dsh', 'error'] as const);
  bestEffort(() => publish(run, 'fallback'));
  const answer = await askPerson(run.caller, { kind: 'fallback', failure, choices }, run.signal).catch(() => undefined);
  if (run.signal.aborted) update(run, { status: 'CANCELLED' });
  if (answer === 'dsh') update(run, { status: 'FALLBACK_TO_DSH', fallback: true });
  run.retried = answer === 'retry';
  return run.retried;
}

/** A task that did nothing is sent again, and a conversation that holds only its failure is not worth resuming. */
function startOver(run: Run): void {
  const conversationId = run.mustContinue ? run.result.conversationId : (run.task.conversationId ?? null);
  update(run, { status: 'RUNNING', failure: undefined, conversationId });
  run.readerRefused = false;
}

function finish(run: Run): RunResult {
  const { home } = run.services;
  let result = resultOf(run);
  const activity = run.activity.stop();
  if (!run.published) return result;
  try {
    result = withResponseFile(home, result);
    addRecord(home, recordOf(run, result));
  } catch (error) {
    result = {
      ...result,
      warnings: [
        ...result.warnings,
        `This run could not be recorded, so it cannot be undone. ${explain(error).failure.message}`,
      ],
    };
  }
  // Only a conversation that agy took up counts as this directory's latest.
  const conversationId =
    run.tries > 0 && result.failure?.kind !== 'context-lost' ? (result.conversationId ?? undefined) : undefined;
  bestEffort(() => endActivity(home, activity, { status: result.status, conversationId }));
  return result;
}
