import { createDelegation } from '@dsh-gangway/delegation';
import { isInside, readStatus } from '@dsh-gangway/store';
import { printOutcome } from '../run/report.ts';
import { note } from '../terminal/output.ts';
import { withProgress } from '../terminal/progress.ts';
import { RUN_ID } from './target.ts';

export async function cancel(given: string | undefined): Promise<void> {
  const delegation = createDelegation({ oneShot: true });
  const { projects } = readStatus(delegation.services.home);
  const live = projects.flatMap(({ activities }) => activities).filter(({ kind }) => kind === 'run');
  const here = live.filter(({ project }) => isInside(project, process.cwd()));
  const runId = given ?? (here.length === 1 ? here[0]?.id : undefined);
  if (runId === undefined && live.length === 0) return note('No run is under way.');
  if (runId === undefined) {
    const fault = here.length === 0 ? 'No run is' : 'Several runs are';
    const choices = (here.length > 0 ? here : live).map(({ id, project }) => `${id} (in ${project})`);
    throw new Error(`${fault} under way in this directory; name one of ${choices.join(', ')}.`);
  }
  if (!RUN_ID.test(runId)) throw new Error(`"${runId}" is not a run; "gangway status" shows those under way.`);

  const result = await withProgress('Cancelling', () => delegation.cancel(runId));
  const running = live.find(({ id }) => id === runId);
  if (result.status === 'RUNNING')
    throw new Error(`Run ${runId} has not stopped yet; end the program that started it, which ends agy too.`);
  if (running) printOutcome(result, running.project);
  else note(`Run ${runId} had already ended, as ${result.status}.`);
}
