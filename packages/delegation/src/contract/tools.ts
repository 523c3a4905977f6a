/** The `agy_*` tools. Each model turn pays for every word here. */
import * as z from 'zod/mini';

/** Where the tools are offered. DSH has jobs; MCP has `RUNNING` and two more tools. */
export type Form = 'dsh' | 'mcp';

/** In place of a run id: the last editing run in the caller's directory. */
export const LATEST_RUN = 'latest';

/** An optional parameter. `expected` finishes the sentence "... must be", and `description` is for the model. */
function optional<T>(schema: z.ZodMiniType<T>, expected: string, description?: string) {
  return z.optional(schema).register(notes, { expected, description });
}

export const notes = z.registry<{ expected: string; description?: string }>();

const text = () => z.string().check(z.refine((value) => value.trim() !== '' && !value.includes('\0')));
const name = () => z.string().check(z.refine((value) => /^\w[\w.-]{0,127}$/.test(value)));
const flag = (description?: string) => optional(z.boolean(), 'true or false', description);
const runId = name().register(notes, { expected: 'the id after "run=" in a result' });
const waitSec = optional(z.number().check(z.gte(0), z.lte(86_400)), 'a number of seconds from 0 to 86400');

const settings = {
  mode: optional(z.enum(['auto', 'plan', 'accept-edits']), 'auto, plan or accept-edits', 'plan is read-only, enforced'),
  model: optional(text(), 'a model that agy_quota or "gangway models" lists', 'From agy_quota'),
  effort: optional(z.enum(['low', 'medium', 'high', 'xhigh', 'max']), 'low, medium, high, xhigh or max'),
  cwd: optional(text(), 'the path of a directory'),
  addDirs: optional(z.array(text()), 'a list of directories', 'More directories to work in'),
  timeoutSec: optional(z.number().check(z.gte(10), z.lte(3600)), 'a number of seconds from 10 to 3600'),
  check: optional(
    text().check(z.refine((command) => command.length <= 8000)),
    'a shell command of at most 8000 characters',
    'Shell command run after the edits, e.g. the tests; agy gets one turn to fix a failure',
  ),
  schema: optional(
    z.looseObject({}).check(z.refine((schema) => schema.type === 'object')),
    'a JSON Schema with "type": "object" at its root',
    'JSON Schema (root type object) for the answer',
  ),
  background: flag('Run as a job. Default: true for a top-level agent in DSH Web'),
  waitSec,
};

const prompt = z
  .string()
  .check(z.refine((value) => /\S/.test(value)))
  .register(notes, { expected: 'text that says what agy should do' });

export const PARAMETERS = {
  agy_run: z.strictObject({ prompt, ...settings }),
  agy_continue: z.strictObject({
    prompt,
    conversationId: optional(name(), 'the id after "conversation=" in a result'),
    latest: flag('The last conversation in cwd'),
    ...settings,
  }),
  agy_status: z.strictObject({ cwd: settings.cwd }),
  agy_quota: z.strictObject({ summary: flag('One line for each group') }),
  agy_changes: z.strictObject({ runId, path: optional(text(), "a path from the run's changes") }),
  agy_undo: z.strictObject({
    runId,
    paths: optional(
      z.array(text()).check(z.refine((paths) => paths.length > 0)),
      "a list of paths from the run's changes",
    ),
    all: flag('Also changes that may not be by agy'),
    redo: flag('Bring back what was undone'),
  }),
  agy_wait: z.strictObject({ runId, waitSec }),
  agy_cancel: z.strictObject({ runId }),
};

export type ToolName = keyof typeof PARAMETERS;
export type Arguments<Name extends ToolName> = z.infer<(typeof PARAMETERS)[Name]>;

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
    const shape: Record<string, z.ZodMiniType> = PARAMETERS[name].shape;
    const fields = Object.entries(shape).filter(([key]) => offered(key));
    const properties = Object.fromEntries(fields.map(([key, schema]) => [key, jsonSchemaOf(schema)]));
    const required = fields.filter(([, schema]) => schema.def.type !== 'optional').map(([key]) => key);
    const parameters = { type: 'object', properties, ...(required.length > 0 && { required }) } as const;
    return { name, description: DESCRIPTIONS[name], parameters, readOnly: READ_ONLY.includes(name) };
  });
}

/** Only the keywords that DSH's own schema subset and every model vendor accept. Limits are told in refusals. */
function jsonSchemaOf(schema: z.ZodMiniType): object {
  const { type, enum: values, items } = z.toJSONSchema(schema);
  const description = notes.get(schema)?.description;
  return {
    type,
    ...(values && { enum: values }),
    ...(items !== undefined && { items }),
    ...(type === 'object' && { additionalProperties: true }),
    ...(description && { description }),
  };
}
