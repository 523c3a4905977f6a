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
import { readProject } from '@dsh-gangway/store';
import { refusal } from '../contract/refusals.ts';
import type { Arguments } from '../contract/tools.ts';

export type FollowUp = Pick<Arguments<'agy_continue'>, 'conversationId' | 'latest' | 'runId'>;

function checked({ conversationId, latest, runId }: FollowUp): FollowUp {
  const named = [conversationId, latest, runId].filter(Boolean);
  if (named.length !== 1) throw refusal('which-conversation');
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
    if (run.agent === 'agy' && run.result.conversationId) return run.result.conversationId;
    throw run.parts ? parallelCall(run) : refusal('run-without-conversation', { runId });
  }
  const dir = here();
  // Live ones first: a run that ends in between is then seen twice, rather than not at all.
  const live = listSummaries(home, openEntries(home)).filter(({ cwd, agent }) => agent === 'agy' && cwd === dir);
  const ended = readProject(home, dir);
  const candidates = [
    { id: ended?.lastConversationId, at: ended?.updatedAt ?? '' },
    ...live.map((run) => ({ id: run.conversationId, at: run.startedAt })),
  ];
  const newest = candidates.filter(({ id }) => id).sort((a, b) => (a.at < b.at ? 1 : -1))[0]?.id;
  if (newest) return newest;
  throw refusal('no-conversation', { dir });
}

/** The run that a correction is for. Undefined if it has ended, and the correction is a plain follow-up. */
export function runToCorrect(home: string, followUp: FollowUp, here: () => string): Run | undefined {
  const { conversationId, runId } = checked(followUp);
  const live = runsUnderWay(home);
  // In one conversation, the oldest run is at work and the others wait for it.
  const found = runId
    ? { runId, partOf: undefined }
    : conversationId
      ? live.findLast((run) => run.conversationId === conversationId)
      : live.find(({ cwd }) => cwd === here());
  const meant = found && findRun(home, !runId && !conversationId ? (found.partOf ?? found.runId) : found.runId);
  if (meant?.parts) throw parallelCall(meant);
  return live.some((run) => run.runId === meant?.result.runId) ? meant : undefined;
}

function parallelCall({ result, parts = [] }: Run) {
  return refusal('parallel-call', { runId: result.runId, parts: parts.join(', ') });
}
