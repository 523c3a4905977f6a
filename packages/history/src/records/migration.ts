/**
 * Takes over the runs that release 0.1 recorded, in `runs/` and `checkpoints/`. Their files stay where they are until
 * the run expires, since a plugin or a server of that release may still be using them.
 */
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { adoptCheckpoints, listTrees, pruneCheckpoints } from '@dsh-gangway/checkpoint';
import {
  type Activity,
  isInside,
  listActivities,
  listStates,
  readState,
  removeState,
  stateKind,
} from '@dsh-gangway/store';
import * as v from 'valibot';
import { relativePath } from '../changes/paths.ts';
import { ifUnclaimed, usingStore } from '../claims.ts';
import { treeAt } from '../layout.ts';
import type { Change } from '../result.ts';
import type { Run, Segment } from '../run.ts';
import { entryPath, listEntries, saveRun, writtenAt } from './files.ts';
import { saveLongAnswer, withWholeAnswer } from './texts.ts';

interface OldTree {
  readonly root: string;
  readonly before: string;
  readonly after?: string;
  readonly headBefore?: string;
  readonly headAfter?: string;
}

interface OldRecord extends Pick<Run, 'result' | 'title' | 'cwd' | 'addDirs' | 'startedAt'> {
  readonly editing: boolean;
  readonly trees: readonly OldTree[];
  readonly recovered?: true;
  readonly undone?: readonly string[];
}

const oldShape = v.object({
  result: v.object({ runId: v.string(), changes: v.array(v.object({ path: v.string() })) }),
  cwd: v.string(),
  startedAt: v.string(),
  trees: v.array(v.object({ root: v.string(), before: v.string() })),
});
const OLD_RECORD = stateKind<OldRecord>(1, oldShape);

const oldStore = (home: string) => join(home, 'checkpoints');

/** Oldest first: a name is `<sequence>-<run id>`. */
function oldFiles(home: string, folders = ['editing', 'other']): { runId: string; path: string }[] {
  return folders
    .flatMap((folder) => listStates(join(home, 'runs', folder)).map((name) => ({ folder, name })))
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .map(({ folder, name }) => ({
      runId: name.slice(name.indexOf('-') + 1),
      path: join(home, 'runs', folder, `${name}.json`),
    }));
}

/** Also takes a record over again if the release has rewritten it since, as its own undo does. */
export async function importOldRuns(home: string): Promise<void> {
  const files = oldFiles(home);
  const known = new Map(files.length > 0 ? listEntries(home).map((entry) => [entry.runId, entry]) : []);
  let order = 0;
  for (const { runId, path } of files) {
    const entry = known.get(runId);
    const record =
      entry && writtenAt(entryPath(home, entry)) >= writtenAt(path) ? undefined : readState(OLD_RECORD, path);
    if (!record) continue;
    order = Math.max(order + 1, Date.parse(record.startedAt) + record.result.durationSeconds * 1000);
    await importRecord(home, record, order);
  }
}

/** The release kept the record of a run under way in its live status. */
export async function importOldDraft(home: string, activity: Activity): Promise<void> {
  const draft = draftOf(activity);
  if (draft && !listEntries(home).some(({ runId }) => runId === activity.id)) await importRecord(home, draft, 0);
}

function draftOf(activity: Activity): OldRecord | undefined {
  return 'draft' in activity && v.is(oldShape, activity.draft) ? (activity.draft as unknown as OldRecord) : undefined;
}

/** An editing run that could not be taken over, and was written after that point of the order. */
export function unreadableOldRun(home: string, order: number): { runId: string; path: string } | undefined {
  const later = oldFiles(home, ['editing']).filter(({ path }) => writtenAt(path) > order);
  return later.find(({ path }) => !readState(OLD_RECORD, path));
}

export function removeOldRuns(home: string, runIds: ReadonlySet<string>): void {
  for (const { runId, path } of oldFiles(home).filter((file) => runIds.has(file.runId))) {
    for (const ending of ['md', 'json']) removeState(join(home, 'responses', `${runId}.${ending}`));
    removeState(path);
  }
}

/** Once no record of the release is left, nothing needs its checkpoints. */
export async function removeOldStore(home: string): Promise<void> {
  const isUnused = () => !listActivities(home).some(draftOf) && oldFiles(home, ['editing']).length === 0;
  if (!existsSync(oldStore(home)) || !isUnused()) return;
  for (const { root } of await listTrees(oldStore(home))) {
    await ifUnclaimed(home, root, async () => isUnused() && pruneCheckpoints({ root, storeDir: oldStore(home) }, []));
  }
}

async function importRecord(home: string, record: OldRecord, order: number): Promise<void> {
  const { result, title, cwd, addDirs, startedAt, editing, trees } = record;
  const roots = trees.map((tree) => tree.root);
  const first = roots.find((root) => isInside(root, cwd)) ?? cwd;
  const run: Run = {
    result: saveLongAnswer(home, { ...withWholeAnswer(result), responseFile: undefined, changes: [] }),
    agent: 'agy',
    title,
    cwd,
    addDirs,
    roots: [first, ...roots.filter((root) => root !== first)],
    startedAt,
    order,
    unrecorded: (editing && trees.length === 0) || undefined,
    segments: trees.map((tree) => segmentOf(record, tree, order)),
  };
  await usingStore(home, roots, async () => {
    for (const tree of trees) await adoptCheckpoints(treeAt(home, tree), oldStore(home));
    saveRun(home, run);
  });
}

function segmentOf({ result, cwd, trees, recovered, undone = [] }: OldRecord, tree: OldTree, order: number): Segment {
  const { root, before, after, headBefore, headAfter } = tree;
  const exclude = trees.map((other) => other.root).filter((other) => other !== root && isInside(root, other));
  const isHere = (path: string) => isInside(root, path) && !exclude.some((inner) => isInside(inner, path));
  const inTree = (path: string) => (isHere(resolve(cwd, path)) ? [relativePath(root, resolve(cwd, path))] : []);
  const paths = undone.flatMap(inTree);
  return {
    root,
    exclude,
    before,
    after,
    order,
    changes: result.changes.flatMap((change: Change) => inTree(change.path).map((path) => ({ ...change, path }))),
    doubt: recovered ? 'listed-late' : after && headBefore !== headAfter ? 'head-moved' : undefined,
    undos: after && paths.length > 0 ? [{ before: after, after: before, paths }] : undefined,
  };
}
