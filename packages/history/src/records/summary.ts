/** The few facts of a run that lists, `latest` and retention need, so that none of them reads a long record. */
import { changesOf } from '../changes/fold.ts';
import { shownPath } from '../changes/paths.ts';
import type { RunResult } from '../result.ts';
import { hasChanged, heldChanges, type Run, unappliedChanges, undonePaths } from '../run.ts';

export interface RunSummary
  extends Pick<
      RunResult,
      'runId' | 'status' | 'mode' | 'conversationId' | 'task' | 'model' | 'durationSeconds' | 'totalTokens'
    >,
    Pick<Run, 'agent' | 'title' | 'cwd' | 'roots' | 'startedAt' | 'order' | 'isolated' | 'parts' | 'partOf'> {
  /** It changed a tree or holds work, or may have. */
  readonly changed: boolean;
  readonly files: number;
  readonly added: number;
  readonly removed: number;
  readonly undoneFiles: number;
  readonly heldFiles: number;
  /** Those that have not reached the tree: held, dropped, or taken over by a later run. */
  readonly unappliedFiles: number;
  /** Its work is still only in its copy. */
  readonly isInCopy?: true;
  /** The order of its last undo that still stands. */
  readonly undoneOrder?: number;
  /** Why work that is no longer held never reached the tree. */
  readonly fate?: 'dropped' | 'replaced';
  /** The ids that it needs, by the root of their tree. */
  readonly checkpoints: Readonly<Record<string, readonly string[]>>;
}

export function summaryOf(run: Run): RunSummary {
  const { result, segments, work } = run;
  const changes = changesOf(run);
  const undone = new Set(shownUndonePaths(run));
  const heldFiles = heldChanges(run).length;
  return {
    runId: result.runId,
    status: result.status,
    mode: result.mode,
    conversationId: result.conversationId,
    task: result.task,
    model: result.model,
    durationSeconds: result.durationSeconds,
    totalTokens: result.totalTokens,
    agent: run.agent,
    title: run.title,
    cwd: run.cwd,
    roots: run.roots,
    startedAt: run.startedAt,
    order: run.order,
    isolated: run.isolated,
    parts: run.parts,
    partOf: run.partOf,
    changed: Boolean(run.unrecorded || (run.isolated && run.copy)) || segments.some(hasChanged) || heldFiles > 0,
    files: changes.length,
    added: changes.reduce((sum, { added }) => sum + added, 0),
    removed: changes.reduce((sum, { removed }) => sum + removed, 0),
    undoneFiles: changes.filter(({ path }) => undone.has(path)).length,
    heldFiles,
    unappliedFiles: work ? unappliedChanges(work).length : 0,
    isInCopy: run.copy && true,
    undoneOrder: Math.max(0, ...segments.flatMap(({ undos = [] }) => undos.map(({ order = 0 }) => order))) || undefined,
    fate: work?.dropped ? 'dropped' : work?.replacedBy ? 'replaced' : undefined,
    checkpoints: checkpointsOf(run),
  };
}

export function shownUndonePaths({ cwd, segments }: Run): string[] {
  return segments.flatMap((segment) => [...undonePaths(segment)].map((path) => shownPath(cwd, segment.root, path)));
}

function checkpointsOf({ segments, work, copy }: Run): RunSummary['checkpoints'] {
  const byRoot: Record<string, string[]> = {};
  const keep = (root: string, ...ids: (string | undefined)[]) =>
    (byRoot[root] ??= []).push(...ids.filter((id) => id !== undefined));
  for (const { root, before, after, gitBefore, gitAfter, undos = [] } of segments) {
    keep(root, before, after, gitBefore, gitAfter, ...undos.flatMap((undo) => [undo.before, undo.after]));
  }
  if (work) keep(work.root, work.before, work.after);
  if (copy) keep(copy.root, copy.before);
  return byRoot;
}
