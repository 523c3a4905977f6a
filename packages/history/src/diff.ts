/** A run's changes as a patch: what it did to the user's trees, then its work that has not reached them. */
import { isUtf8 } from 'node:buffer';
import { compareCheckpoints, diffCheckpoints, type Tree, takeCheckpoint } from '@dsh-gangway/checkpoint';
import { countedRuns, foldChanges } from './changes/fold.ts';
import { choosePaths, shownChanges } from './changes/paths.ts';
import { usingStore } from './claims.ts';
import { copyTree, treeAt } from './layout.ts';
import { partsOf } from './records/find.ts';
import { refusal } from './refusals.ts';
import { completeRun, openRun, type Requester, requireCheckpoints } from './requester.ts';
import type { Change } from './result.ts';
import { hasEnded, idOf, pathsOf, type Run, type TreeChange, unappliedChanges } from './run.ts';

export interface DiffRequest {
  readonly runId: string;
  /** A file or directory, from the run's directory. */
  readonly path?: string;
  readonly maxBytes?: number;
}

export interface Diff {
  readonly runId: string;
  readonly cwd: string;
  /** The run is under way, and these are its changes so far. */
  readonly isLive: boolean;
  readonly changes: readonly Change[];
  /** Its paths start at the root of each tree. */
  readonly patch: string;
  /** `latin1` keeps every byte of text that is not UTF-8. */
  readonly encoding: 'utf8' | 'latin1';
}

interface Piece {
  readonly tree: Tree;
  readonly before: string;
  readonly after: string;
  readonly order: number;
  readonly changes: readonly TreeChange[];
}

const MAX_BYTES = 64 * 1024 * 1024;
const LAST = Number.MAX_SAFE_INTEGER;

export async function diffRun(home: string, request: DiffRequest, requester: Requester): Promise<Diff> {
  const run = await completeRun(home, await openRun(home, request.runId, requester, 'changing'), requester);
  requireCheckpoints(run);
  const { cwd } = run;
  const runId = idOf(run);
  const choice = choosePaths(cwd, request.path === undefined ? undefined : [request.path]);
  const changes: Change[][] = [];
  let patch = Buffer.alloc(0);
  async function read(): Promise<void> {
    const pieces = await Promise.all(countedRuns(run, partsOf(home, run)).map((each) => piecesOf(home, each)));
    for (const { tree, before, after, changes: all } of pieces.flat().sort((a, b) => a.order - b.order)) {
      const chosen = choice.filter(tree.root, all);
      const maxBytes = (request.maxBytes ?? MAX_BYTES) - patch.length;
      changes.push(shownChanges(cwd, tree.root, chosen));
      if (chosen.length === 0 || maxBytes <= 0) continue;
      patch = Buffer.concat([patch, await diffCheckpoints(tree, before, after, { paths: pathsOf(chosen), maxBytes })]);
    }
  }
  // Only a run under way needs a new checkpoint, so an ended one can be read where nothing may be written.
  await (hasEnded(run) ? read() : usingStore(home, run.roots, read));
  const path = choice.firstUnmatched();
  if (path !== undefined) throw refusal('unchanged-path', { runId, path });
  const encoding = isUtf8(patch) ? 'utf8' : 'latin1';
  return {
    runId,
    cwd,
    isLive: !hasEnded(run),
    changes: foldChanges(changes.flat()),
    patch: patch.toString(encoding),
    encoding,
  };
}

async function piecesOf(home: string, { segments, work, copy, agent }: Run): Promise<Piece[]> {
  const pieces: Piece[] = [];
  for (const segment of segments) {
    const { before, after, order, changes } = segment;
    const tree = treeAt(home, segment);
    pieces.push(after ? { tree, before, after, order, changes } : await soFar(tree, before, 'unknown'));
  }
  if (copy) pieces.push(await soFar(copyTree(home, copy), copy.before, agent));
  else if (work) pieces.push({ ...work, tree: treeAt(home, work), order: LAST, changes: unappliedChanges(work) });
  return pieces;
}

async function soFar(tree: Tree, before: string, by: string): Promise<Piece> {
  const after = await takeCheckpoint(tree, { since: before });
  const changes = (await compareCheckpoints(tree, before, after)).filter((each) => !each.ignored && !each.unrestorable);
  return { tree, before, after, order: LAST, changes: changes.map((change) => ({ ...change, by })) };
}
