/** agy's command line: Go-style flags, each known from some version on. */
import { Refusal, since } from './context.ts';

const FLAGS = {
  'add-dir': ['1.0.0', 'string', 'Add a directory to the workspace (repeatable)'],
  agent: ['1.1.1', 'string', 'Custom agent to run'],
  continue: ['1.0.0', '', 'Continue the most recent conversation'],
  conversation: ['1.0.0', 'string', 'Resume a conversation by its id'],
  'dangerously-skip-permissions': ['1.0.0', '', 'Approve every tool'],
  'disable-slash-commands': ['1.1.9', '', 'Do not expand a leading /name'],
  effort: ['1.1.5', 'string', 'Reasoning effort (low, medium, high, xhigh, max)'],
  'input-format': ['1.1.15', 'string', 'Input format (text, stream-json)'],
  'json-schema': ['1.1.8', 'string', 'JSON Schema for the answer, inline or as a path'],
  'log-file': ['1.0.0', 'string', 'Where to write the log'],
  mode: ['1.1.0', 'string', 'Execution mode (accept-edits, plan)'],
  model: ['1.0.5', 'string', 'Model to use'],
  'output-format': ['1.1.8', 'string', 'Output format (text, json, stream-json)'],
  print: ['1.0.0', 'string', 'Run one prompt and exit'],
  'print-timeout': ['1.0.0', 'duration', 'Time limit for each message'],
  sandbox: ['1.0.6', '', 'Confine shell commands'],
  settings: ['1.4.10', 'string', 'Settings for this run, inline or as a path'],
} as const;

type FlagName = keyof typeof FLAGS;

const ALIASES: Record<string, string> = { p: 'print', prompt: 'print', c: 'continue' };
const UNIT_MS: Record<string, number> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 };

export type Flags = Partial<Record<FlagName, string>> & {
  addDirs: string[];
  /** The subcommand and its arguments. */
  rest: string[];
};

export function parseFlags(args: string[]): Flags {
  const flags: Flags = { addDirs: [], rest: [...args] };
  while (flags.rest[0]?.startsWith('-')) {
    const [, given = '', inline] = /^--?([^=]*)(?:=(.*))?$/s.exec(flags.rest.shift() ?? '') ?? [];
    const name = ALIASES[given] ?? given;
    if (!isKnown(name)) throw unknownFlag(given);
    const value = inline ?? (FLAGS[name][1] === '' ? 'true' : flags.rest.shift());
    if (value === undefined) throw new Refusal(2, `flag needs an argument: -${given}`);
    if (name === 'print' && inline === undefined && value.startsWith('--') && since('1.1.18')) {
      throw new Refusal(2, `Error: -p took "${value}" as its prompt, so put the prompt directly after -p.`);
    }
    if (name === 'print-timeout') durationMs(value);
    if (name === 'add-dir') flags.addDirs.push(value);
    flags[name] = FLAGS[name][1] === '' && value === 'false' ? undefined : value;
  }
  return flags;
}

export function unknownFlag(name: string): Refusal {
  return new Refusal(2, `flags provided but not defined: -${name.replace(/^-+/, '')}`);
}

function isKnown(name: string): name is FlagName {
  return Object.hasOwn(FLAGS, name) && since(FLAGS[name as FlagName][0]);
}

export function durationMs(text: string): number {
  const parts = [...text.matchAll(/(\d+(?:\.\d+)?)(ms|s|m|h)/gy)];
  if (text !== '0' && (text === '' || parts.map(([part]) => part).join('') !== text)) {
    throw new Refusal(2, `invalid value "${text}" for flag -print-timeout: parse error`);
  }
  return parts.reduce((sum, [, amount, unit = '']) => sum + Number(amount) * (UNIT_MS[unit] ?? 0), 0);
}

export function helpText(): string {
  const flags = Object.keys(FLAGS)
    .filter(isKnown)
    .map((name) => `  --${name.padEnd(30)}${FLAGS[name][2]}`);
  const commands = [
    ...(since('1.5.0') ? [['acp', 'Serve the Agent Client Protocol']] : []),
    ['models', 'List available models'],
    ['update', 'Update the CLI'],
    ...(since('1.5.22') ? [['usage', 'Show quota']] : []),
  ].map(([name = '', text]) => `  ${name.padEnd(32)}${text}`);
  return ['Usage of agy:', ...flags, '', 'Available subcommands:', ...commands].join('\n');
}
