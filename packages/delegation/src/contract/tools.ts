/** The `agy_*` tools. Each model turn pays for every word here, so only `agy_run` explains the shared parameters. */
import { EFFORTS } from '@dsh-gangway/agy-names';
import {
  ArgumentError,
  choice,
  described,
  flag,
  listOf,
  objectOf,
  type Parameter,
  type Parameters,
  readArguments,
  required,
  schemaOf,
  seconds,
  type ToolSchema,
  text,
  type ValuesOf,
} from '@dsh-gangway/tool-kit';
import type { RunToolName } from './backend.ts';
import { refusal } from './refusals.ts';

/** Where the tools are offered. DSH has jobs and a directory for each session; MCP has `waitSec`. */
export type Form = 'dsh' | 'mcp';

const isId = (value: string) => /^\w[\w.-]{0,127}$/.test(value);
const isCommand = (value: string) => value.length <= 8000 && !value.includes('\0');

const task = text('text that says what agy should do', () => true);
const prompt = required(task);
const anyRun = text('the id after "run=" in a result, or latest', isId);
const runId = required(described(anyRun, 'Or latest, in cwd'));
const conversationId = text('the id after "conversation=" in a result', isId);
const cwd = text('the path of a directory');
const paths = listOf(text('a path'), "a list of paths from the run's changes", { min: 1 });
const waitSec = seconds(0, 86_400);
const anyObject = objectOf('a JSON Schema with "type": "object" at its root');
const objectSchema: Parameter<object> = {
  ...anyObject,
  read: (given) => [anyObject.read(given)].find((schema) => schema?.type === 'object'),
};

const reading = {
  cwd,
  model: text('a model that agy_quota or "gangway models" lists'),
  effort: choice(...EFFORTS),
  addDirs: listOf(cwd, 'a list of directories'),
  files: listOf(text('a path'), 'a list of files'),
  timeoutSec: seconds(10, 86_400),
  schema: objectSchema,
  detach: flag,
  background: flag,
  waitSec,
};
const editing = {
  mode: choice('auto', 'plan', 'accept-edits'),
  check: text('a shell command of at most 8000 characters', isCommand),
  isolate: flag,
  hold: flag,
  ...reading,
};

export const PARAMETERS = {
  agy_run: { prompt, ...editing },
  agy_continue: {
    prompt,
    conversationId,
    latest: described(flag, 'The last conversation in cwd'),
    runId: described(anyRun, "That run's conversation"),
    interrupt: described(flag, 'Correct the run under way now, instead of queueing'),
    ...editing,
  },
  agy_ask: {
    prompt,
    diff: described(
      text('uncommitted, or a range such as main...HEAD'),
      'uncommitted, or a range like main...HEAD. Do not paste it',
    ),
    conversationId,
    ...reading,
  },
  agy_parallel: {
    prompts: required(described(listOf(task, 'two to eight prompts', { min: 2, max: 8 }), '2 to 8')),
    ...editing,
  },
  agy_status: { cwd },
  agy_quota: { summary: described(flag, 'One line for each group') },
  agy_changes: { runId, cwd, path: text("a path from the run's changes") },
  agy_undo: {
    runId,
    cwd,
    paths,
    all: described(flag, 'Also changes that may not be by agy'),
    since: described(flag, 'Also every later run'),
    redo: described(flag, 'Bring back what was undone'),
  },
  agy_apply: { runId, cwd, paths },
  agy_wait: { runId: anyRun, latest: described(flag, 'The last run in cwd'), cwd, waitSec },
  agy_cancel: { runId, cwd },
};

export type ToolName = keyof typeof PARAMETERS;
export type Arguments<Name extends ToolName> = ValuesOf<(typeof PARAMETERS)[Name]>;

const RUN_TOOLS: readonly string[] = ['agy_run', 'agy_continue', 'agy_ask', 'agy_parallel'] satisfies RunToolName[];
export const isRunTool = (name: string): name is RunToolName => RUN_TOOLS.includes(name);

/** Throws a BAD_ARGS refusal that names the first fault. */
export function argumentsOf<Name extends ToolName>(tool: Name, args: unknown): Arguments<Name> {
  try {
    return readArguments(tool, PARAMETERS[tool], args) as Arguments<Name>;
  } catch (error) {
    throw error instanceof ArgumentError
      ? refusal('bad-argument', { parameter: error.parameter, fault: error.fault })
      : error;
  }
}

