/** One try, with everything held: checkpoint, agy, check, checkpoint. */
import { resolve } from 'node:path';
import { withFileList } from '@dsh-gangway/reader';
import { MAX_MESSAGE_BYTES } from '@dsh-gangway/stream-json';
import { passQuotaGate } from '../agy/quota.ts';
import { checkpointAfter, checkpointBefore } from '../history/changes.ts';
import type { TreeRecord } from '../history/records.ts';
import { dirsOf } from '../history/review.ts';
import { explain } from '../refusal.ts';
import type { Holding } from './acquire.ts';
import { checkAndRepair } from './check.ts';
import { namedFiles, watchEdits } from './edits.ts';
import { noteReaderRefusal } from './read-only.ts';
import { publish, type Run, update, warn } from './state.ts';
import { takeTurn } from './turn.ts';

const CONTINUE_PROMPT =
  'Your last turn was cut off. Look at what is already done, do not repeat it, and finish the task.';

/** Throws only before agy has been given a prompt. */
export async function attempt(run: Run, holding: Holding): Promise<void> {
  await prepare(run, holding);
  const stopWatching = watchEdits(run.edits);
  let agyAtRest = false;
  try {
    await work(run, holding);
    agyAtRest = run.result.status !== 'CANCELLED' && !(run.toolsRunning && run.comparison);
  } catch (error) {
    update(run, explain(error));
  }
  stopWatching();
  // Nothing of this run may write after its last checkpoint.
  if (!agyAtRest) await holding.lease.discard();
  if (run.comparison)
    run.comparison = await checkpointAfter(
      run.services.home,
      run.task.cwd,
      run.comparison.trees,
      namedFiles(run.edits),
    );
}

/** The first checkpoint and the quota probe both hide behind agy's start-up. */
async function prepare(run: Run, { admission, lease, roots }: Holding): Promise<void> {
  const { services, signal } = run;
  const [trees, gate] = await Promise.allSettled([
    roots.length > 0 ? openTrees(run, roots) : undefined,
    run.retried ? undefined : passQuotaGate(services, admission.ready, admission.launch.model, lease, signal),
  ]);
  signal.throwIfAborted();
  if (gate.status === 'rejected') throw gate.reason;
  if (trees.status === 'rejected') throw trees.reason;
  if (!trees.value) return;
  run.comparison = { trees: trees.value, changes: [], warnings: [] };
  // With the checkpoint in it, this is what makes the run undoable after a crash.
  publish(run, 'running');
}

/** A second try keeps the first one's checkpoints if that left anything to report. Others may have worked in between. */
async function openTrees(run: Run, roots: readonly string[]): Promise<TreeRecord[]> {
  const { services, task, comparison: earlier, edits } = run;
  if (earlier && earlier.changes.length + earlier.warnings.length > 0) {
    const sinceThen = earlier.trees.flatMap(({ root, after }) => (after ? [{ root, before: after }] : []));
    const meanwhile = await checkpointAfter(services.home, task.cwd, sinceThen, new Map());
    for (const { path } of meanwhile.changes) edits.shared.add(resolve(task.cwd, path));
    return earlier.trees.map((tree) => ({ ...tree, after: undefined }));
  }
  edits.sinceMs = Date.now();
  const { trees, warnings } = await checkpointBefore(services.home, roots, dirsOf(task), run.signal);
  warn(run, warnings);
  return trees;
}

async function work(run: Run, holding: Holding): Promise<void> {
  const { services, task } = run;
  const { ready, launch } = holding.admission;
  const deadline = performance.now() + (task.timeoutSec ?? ready.config.timeoutSec) * 1000;
  const remainingMs = () => Math.max(1, deadline - performance.now());

  run.tries += 1;
  const outcome = await takeTurn(run, holding, await promptFor(run, holding), remainingMs());
  run.readerRefused = launch.agent !== undefined && noteReaderRefusal(services.home, ready.agy, outcome);
  if (outcome.ok && task.check !== undefined) await checkAndRepair(run, holding, task.check, remainingMs);
}

async function promptFor({ task, mustContinue }: Run, { admission: { mode, launch } }: Holding): Promise<string> {
  if (!mustContinue) return mode === 'plan' && !launch.agent ? withFileList(task.prompt, dirsOf(task)) : task.prompt;
  // A long prompt was in a file, which went with its process.
  const wasInFile = Buffer.byteLength(task.prompt) > MAX_MESSAGE_BYTES;
  return wasInFile ? `${CONTINUE_PROMPT} The task was:\n\n${task.prompt}` : CONTINUE_PROMPT;
}
