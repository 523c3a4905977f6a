/** Lists past runs, and shows one whole. */
import { realPathIfAny } from '@dsh-gangway/store';
import { countedRuns } from './changes/fold.ts';
import { overlaps, shownPath } from './changes/paths.ts';
import { currentResult } from './follow.ts';
import { familyOf, findRun, listSummaries, partsOf } from './records/find.ts';
import { type RunSummary, shownUndonePaths } from './records/summary.ts';
import { readPrompt } from './records/texts.ts';
import { catchUp } from './recovery.ts';
import { openRun, type Requester } from './requester.ts';
import { answerOf, type RunResult } from './result.ts';
import { heldChanges, type Run, unappliedChanges } from './run.ts';

export interface RunFilter {
  /** Only runs in, or around, this directory. */
  readonly cwd?: string;
  /** Runs with held work are listed beyond it. */
  readonly limit?: number;
  /** Only runs that began at this ISO time or later. */
  readonly since?: string;
}

/** The counts of a parallel call include its parts. */
export interface RunRow extends Omit<RunSummary, 'checkpoints' | 'parts'> {
  readonly parts?: readonly RunRow[];
}

export interface RunDetails extends RunResult, Pick<Run, 'agent' | 'title' | 'startedAt' | 'partOf'> {
  readonly cwd: string;
  readonly prompt: string;
  /** The paths of `changes` that stand undone. */
  readonly undone: readonly string[];
  /** Those that have not reached the tree, and whether each still can. */
  readonly unapplied: Readonly<Record<string, 'held' | 'gone'>>;
}

const COUNTS = ['files', 'added', 'removed', 'undoneFiles', 'heldFiles', 'unappliedFiles'] as const;

/** Ended runs, newest first. */
export async function listRuns(home: string, { cwd, limit = 20, since = '' }: RunFilter = {}): Promise<RunRow[]> {
  const dir = cwd && realPathIfAny(cwd);
  await catchUp(home, dir ? [dir] : []);
  const ended = listSummaries(home).filter((run) => run.status !== 'RUNNING' && (!dir || overlaps(dir, run.cwd)));
  const byId = new Map(ended.map((run) => [run.runId, run]));
  return ended
    .filter(({ partOf, startedAt }) => !(partOf && byId.has(partOf)) && startedAt >= since)
    .map((run) => rowOf(run, byId))
    .sort((a, b) => b.order - a.order)
    .filter(({ heldFiles }, index) => index < limit || heldFiles > 0);
}

function rowOf(
  { checkpoints: _checkpoints, parts: ids, ...own }: RunSummary,
  byId: ReadonlyMap<string, RunSummary>,
): RunRow {
  if (!ids) return own;
  const parts = ids.flatMap((id) => byId.get(id) ?? []).map((part) => rowOf(part, byId));
  const counted = [own, ...parts.filter(({ fate }) => fate !== 'replaced')];
  const totals = COUNTS.map((key) => [key, counted.reduce((sum, run) => sum + run[key], 0)]);
  return {
    ...own,
    ...Object.fromEntries(totals),
    parts,
    changed: counted.some(({ changed }) => changed),
    fate: counted.find(({ fate }) => fate)?.fate,
    order: Math.max(...counted.map(({ order }) => order)),
    totalTokens: parts.reduce((sum, part) => sum + part.totalTokens, own.totalTokens),
  };
}

export async function showRun(home: string, runId: string, requester: Requester): Promise<RunDetails> {
  return detailsOf(home, await openRun(home, runId, requester, 'any'));
}

export function detailsOf(home: string, run: Run): RunDetails {
  const { agent, title, startedAt, partOf, cwd } = run;
  const undone = [...new Set(familyOf(home, run).flatMap(shownUndonePaths))];
  const unapplied = Object.fromEntries(countedRuns(run, partsOf(home, run)).flatMap(unappliedPaths));
  const prompt = readPrompt(home, run);
  return { ...currentResult(home, run), agent, title, startedAt, partOf, cwd, prompt, undone, unapplied };
}

function unappliedPaths(run: Run): [string, 'held' | 'gone'][] {
  const { cwd, work } = run;
  const state = heldChanges(run).length > 0 ? 'held' : 'gone';
  return work ? unappliedChanges(work).map(({ path }) => [shownPath(cwd, work.root, path), state]) : [];
}

/** What was asked and answered in a conversation, oldest first, as far as its runs are kept. */
export function exchangesOf(home: string, conversationIds: readonly string[]): { prompt: string; response: string }[] {
  return listSummaries(home)
    .filter(({ conversationId, status }) => status !== 'RUNNING' && conversationIds.includes(conversationId ?? ''))
    .toReversed()
    .flatMap(({ runId }) => findRun(home, runId) ?? [])
    .map((run) => ({ prompt: readPrompt(home, run), response: answerOf(currentResult(home, run)) }));
}
