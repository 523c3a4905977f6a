/** A run in a private copy of the project. */
import { dirname, relative, sep } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  beginWork,
  captureWork,
  findRun,
  finishLeftovers,
  ignoredIn,
  isMarked,
  type Run,
  relativePath,
  shownPath,
  unresolvedPaths,
  withWarnings,
} from '@dsh-gangway/history';
import { type Claim, isInside, joinQueue, realPathIfAny } from '@dsh-gangway/store';
import { messageOf } from '@dsh-gangway/text';
import { Refusal } from '@dsh-gangway/tool-kit';
import { CopyError, openCopy } from '@dsh-gangway/working-copy';
import type { Isolation } from '../request/task.ts';
import type { Outcome } from './attempt.ts';
import { type RunContext, showQueued } from './context.ts';
import { editedFile } from './in-place.ts';
import type { Workplace } from './workplace.ts';

/** What agy reads as it starts. The rest of the copy is filled meanwhile. */
const READ_AT_START = ['AGENTS.md', 'GEMINI.md', '.gemini', '.agents', '.agent', '_agents', '_agent'];
const SEAT_POLL_MS = 25;

export function conflictOutcome(paths: readonly string[], isResolvable: boolean): Outcome {
  const names = paths.slice(0, 10).join(', ') + (paths.length > 10 ? ` and ${paths.length - 10} more` : '');
  const why = isResolvable ? '' : ' A file that is binary or was removed cannot be merged.';
  const message = `The work conflicts with other changes in ${names}, so none of it was applied.${why}`;
  const failure = { kind: 'conflict', message, ...(!isResolvable && { code: 'unmergeable' }) };
  return { status: 'MERGE_CONFLICT', failure, isResolvable };
}

export async function inCopy(
  context: RunContext,
  { copyName: name, runIds, spelledCwd }: Isolation,
): Promise<Workplace> {
  const { services, task, live, signal } = context;
  const { home } = services;
  const [root] = live.run.roots;
  const { copyExclude: exclude, maxConcurrent } = await services.config();
  const seat = await waitForSeat(context, maxConcurrent);
  const aliases = aliasesOf(root, task.cwd, spelledCwd);
  const request = { home, root, name, cwd: task.cwd, first: READ_AT_START, aliases, exclude, signal };
  // An idle copy may still hold the work of a run whose host died, or whose disk was full.
  const opening = finishLeftovers(home, [root], signal).then(() => openCopy(request));
  const copy = await opening.catch((error: unknown) => {
    seat.release();
    return refuse(error);
  });
  copy.ready.catch(() => {});
  let isFresh = true;
  let note: string | undefined;

  async function prepare(): Promise<void> {
    if (live.run.copy) return;
    await copy.ready.catch(refuse);
    if (!isFresh) await copy.refresh({ keepIgnored: ignoredIn(home, live.run, copy), signal }).catch(refuse);
    isFresh = false;
    const earlier = runIds.flatMap((runId) => findRun(home, runId) ?? []).filter(({ work }) => work?.root === root);
    const warned = withWarnings(
      live.run,
      copy.warnings.map(({ message }) => message),
    );
    live.run = await beginWork(home, warned, name, copy, [...earlier, warned]);
    note = noteOnConflicts(live.run, copy.path);
  }

  return {
    cwd: copy.cwd,
    toAgent: (text) => copy.toCopy(text),
    toUser: (text) => copy.toProject(text),
    environment: (env) => copy.environment(env),
    shareWith: (processes) => copy.shareWith(processes),
    prepare,
    takeNote() {
      const taken = note;
      note = undefined;
      return taken;
    },
    onTool(step) {
      const path = editedFile(copy.cwd, step);
      return path && isInside(root, path) && !isInside(realPathIfAny(home), path)
        ? relativePath(task.cwd, path)
        : undefined;
    },
    async conflict() {
      const paths = await unresolvedPaths(home, live.run);
      if (paths.length === 0) return undefined;
      return conflictOutcome(
        paths.map((path) => shownPath(task.cwd, root, path)),
        live.run.copy?.conflicts.every(isMarked) ?? false,
      );
    },
    async settle() {
      try {
        live.run = await captureWork(home, live.run, copy);
        return undefined;
      } catch (error) {
        const message = `The work could not be saved. It stays in its copy, and is held once this is mended: ${messageOf(error)}`;
        return { status: 'ERROR', failure: { kind: 'unknown', code: 'work-not-saved', message } };
      }
    },
    release: () => copy.release().finally(() => seat.release()),
  };
}

/** A host fills no more copies of a project than it has processes to work in them. The rest wait, and reuse one. */
async function waitForSeat(context: RunContext, seats: number): Promise<Claim> {
  const { services, live, signal } = context;
  const seat = joinQueue(services.home, 'seats', { keys: [`${process.pid} ${live.run.roots[0]}`] });
  if (seat.blockers().length < seats) return seat;
  try {
    showQueued(context);
    while (seat.blockers().length >= seats) await sleep(SEAT_POLL_MS, undefined, { signal });
    live.activity.save('running');
    return seat;
  } catch (error) {
    seat.release();
    throw error;
  }
}

function refuse(error: unknown): never {
  throw error instanceof CopyError
    ? new Refusal(error.code === 'COPY_FAILED' ? 'ERROR' : 'BAD_ARGS', error.code, {}, error.message)
    : error;
}

/** The root as the caller spells it, if that is through a link. */
function aliasesOf(root: string, cwd: string, spelledCwd: string): string[] {
  const depth = relative(root, cwd).split(sep).filter(Boolean);
  const spelled = depth.reduce((dir) => dirname(dir), spelledCwd);
  return spelled !== root && realPathIfAny(spelled) === root ? [spelled] : [];
}

function noteOnConflicts({ copy }: Run, dir: string): string | undefined {
  const paths = [...new Set(copy?.conflicts.filter(isMarked).map(({ path }) => JSON.stringify(path)))];
  if (paths.length === 0) return undefined;
  return `Others have edited the project meanwhile. These files in ${dir} now hold both versions between conflict markers:\n${paths.join('\n')}\nMerge them so that both sides' changes are kept, and remove every marker.`;
}
