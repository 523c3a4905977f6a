/** One call of a tool that starts a run, in the foreground or as a job. */
import {
  adviceFor,
  type Backend,
  type Reply,
  type RunHandle,
  type RunResult,
  type RunToolName,
  readArgument,
  renderResult,
  replyOf,
} from '@dsh-gangway/delegation/contract';
import {
  type Agent,
  type Dsh,
  isAttended,
  isStoppedByPerson,
  isTeardown,
  type Job,
  type JobResult,
  jobWouldWake,
  startJob,
  type ToolCall,
} from '@dsh-gangway/dsh-compat';
import { messageOf } from '@dsh-gangway/text';
import { callerFor } from './caller.ts';

const JOB_KIND = 'agy';
const LABEL_LENGTH = 60;
const ENDS_WITH_OWNER = 'This job is cancelled when you finish, so first wait for its result with job_output.';
const OUTLIVES_OWNER = 'This job ends when you finish, but the run goes on; agy_wait gets its result.';
const NO_WAKE = 'DSH may not wake you for this job, so wait for its result with job_output before you finish.';

export async function run(
  dsh: Dsh,
  backend: Backend,
  tool: RunToolName,
  args: unknown,
  { agent, signal }: ToolCall,
): Promise<Reply> {
  signal.throwIfAborted();
  const background = readArgument(args, 'background');
  const steps = relay();
  const handle = backend.start(tool, args, { ...callerFor(dsh, agent), onStep: steps.tell });
  const cancel = () => (isTeardown(signal) ? handle.leave('host') : handle.cancel('user'));
  signal.addEventListener('abort', cancel);
  try {
    // Refusals and the first dialogs belong to the turn, so no job exists until they are past.
    const admitted = await handle.admitted;
    if (admitted.status !== 'RUNNING' || !agent || signal.aborted) return replyOf(await handle.finished);
    try {
      const caveat = jobCaveat(dsh, agent, Boolean(readArgument(args, 'detach')));
      if (!(background ?? caveat === undefined)) return replyOf(await handle.finished);
      const jobId = startJob(dsh, agent, jobFor(handle, promptOf(args), steps));
      return replyOf({ ...(caveat ? warned(admitted, caveat) : admitted), jobId });
    } catch (error) {
      return replyOf(warned(await handle.finished, `This ran in the foreground: ${messageOf(error)}`));
    }
  } finally {
    // From here on, stopping the turn leaves a job alone.
    signal.removeEventListener('abort', cancel);
  }
}

/** Why a job's result might not reach this agent by itself. Its runs are then jobs only if it asks for that. */
function jobCaveat(dsh: Dsh, agent: Agent, isDetached: boolean): string | undefined {
  if (!isAttended(dsh, agent)) return isDetached ? OUTLIVES_OWNER : ENDS_WITH_OWNER;
  return jobWouldWake(dsh, agent, JOB_KIND) ? undefined : NO_WAKE;
}

function promptOf(args: unknown): string {
  const { prompt, prompts } = args as { prompt?: string; prompts?: string | string[] };
  return [prompt ?? prompts].flat().join(' · ');
}

function jobFor(handle: RunHandle, prompt: string, steps: Relay): Job {
  return {
    kind: JOB_KIND,
    label: prompt.trimStart().slice(0, LABEL_LENGTH).replace(/\s+/g, ' ').toWellFormed(),
    async run(job) {
      job.signal.addEventListener('abort', () =>
        isTeardown(job.signal)
          ? handle.leave('host')
          : handle.cancel(isStoppedByPerson(job.signal) ? 'user' : 'caller'),
      );
      steps.listen((step) => job.append(`- ${step}\n`));
      return jobResultOf(await handle.finished);
    },
  };
}

function jobResultOf(result: RunResult): JobResult {
  const text = renderResult(result);
  const status = result.ok
    ? 'completed'
    : result.status === 'CANCELLED' || result.status === 'RUNNING'
      ? 'killed'
      : 'failed';
  const [firstLine] = text.split('\n', 1);
  // The notice is all that a model is sure to read, so it carries what the user has decided.
  const isDecided = result.stoppedBy === 'user' || result.fallback;
  return { status, detail: isDecided ? `${firstLine} Next: ${adviceFor(result)}` : firstLine, text };
}

function warned(result: RunResult, warning: string): RunResult {
  return { ...result, warnings: [...result.warnings, warning] };
}

interface Relay {
  readonly tell: (step: string) => void;
  listen(listener: (step: string) => void): void;
}

/** Keeps the last step for a listener that comes late. */
function relay(): Relay {
  let last: string | undefined;
  let listener: ((step: string) => void) | undefined;
  return {
    tell(step) {
      last = step;
      listener?.(step);
    },
    listen(late) {
      listener = late;
      if (last !== undefined) late(last);
    },
  };
}
