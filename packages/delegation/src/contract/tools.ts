/** The `agy_*` tools. Each model turn pays for every word here. */
import { EFFORTS } from '@dsh-gangway/agy-names';
import {
  described,
  flag,
  objectSchema,
  oneOf,
  type Parameter,
  required,
  seconds,
  text,
  texts,
  type ValuesOf,
} from './parameters.ts';

/** Where the tools are offered. DSH has jobs; MCP has `RUNNING` and two more tools. */
export type Form = 'dsh' | 'mcp';

/** In place of a run id: the last editing run in the caller's directory. */
export const LATEST_RUN = 'latest';

const isId = (value: string) => /^\w[\w.-]{0,127}$/.test(value);
const isCommand = (value: string) => value.length <= 8000 && !value.includes('\0');

const prompt = required(text('text that says what agy should do', () => true));
const runId = required(text('the id after "run=" in a result', isId));
const cwd = text('the path of a directory');
const waitSec = seconds(0, 86_400);

const settings = {
  mode: described(oneOf('auto', 'plan', 'accept-edits'), 'plan is read-only, enforced'),
  model: described(text('a model that agy_quota or "gangway models" lists'), 'From agy_quota'),
  effort: oneOf(...EFFORTS),
  cwd,
  addDirs: described(texts('a list of directories'), 'More directories to work in'),
  timeoutSec: seconds(10, 3600),
  check: described(
    text('a shell command of at most 8000 characters', isCommand),
    'Shell command run after the edits, e.g. the tests; agy gets one turn to fix a failure',
  ),
  schema: described(objectSchema, 'JSON Schema (root type object) for the answer'),
  background: described(flag, 'Run as a job. Default: true for a top-level agent in DSH Web'),
  waitSec,
};

export const PARAMETERS = {
  agy_run: { prompt, ...settings },
  agy_continue: {
    prompt,
    conversationId: text('the id after "conversation=" in a result', isId),
    latest: described(flag, 'The last conversation in cwd'),
    ...settings,
  },
  agy_status: { cwd },
  agy_quota: { summary: described(flag, 'One line for each group') },
  agy_changes: { runId, path: text("a path from the run's changes") },
  agy_undo: {
    runId,
    paths: texts("a list of paths from the run's changes", 1),
    all: described(flag, 'Also changes that may not be by agy'),
    redo: described(flag, 'Bring back what was undone'),
  },
  agy_wait: { runId, waitSec },
  agy_cancel: { runId },
};

export type ToolName = keyof typeof PARAMETERS;
export type Arguments<Name extends ToolName> = ValuesOf<(typeof PARAMETERS)[Name]>;

export interface ToolDefinition {
  readonly name: ToolName;
  readonly description: string;
  readonly parameters: {
    readonly type: 'object';
    readonly properties: Record<string, object>;
    readonly required?: string[];
  };
  /** It changes nothing. */
  readonly readOnly: boolean;
}

const DESCRIPTIONS: Record<ToolName, string> = {
  agy_run:
    "Delegate a task to agy, Google's Antigravity coding agent, in a new conversation. It edits files and runs commands unless mode is plan. Returns its answer and the files that changed.",
  agy_continue:
    "Follow up in an agy conversation (conversationId, or latest). Faster than agy_run, and agy remembers. Directory and settings default to the conversation's.",
  agy_status: 'What agy is doing now and how its last run ended, for each project.',
  agy_quota: "agy's remaining quota with reset times, and its models.",
  agy_changes: 'The unified diff of a run, or of one path in it.',
  agy_undo: "Put a run's changed files back as they were. Touches nothing if a chosen file has changed since.",
  agy_wait: 'Wait for a RUNNING run and return its result.',
  agy_cancel: 'Stop a run. Returns what it had said and changed.',
};

const READ_ONLY: readonly ToolName[] = ['agy_status', 'agy_quota', 'agy_changes', 'agy_wait'];
const LEFT_OUT: Record<Form, readonly string[]> = { dsh: ['agy_wait', 'agy_cancel', 'waitSec'], mcp: ['background'] };

export function toolDefinitions(form: Form): ToolDefinition[] {
  const offered = (name: string) => !LEFT_OUT[form].includes(name);
  return (Object.keys(PARAMETERS) as ToolName[]).filter(offered).map((name) => {
    const fields = Object.entries<Parameter>(PARAMETERS[name]).filter(([key]) => offered(key));
    const properties = Object.fromEntries(fields.map(([key, { schema }]) => [key, schema]));
    const needed = fields.filter(([, parameter]) => parameter.required).map(([key]) => key);
    const parameters = { type: 'object', properties, ...(needed.length > 0 && { required: needed }) } as const;
    return { name, description: DESCRIPTIONS[name], parameters, readOnly: READ_ONLY.includes(name) };
  });
}
