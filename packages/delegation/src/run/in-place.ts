/** A run in the user's own directory, between two checkpoints if it may edit. */
import { resolve } from 'node:path';
import {
  closeSegments,
  type EditWatch,
  openSegmentsIn,
  type TreePlace,
  treeAt,
  watchEdits,
} from '@dsh-gangway/history';
import { bestEffort, realPathOf } from '@dsh-gangway/store';
import { editedPath, type StepEvent } from '@dsh-gangway/stream-json';
import type { RunContext } from './context.ts';
import type { Workplace } from './workplace.ts';

/** The real path that an edit tool names, also before the file exists. */
export function editedFile(cwd: string, step: StepEvent): string | undefined {
  const named = editedPath(step);
  return named === undefined ? undefined : realPathOf(resolve(cwd, named));
}

/** Hold the claim on `trees`. A run that only reads has none. */
export function inPlace(
  { services: { home }, task, live, signal }: RunContext,
  trees: readonly TreePlace[],
): Workplace {
  let edits: EditWatch | undefined;
  return {
    cwd: task.cwd,
    toAgent: String,
    toUser: String,
    environment: (env) => env,
    takeNote: () => undefined,
    shareWith() {},
    conflict: async () => undefined,
    async prepare() {
      if (edits || trees.length === 0) return;
      const watch = await watchEdits(trees.map((place) => treeAt(home, place)));
      live.run = await openSegmentsIn(home, live.run, trees, signal).catch((error: unknown) => {
        watch.close();
        throw error;
      });
      edits = watch;
      // With the checkpoint in it, the record makes the run undoable after a crash.
      live.save();
    },
    onTool(step) {
      const path = editedFile(task.cwd, step);
      if (path && step.state === 'ACTIVE') edits?.began(path);
      else if (path && step.state === 'DONE' && !step.tool?.error) edits?.ended(path);
      return undefined;
    },
    async settle() {
      if (!edits) return undefined;
      live.run = await closeSegments(home, live.run, { edits });
      edits.close();
      edits = undefined;
      bestEffort(() => live.save());
      return undefined;
    },
    async release() {},
  };
}
