/** Settles all that must be settled before a run exists. A refusal here leaves no record. */
import { asRefusal, type Services } from '@dsh-gangway/agy-access';
import { ReaderError, readDiff, withDiff } from '@dsh-gangway/reader';
import { createMasker } from '@dsh-gangway/secrets';
import { Refusal } from '@dsh-gangway/tool-kit';
import type { Caller } from '../contract/backend.ts';
import { refusal } from '../contract/refusals.ts';
import type { Task } from '../request/task.ts';
import { authorizer } from './authorize.ts';
import type { Job } from './open.ts';

/** Throws a refusal. Where agy cannot be started and a person can be asked, the run itself reports that. */
export async function admit(
  services: Services,
  task: Task,
  caller: Caller,
  signal: AbortSignal,
  canWait: boolean,
): Promise<Job> {
  await refuseSecretInKeptCheck(services, task);
  const authorization = await authorizer(
    services,
    task,
    caller,
  )(signal).catch((error: unknown) => {
    if (!canWait || !caller.ask || asRefusal(error).status !== 'AGY_UNAVAILABLE') throw error;
  });
  const message = task.diff === undefined ? task.prompt : await withRequestedDiff(task, task.diff, signal);
  if (!authorization) return { task, message, warnings: [] };
  const { mode, agreed, warnings } = authorization;
  return { task, message, consent: { mode, agreed }, warnings };
}

/** The check of a run in a copy is stored, to be run again when its work is applied. Masked, it would be another one. */
async function refuseSecretInKeptCheck(services: Services, { isolation, check }: Task): Promise<void> {
  if (!isolation || check === undefined) return;
  const mask = createMasker(services.env, (await services.config()).passEnv);
  if (mask(check) !== check) throw refusal('secret-in-check');
}

async function withRequestedDiff({ cwd, prompt }: Task, range: string, signal: AbortSignal): Promise<string> {
  const diff = await readDiff(cwd, range, signal).catch((error: unknown) => {
    throw error instanceof ReaderError ? new Refusal('BAD_ARGS', error.code, {}, error.message) : error;
  });
  if (diff.files.length === 0) throw refusal('nothing-to-review', { what: diff.what });
  return withDiff(prompt, diff);
}
