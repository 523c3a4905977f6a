/** The services of a tool plugin. */
import { type Agent, toPlugin } from './agents.ts';
import type { Seams } from './seam.ts';

interface Registry {
  register(definition: object): unknown;
}

interface Section {
  readonly order: number;
  readonly text: string | ((context: object) => string);
}

interface Job {
  readonly owner?: unknown;
  run(job: object): {
    cancel(reason?: string): void;
    done: Promise<{ status: string; detail?: string; result?: string }>;
  };
}

const SECTION_ORDERS: Readonly<Record<string, number>> = { TOOL_SUBAGENT: 2800 };

/** The same places on the later scale and on rc.8's: persona, plan mode, first tool, subagents, last tool. */
const ORDER_LANDMARKS = [
  [0, 0],
  [500, 50],
  [1000, 100],
  [2800, 116.5],
  [3100, 118],
] as const;

function orderOnRc8(order: number): number {
  const [later, early] = ORDER_LANDMARKS.findLast(([landmark]) => landmark <= order) ?? [0, 0];
  return early + (order - later) / 1000;
}

function refuseCwd(text: string): string {
  if (text.includes('{{cwd}}')) throw new Error('unknown prompt variable "{{cwd}}"');
  return text;
}

/** Only the job's stream and its `result` reach the agent. */
function jobOnRc8(job: Job, owner: Agent | undefined): object {
  let unread = '';
  const append = (text = '') => {
    unread += text;
  };
  return {
    ...job,
    owner,
    run() {
      const hooks = job.run({ id: 'opaque', append, updateProgress() {} });
      return {
        cancel: (reason?: string) => hooks.cancel(reason),
        done: hooks.done.then(({ result, status, detail }) => {
          append(result);
          return { status, detail };
        }),
        readOutput() {
          const text = unread;
          unread = '';
          return text;
        },
      };
    },
  };
}

export const serviceSeams: Seams = {
  services: {
    tools: {
      members: (real: Registry) => ({
        schemas: undefined,
        register: (tool: { execute(args: unknown, call: object): unknown }) =>
          real.register({ ...tool, execute: (args: unknown, call: object) => tool.execute(args, toPlugin(call)) }),
      }),
    },
    commands: {
      members: (real: Registry) => ({
        register: (command: { handler(call: object): unknown }) =>
          real.register({ ...command, handler: (call: object) => command.handler(toPlugin(call)) }),
      }),
    },
    systemPrompt: {
      members: (real: { section(section: Section): unknown }) => ({
        getSectionOrder: (name: string) => SECTION_ORDERS[name],
        section: ({ order, text, ...rest }: Section) =>
          real.section({
            ...rest,
            order: orderOnRc8(order),
            text: (context) => refuseCwd(typeof text === 'string' ? text : text(toPlugin(context))),
          }),
      }),
    },
    jobs: {
      members: (real: { start(job: object): string }, ctx) => ({
        onJobDone: undefined,
        onJobsChanged: undefined,
        events: {},
        start(job: Job) {
          const agents = ctx.get('agents') as { get(id: unknown): Agent | undefined };
          const owner = agents.get(job.owner);
          if (job.owner !== undefined && !owner) throw new Error('job owner has no live agent');
          return real.start(jobOnRc8(job, owner));
        },
      }),
    },
    settings: { members: () => ({ register: undefined, get: undefined }) },
  },
};
