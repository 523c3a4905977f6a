/** One pass: claim, checkpoint, agy, check, checkpoint. Nothing is held when it returns. */
import { passQuotaGate } from '../agy/quota.ts';
import { checkpointAfter, checkpointBefore, rootsOf } from '../history/changes.ts';
import { dirsOf } from '../history/review.ts';
import { explain } from '../refusal.ts';
import { acquire, type Holding } from './acquire.ts';
import type { Admission } from './admit.ts';
import { checkAndRepair } from './check.ts';
import { namedFiles } from './edits.ts';
import { noteReaderRefusal, withFileList } from './read-only.ts';
import { publish, type Run, update, warn } from './state.ts';
import { takeTurn } from './turn.ts';

export interface AttemptOptions {
  /** False for a retry that the user asked for. */
  readonly gated: boolean;
  /** Runs while the trees are still held, so that the run is on record before the next one begins there. */
  readonly beforeRelease: (attempt: Attempted) => void;
}

export interface Attempted {
  /** agy would not take the read-only agent, and nothing ran. */
  readonly readerRefused: boolean;
}

const CONTINUE_PROMPT =
  'Your last turn was cut off. Look at what is already done, do not repeat it, and finish the task.';

/** Throws only before agy has been given a prompt. */
export async function attempt(
  run: Run,
  admission: Admission,
  { gated, beforeRelease }: AttemptOptions,
): Promise<Attempted> {
  const { services, task } = run;
  const roots = admission.mode === 'plan' ? [] : await rootsOf(dirsOf(task));
  const holding = await acquire(run, admission, roots, gated);
  try {
    await prepare(run, holding, roots, gated);
    const attempted = await work(run, holding).catch(async (error: unknown) => {
      update(run, explain(error));
      await holding.lease.discard();
      return { readerRefused: false };
    });
    if (run.result.status === 'CANCELLED') await holding.lease.discard();
    if (run.comparison)
      run.comparison = await checkpointAfter(services.home, task.cwd, run.comparison.trees, namedFiles(run.edits));
    beforeRelease(attempted);
    return attempted;
  } finally {
    holding.claim.release();
    holding.lease.release(run.result.runId);
  }
}

/** The first checkpoint and the quota probe both hide behind agy's start-up. */
async function prepare(
  run: Run,
  { admission, lease, waited }: Holding,
  roots: readonly string[],
  gated: boolean,
): Promise<void> {
  const { services, signal } = run;
  const needsCheckpoint = roots.length > 0 && !run.comparison;
  if (waited) publish(run, 'running');
  const [before, gate] = await Promise.allSettled([
    needsCheckpoint ? checkpointBefore(services.home, roots, signal) : undefined,
    gated ? passQuotaGate(services, admission.ready, admission.launch.model, lease, signal) : undefined,
  ]);
  signal.throwIfAborted();
  if (gate.status === 'rejected') throw gate.reason;
  if (before.status === 'rejected') throw before.reason;
  if (before.value) {
    warn(run, before.value.warnings);
    run.comparison = { trees: before.value.trees, changes: [], warnings: [] };
    // With the checkpoint in it, this is what makes the run undoable after a crash.
    publish(run, 'running');
  }
}

async function work(run: Run, holding: Holding): Promise<Attempted> {
  const { services, task } = run;
  const { ready, launch, mode } = holding.admission;
  const deadline = performance.now() + (task.timeoutSec ?? ready.config.timeoutSec) * 1000;
  const remainingMs = () => Math.max(1, deadline - performance.now());
  const cannotSearch = mode === 'plan' && !launch.agent;
  const prompt = run.mustContinue
    ? CONTINUE_PROMPT
    : cannotSearch
      ? await withFileList(task.prompt, task.cwd, task.addDirs)
      : task.prompt;

  run.tries += 1;
  const outcome = await takeTurn(run, holding, prompt, remainingMs());
  if (outcome.ok && task.check !== undefined) await checkAndRepair(run, holding, task.check, remainingMs);
  return { readerRefused: launch.agent !== undefined && noteReaderRefusal(services.home, ready.agy, outcome) };
}
