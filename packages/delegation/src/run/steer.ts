/** Sends a correction to a run under way, in whichever process. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { Services } from '@dsh-gangway/agy-access';
import { currentResult, idOf, isUnderWay, type Run, type RunResult } from '@dsh-gangway/history';
import { createMasker } from '@dsh-gangway/secrets';
import type { Caller } from '../contract/backend.ts';
import { attachments, type RunArguments } from '../request/task.ts';
import { authorizer } from './authorize.ts';
import { sendCorrection } from './corrections.ts';
import { followRun, type Ties } from './follow.ts';

const POLL_MS = 20;
/** A run takes a correction at once, unless it is queued or its host is suspended. */
const PROMPTLY_MS = 2000;
const FIXED = ['mode', 'model', 'effort', 'check', 'schema', 'addDirs', 'timeoutSec', 'isolate', 'hold'] as const;

/** Gives the corrected result. Undefined if the run ended first, and the correction is left for a plain follow-up. */
export async function steerRun(
  services: Services,
  run: Run,
  args: RunArguments,
  caller: Caller,
  ties: Ties,
): Promise<RunResult | undefined> {
  const { home, env } = services;
  const { cwd, addDirs } = run;
  const runId = idOf(run);
  const files = attachments(args.files, args.cwd ?? caller.cwd);
  const mode = run.result.mode === 'plan' ? 'plan' : 'accept-edits';
  const gone = AbortSignal.any([ties.cancelled, ties.left]);
  const { ready } = await authorizer(services, { cwd, addDirs, mode, files, strayCwd: false }, caller)(gone);

  const ignored = FIXED.filter((name) => args[name]);
  const warnings =
    ignored.length > 0 ? [`A run under way keeps its settings, so this had no effect: ${ignored.join(', ')}.`] : [];
  const warned = (result: RunResult) => ({ ...result, warnings: [...result.warnings, ...warnings] });
  const sent = sendCorrection(home, runId, { text: createMasker(env, ready.config.passEnv)(args.prompt ?? ''), files });
  const lateAt = performance.now() + PROMPTLY_MS;
  while (!sent.isTaken() && !gone.aborted) {
    if (!isUnderWay(home, runId) && sent.withdraw()) return undefined;
    const now = currentResult(home, run);
    if (now.queued || (now.status === 'RUNNING' && performance.now() > lateAt)) ties.onAdmitted(warned(now));
    await sleep(POLL_MS);
  }
  return warned(await followRun(home, runId, { ...ties, onAdmitted: (result) => ties.onAdmitted(warned(result)) }));
}
