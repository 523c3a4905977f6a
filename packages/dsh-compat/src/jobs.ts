/** Background jobs. rc.8 pulls a job's output and takes an agent as owner; later versions are pushed to and take an id. */
import { messageOf } from '@dsh-gangway/text';
import { createAbortController } from './abort.ts';
import { logOf } from './agent.ts';
import type { Agent } from './context.ts';
import { type Dsh, service } from './plugin.ts';

export interface JobResult {
  readonly status: 'completed' | 'killed' | 'failed';
  /** A few words for the notice that wakes the agent. */
  readonly detail?: string;
  /** What the agent reads last in the job's output. */
  readonly text: string;
}

export interface Job {
  readonly kind: string;
  readonly label: string;
  /** `signal` fires when the job is killed or its owner ends, but not when the turn is stopped. */
  run(job: { append(text: string): void; signal: AbortSignal }): Promise<JobResult>;
}

interface Output {
  append(text: string): void;
}

interface Jobs {
  start(spec: { kind: string; label: string; owner: Agent | string; run(output?: Output): object }): string;
  list(owner: Agent): readonly { kind: string; status: string }[];
  onJobDone?: unknown;
  events?: unknown;
}

/** DSH cuts a long tool result, and progress that nobody has read must not crowd out the job's result. */
const MAX_UNREAD_CHARS = 4000;

/** How often rc.8 wakes an agent between two messages of a person. Later versions have no such limit by default. */
const MAX_WAKES = 3;

const isOwnedByAgent = (jobs: Jobs) => typeof jobs.onJobDone === 'function' && !jobs.events;

/** Whether one more job of this kind is sure to wake the agent. If not, its result waits until the person writes. */
export function jobWouldWake(dsh: Dsh, agent: Agent, kind: string): boolean {
  const jobs = service<Jobs>(dsh, 'jobs');
  if (!jobs || !isOwnedByAgent(jobs)) return true;
  const log = logOf(agent) ?? [];
  const lastMessage = log.findLastIndex(({ type, data }) => type === 'user/message' && data.source?.kind === 'user');
  const spent = log.slice(lastMessage + 1).filter(({ type }) => type === 'turn/start');
  const promised = jobs.list(agent).filter((job) => job.kind === kind && job.status === 'running');
  return spent.length + promised.length < MAX_WAKES;
}

/** Returns the job's id. Throws, having started nothing, if the agent's preset has no jobs or it has too many. */
export function startJob(dsh: Dsh, agent: Agent, job: Job): string {
  const jobs = service<Jobs>(dsh, 'jobs');
  if (!jobs) throw new Error('This DSH has no background jobs.');
  const ownerIsAgent = isOwnedByAgent(jobs);
  dsh.features.found('jobs', ownerIsAgent ? 'owned by an agent' : 'owned by a session id');
  return jobs.start({
    kind: job.kind,
    label: job.label,
    owner: ownerIsAgent ? agent : agent.id,
    run: (output) => (output ? runPushing(job, output) : runPulled(job)),
  });
}

function runPushing(job: Job, output: Output) {
  const controller = createAbortController();
  const { signal } = controller;
  const done = new Promise<JobResult>((resolve) => resolve(job.run({ append: (text) => output.append(text), signal })))
    .catch((error): JobResult => ({ status: signal.aborted ? 'killed' : 'failed', text: messageOf(error) }))
    .then(({ status, detail, text }) => ({ status, ...(detail && { detail }), output: text, result: text }));
  return { done, cancel: (reason?: unknown) => controller.abort(reason) };
}

function runPulled(job: Job) {
  let unread = '';
  const { done, cancel } = runPushing(job, {
    append(text) {
      unread += text;
      if (unread.length <= MAX_UNREAD_CHARS) return;
      unread = `[earlier output left out]\n${unread.slice(-MAX_UNREAD_CHARS).toWellFormed()}`;
    },
  });
  return {
    cancel,
    // Once a job has readOutput, DSH never shows the outcome's own output.
    done: done.then((outcome) => {
      unread += outcome.output;
      return outcome;
    }),
    readOutput() {
      const text = unread;
      unread = '';
      return text;
    },
  };
}
