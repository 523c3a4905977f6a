import { isRunId } from '@dsh-gangway/delegation/contract';
import { isInside } from '@dsh-gangway/store';
import { query } from '../backend.ts';
import { printOutcome } from '../run/report.ts';
import { note } from '../terminal/output.ts';

export async function cancel(given: string | undefined): Promise<void> {
  const { projects } = (await query('status', {})).status;
  const live = projects.flatMap(({ activities }) => activities).filter(({ kind }) => kind === 'run');
  const whole = live.filter(({ partOf }) => !live.some(({ id }) => id === partOf));
  const here = whole.filter(({ project }) => isInside(project, process.cwd()));
  const runId = given ?? (here.length === 1 ? here[0]?.id : undefined);
  if (runId === undefined && live.length === 0) return note('No run is under way.');
  if (runId === undefined) {
    const fault = here.length === 0 ? 'No run is' : 'Several runs are';
    const choices = (here.length > 0 ? here : whole).map(({ id, project }) => `${id} (in ${project})`);
    throw new Error(`${fault} under way in this directory; name one of ${choices.join(', ')}.`);
  }
  if (!isRunId(runId)) throw new Error(`"${runId}" is not a run; "gangway status" shows those under way.`);

  const result = await query('cancel', { runId, by: 'user' }, 'Cancelling');
  if (result.status === 'RUNNING')
    throw new Error(`Run ${result.runId} has not stopped yet; end the program that started it, which ends agy too.`);
  // A task can hold its directory with no live status, and the result says what has become of that.
  if (result.task || live.some(({ id }) => id === result.runId)) printOutcome(result);
  else note(`Run ${result.runId} had already ended, as ${result.status}.`);
}
