/** Tries what Gangway assumes about agy on the user's own agy, with tiny turns in scratch directories. */
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createServices, readyAgy, reportQuota } from '@dsh-gangway/agy-access';
import { createPool } from '@dsh-gangway/agy-runner';
import { delegateWith } from '@dsh-gangway/delegation';
import type { Finding } from '@dsh-gangway/text';
import { catchInterrupt } from '../../terminal/interrupt.ts';
import { tryOtherServer, trySandbox } from './confinement.ts';
import { tryConversation, tryInterrupt, tryToolless } from './conversations.ts';
import { tryImage, tryPlan, tryPlanThenEdit } from './reading.ts';
import type { Trial } from './trial.ts';

/** Each stands alone, so one that fails does not stop the others. */
const TRIALS = [tryPlan, tryPlanThenEdit, tryImage, tryOtherServer, trySandbox, tryInterrupt, tryToolless];

const NAME = 'agy, live';
const TIMEOUT_SEC = 180;
const REMEDY = 'run "agy update" and update Gangway, and report it if it stays';

export async function tryAgy(step: (text: string) => void): Promise<Finding[]> {
  const findings: Finding[] = [];
  const services = createServices({ oneShot: true });
  const delegation = delegateWith(services);
  // For the turns that are no runs.
  const pool = createPool();
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'gangway-doctor-')));
  const signal = catchInterrupt();
  let doing = 'Asking agy';

  function begin(purpose: string): void {
    signal.throwIfAborted();
    step((doing = purpose));
  }

  function noteFailure({ message }: Error, sequel = ''): void {
    findings.push({ name: NAME, level: 'problem', message: `${doing} failed${sequel}. ${message}` });
  }

  async function newTrial(): Promise<Trial> {
    const { agy, env } = await readyAgy(services);
    const dir = mkdtempSync(join(scratch, 'trial-'));
    return {
      services,
      agy,
      env,
      dir,
      async run(purpose, args) {
        begin(purpose);
        const tool = 'conversationId' in args ? 'agy_continue' : 'agy_run';
        const run = delegation.start(tool, { ...args, timeoutSec: TIMEOUT_SEC }, { cwd: dir });
        signal.addEventListener('abort', () => run.cancel('user'));
        const result = await run.finished;
        if (result.ok) return result;
        throw new Error(result.failure?.message ?? `It ended as ${result.status}.`);
      },
      async turn(purpose, launch, prompt, options = {}) {
        begin(purpose);
        const outcome = await pool.run({ agy, env, ...launch }, prompt, {
          ...options,
          signal: AbortSignal.any([signal, options.signal ?? signal]),
          timeoutMs: TIMEOUT_SEC * 1000,
        });
        signal.throwIfAborted();
        return outcome;
      },
      expect: (...judged) => void findings.push(findingOf(...judged)),
    };
  }

  try {
    // If these fail, as without a sign-in or quota, so would the rest.
    for (const attempt of [tryReports, tryConversation]) await attempt(await newTrial());
    for (const attempt of TRIALS) {
      if (!signal.aborted) await attempt(await newTrial()).catch((error) => noteFailure(error));
    }
  } catch (error) {
    noteFailure(error as Error, ', so the rest was not tried');
  } finally {
    await Promise.all([delegation.close(), pool.close()]);
    rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
  }
  return findings;
}

function findingOf(assumption: string, holds: boolean | undefined, consequence: string): Finding {
  if (holds) return { name: NAME, level: 'ok', message: `holds: ${assumption}` };
  if (holds === undefined)
    return {
      name: NAME,
      level: 'warning',
      message: `not shown: ${assumption}; the turn did not get that far.`,
    };
  return { name: NAME, level: 'problem', message: `does not hold: ${assumption}, so ${consequence}; ${REMEDY}.` };
}

async function tryReports(trial: Trial): Promise<void> {
  const { services } = trial;
  const ready = await readyAgy(services);
  const { ok, models } = await reportQuota(services, ready, true);
  trial.expect('agy lists its models as JSON', models.length > 0, 'none can be offered');
  if (ready.hasPlanQuota)
    trial.expect('agy reports its quota as JSON', ok, 'a spent quota is noticed only when a run fails');
}
