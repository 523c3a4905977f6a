import { refusalsOf } from '@dsh-gangway/tool-kit';
import type { TaskClaim } from './task-claims.ts';

type OfRun = { runId: string };
type OfDir = { dir: string };
type OfPath = { path: string };

const TASK_OBSTACLES: Record<string, string> = {
  asking: 'awaits an answer; give it in DSH Web or from where the task was delegated',
  unreachable: 'its DSH cannot be reached; start DSH',
  unfollowed: 'Gangway has lost sight of it; start DSH and call dsh_status on the task',
  settled: 'has a background job running; have DSH stop the job',
};

export const refusal = refusalsOf({
  'held-by-task': [
    'ERROR',
    ({ task, runId, dir, state }: OfRun & OfDir & { task: string; state: string }) =>
      `DSH task ${task} holds ${dir} and ${TASK_OBSTACLES[state] ?? 'a task cannot wait for it; try again later'}, or free the directory with "gangway cancel ${runId}".`,
  ],
  'run-inside-task': [
    'BAD_ARGS',
    ({ runId, outer }: OfRun & { outer: string }) =>
      `Run ${runId} took place during DSH's run ${outer}; undo it alone, or go back to before ${outer}.`,
  ],
  'unknown-run': [
    'BAD_ARGS',
    ({ runId }: OfRun) => `There is no run ${runId}; "gangway runs" lists those that are kept.`,
  ],
  'no-latest-run': [
    'BAD_ARGS',
    ({ dir }: OfDir) => `No run in ${dir} is kept; name a run from "gangway runs", or go to its directory.`,
  ],
  'no-changing-run': [
    'BAD_ARGS',
    ({ dir }: OfDir) =>
      `No kept run in ${dir} changed anything; name a run from "gangway runs", or go to its directory.`,
  ],
  'no-held-work': [
    'BAD_ARGS',
    ({ dir }: OfDir) => `No work is held in ${dir}; "gangway runs --all" shows where some is.`,
  ],
  'unfinished-run': ['BAD_ARGS', ({ runId }: OfRun) => `Run ${runId} has not ended; wait for it, or cancel it.`],
  'unsaved-work': [
    'ERROR',
    ({ runId, cause }: OfRun & { cause: string }) =>
      `The work of run ${runId} is only in its copy, until it can be saved or "gangway drop ${runId}" gives it up: ${cause}`,
  ],
  'work-taken-up': [
    'BAD_ARGS',
    ({ runId, laterId }: OfRun & { laterId: string }) =>
      `Run ${laterId} is going on from the work of run ${runId}; cancel that run, and drop it instead.`,
  ],
  'half-done': [
    'ERROR',
    ({ cause }: { cause: string }) =>
      `Files may have been changed already, and Gangway finishes that once this is mended: ${cause}`,
  ],
  'no-tree': ['BAD_ARGS', ({ dir }: OfDir) => `The work is for ${dir}, which is gone; put it back, and apply again.`],
  'unreadable-file': [
    'ERROR',
    ({ path }: OfPath) =>
      `${path} cannot be read; close the program that has it open, or mend its permissions, and try again.`,
  ],
  'damaged-record': [
    'ERROR',
    ({ runId, path }: OfRun & OfPath) =>
      `The record of run ${runId} is damaged, so what it changed is unknown; name another run, or delete ${path}.`,
  ],
  'newer-record': ['ERROR', ({ runId }: OfRun) => `Run ${runId} was recorded by a later Gangway; update this one.`],
  'no-checkpoints': [
    'BAD_ARGS',
    ({ runId }: OfRun) => `Run ${runId} had no checkpoints, so its changes are unknown; use your own version control.`,
  ],
  'unchanged-path': [
    'BAD_ARGS',
    ({ runId, path }: OfRun & OfPath) =>
      `Run ${runId} did not change ${JSON.stringify(path)}; give a path from its changes.`,
  ],
  'unrecorded-path': [
    'BAD_ARGS',
    ({ path }: OfPath) =>
      `${JSON.stringify(path)} was beyond what a checkpoint holds; restore it from a backup of your own.`,
  ],
});

export function heldByTask({ task, runId, paths: [dir = ''], state, isFollowed }: TaskClaim) {
  return refusal('held-by-task', { task, runId, dir, state: isFollowed ? state : 'unfollowed' });
}