/** One of a run's arguments, for a host that acts on it too. Undefined if it is absent, or would be refused. */
export function readArgument<Name extends keyof typeof editing>(args: unknown, name: Name) {
  const given = (args as Record<string, unknown> | undefined)?.[name];
  return editing[name].read(given ?? '') as Arguments<'agy_run'>[Name];
}

export interface ToolDefinition {
  readonly name: ToolName;
  readonly description: string;
  readonly parameters: ToolSchema;
  /** It changes nothing. */
  readonly readOnly: boolean;
}

/** What the host knows without reading the configuration, which no list of tools waits for. */
export interface HostFacts {
  readonly shell?: string;
  readonly waitSec?: string;
}

const DESCRIPTIONS: Record<ToolName, string> = {
  agy_run:
    "Delegate a task to agy, Google's Antigravity coding agent, in a new conversation. It edits files and runs commands. Returns its answer and the files that changed.",
  agy_continue:
    "Follow up in an agy conversation. Faster than agy_run, and agy remembers. Settings as in agy_run; they default to the conversation's.",
  agy_ask: 'Ask agy to investigate or review. Read-only, enforced. Settings as in agy_run.',
  agy_parallel:
    'Run independent edits at once, each in its own copy, and merge them. check runs on the merged parts. Settings as in agy_run.',
  agy_status: 'What agy is doing now, and the last runs and held work in cwd.',
  agy_quota: "agy's remaining quota with reset times, and its models.",
  agy_changes: 'The diff of a run, or of one path in it; also while it works.',
  agy_undo: "Take a run's changes back, keeping later edits. Touches nothing where they overlap.",
  agy_apply: "Merge a run's held work into the project.",
  agy_wait: 'Wait for a RUNNING run, or read an ended one.',
  agy_cancel: 'Stop a run. Returns what it had said and changed.',
};

function explanations({ shell = 'bash (else sh or cmd.exe)', waitSec }: HostFacts): Record<string, string> {
  return {
    mode: 'Default auto: edits where permitted. plan is read-only',
    check: `Command for ${shell}, run after the edits, e.g. the tests. Its exit code decides, so do not pipe it. agy gets one turn to fix a failure`,
    isolate: 'Work in a private copy, merged back on success',
    hold: 'Isolate, and apply nothing until agy_apply',
    cwd: 'The full path of the directory that you work in',
    model: 'From agy_quota',
    addDirs: 'More directories to work in',
    files: 'Screenshots or other files to show agy',
    timeoutSec: '10-86400. Default 3600, unless configured',
    schema: 'JSON Schema (root type object) for the answer',
    detach: 'The run outlives this session; agy_wait gets its result',
    background: 'Run as a job. Default: true for a top-level agent in DSH Web',
    waitSec: `0-86400, then answer RUNNING. Default ${waitSec ?? '50, unless configured'}`,
  };
}

const READ_ONLY: readonly ToolName[] = ['agy_ask', 'agy_status', 'agy_quota', 'agy_changes', 'agy_wait'];

function isListed(form: Form, tool: ToolName, parameter: string): boolean {
  // Every part is isolated.
  if (tool === 'agy_parallel' && (parameter === 'isolate' || parameter === 'addDirs')) return false;
  if (form === 'mcp') return parameter !== 'background';
  return parameter !== 'waitSec' || tool === 'agy_wait';
}

export function toolDefinitions(form: Form, facts: HostFacts = {}): ToolDefinition[] {
  const explained = explanations(facts);
  return (Object.keys(PARAMETERS) as ToolName[]).map((name) => {
    const listed = Object.entries(PARAMETERS[name] as Parameters).filter(([key]) => isListed(form, name, key));
    const fields = listed.map(([key, parameter]) => {
      const words = (name === 'agy_run' || (key === 'waitSec' && name === 'agy_wait')) && explained[key];
      const shown = words ? described(parameter, words) : parameter;
      // Only it is right for a subagent in a worktree, although a call without it works.
      return [key, form === 'mcp' && key === 'cwd' && isRunTool(name) ? required(shown) : shown];
    });
    const parameters = schemaOf(Object.fromEntries(fields));
    return { name, description: DESCRIPTIONS[name], parameters, readOnly: READ_ONLY.includes(name) };
  });
}
