/** Which conversation, or which run under way, a follow-up means. */
import {
  findRun,
  LATEST_RUN,
  listSummaries,
  openEntries,
  type Run,
  requireRun,
  isUnderWay,
} from '@dsh-gangway/history';
import { isInside, readProject } from '@dsh-gangway/store';
import { refusal } from '../contract/refusals.ts';
import type { Arguments } from '../contract/tools.ts';

export type FollowUp = Pick<Arguments<'agy_continue'>, 'conversationId' | 'latest' | 'runId'>;

function checked({ conversationId, latest, runId }: FollowUp): FollowUp {
  const named = [conversationId, latest, runId].filter(Boolean);
  if (named.length !== 1) throw refusal('which-conversation');
  const task = [conversationId, runId].find((id) => id?.startsWith('dsh_'));
  if (task) throw refusal('run-of-task', { task });
  return runId === LATEST_RUN ? { latest: true } : { conversationId, latest, runId };
}

/** Newest first. */
const runsUnderWay = (home: string) =>
  listSummaries(home, openEntries(home)).filter(({ runId, agent }) => agent === 'agy' && isUnderWay(home, runId));

/** `here` gives the directory in which `latest` is looked for. */
export function conversationMeant(home: string, followUp: FollowUp, here: () => string): string {
  const { conversationId, runId } = checked(followUp);
  if (conversationId !== undefined) return conversationId;
  if (runId !== undefined) {
    const run = requireRun(home, runId);
    if (run.result.task) throw refusal('run-of-task', { task: run.result.task });
    if (run.result.conversationId) return run.result.conversationId;
    if (run.parts) throw parallelCall(run);
    const isStarting = isUnderWay(home, runId);
    throw refusal(isStarting ? 'conversation-not-begun' : 'run-without-conversation', { runId });
  }
  const dir = here();
  // Live ones first: a run that ends in between is then seen twice, rather than not at all.
  const live = listSummaries(home, openEntries(home)).filter(({ cwd, agent }) => agent === 'agy' && cwd === dir);
  const ended = readProject(home, dir);
  const candidates = [
    { id: ended?.lastConversationId, at: ended?.updatedAt ?? '', runId: '' },
    ...live.map((run) => ({ id: run.conversationId, at: run.startedAt, runId: run.parts ? '' : run.runId })),
  ];
  const [newest] = candidates
    .filter((each) => each.id || (each.runId && isUnderWay(home, each.runId)))
    .sort((a, b) => (a.at < b.at ? 1 : -1));
  if (newest?.id) return newest.id;
  throw newest ? refusal('conversation-not-begun', { runId: newest.runId }) : refusal('no-conversation', { dir });
}

/** The run that a correction is for. Undefined if it has ended, and the correction is a plain follow-up. */
export function runToCorrect(home: string, followUp: FollowUp, here: () => string): Run | undefined {
  const { conversationId, runId } = checked(followUp);
  const live = runsUnderWay(home);
  // In one conversation, the oldest run is at work and the others wait for it.
  const found =
    runId ??
    (conversationId ? live.findLast((run) => run.conversationId === conversationId)?.runId : onlyRunIn(here(), live));
  const meant = found === undefined ? undefined : findRun(home, found);
  if (meant?.parts) throw parallelCall(meant);
  return live.some((run) => run.runId === meant?.result.runId) ? meant : undefined;
}

/** A correction for the wrong run does harm, so none is chosen among several. */
function onlyRunIn(dir: string, live: ReturnType<typeof runsUnderWay>): string | undefined {
  const ids = new Set(live.filter(({ cwd }) => isInside(cwd, dir)).map(({ runId, partOf }) => partOf ?? runId));
  if (ids.size > 1) throw refusal('several-under-way', { dir, runs: [...ids].join(', ') });
  return [...ids][0];
}

function parallelCall({ result, parts = [] }: Run) {
  return refusal('parallel-call', { runId: result.runId, parts: parts.join(', ') });
}
