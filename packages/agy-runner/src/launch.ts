/** Everything that is fixed when agy starts, and how it becomes a command line and private files. */
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { type Agy, requireFeature } from './agy.ts';
import { agyEnvironment } from './environment.ts';
import { readAgySettings } from './settings.ts';

/** Replaces agy's default agent. It inherits none of the user's MCP servers, skills or rules. */
export interface CustomAgent {
  readonly name: string;
  readonly systemPrompt: string;
  /** Names of agy's built-in tools. */
  readonly tools: readonly string[];
}

export interface Launch {
  readonly agy: Agy;
  /** `edit` never prompts. `read-only` and `no-tools` are enforced by deny rules and a tripwire. */
  readonly access: 'edit' | 'read-only' | 'no-tools';
  /** An absolute path. Without it agy works in an empty private directory. */
  readonly cwd?: string;
  readonly addDirs?: readonly string[];
  /** Default: `agyEnvironment()`. */
  readonly env?: NodeJS.ProcessEnv;
  readonly model?: string;
  readonly effort?: string;
  readonly agent?: CustomAgent;
  /** A JSON Schema whose root is an object. The answer then comes back as `output`. */
  readonly schema?: object;
  readonly sandbox?: boolean;
}

/** A launch with nothing left to look up. Two processes are interchangeable exactly when their plans are equal. */
export interface LaunchPlan extends Launch {
  readonly env: NodeJS.ProcessEnv;
  readonly deny?: readonly string[];
  /** agy reads the user's settings, and with them its sign-in and rules, only when it starts. */
  readonly userSettings: string;
}

export const MAX_TURN_MS = 3_600_000;

const NO_WRITES = ['write_file(*)', 'command(*)', 'mcp(*)', 'read_url(*)', 'execute_url(*)'];
const DENY_RULES = { 'read-only': NO_WRITES, 'no-tools': [...NO_WRITES, 'read_file(*)'] };

/** Throws AgyUnavailableError if this agy cannot enforce the access. */
export function planLaunch(launch: Launch): LaunchPlan {
  const {
    agy,
    access,
    cwd,
    addDirs = [],
    env = agyEnvironment(),
    model,
    effort,
    agent,
    schema,
    sandbox = false,
  } = launch;
  const settings = readAgySettings(env);
  const plan = { agy, access, cwd, addDirs, env, model, effort, agent, schema, sandbox, userSettings: settings.text };
  if (access === 'edit') return plan;
  requireFeature(agy, 'denyRules', access === 'read-only' ? 'A read-only run' : 'Using agy as a model');
  // A list in --settings replaces the user's own, so theirs is repeated.
  return { ...plan, deny: [...new Set([...settings.deny, ...DENY_RULES[access]])] };
}

/** Writes the files that agy reads at its start into a new private directory, which must outlive the process. */
export function prepareLaunch(plan: LaunchPlan, conversationId?: string): { dir: string; cwd: string; args: string[] } {
  const dir = mkdtempSync(join(tmpdir(), 'gangway-agy-'));
  try {
    const cwd = plan.cwd ?? dir;
    const roots = new Set([cwd, ...(plan.addDirs ?? []), ...(plan.access !== 'edit' || plan.agent ? [dir] : [])]);
    const { agent, deny, schema } = plan;
    if (agent) writePrivate(dir, `.agents/agents/${agent.name}.md`, agentFile(agent));
    const flags = {
      'input-format': 'stream-json',
      'output-format': 'stream-json',
      // Beyond any deadline of ours, so that one process can serve turns with different ones.
      'print-timeout': `${MAX_TURN_MS / 1000 + 60}s`,
      mode: plan.access === 'edit' ? 'accept-edits' : undefined,
      model: plan.model,
      effort: plan.effort,
      agent: agent?.name,
      conversation: conversationId,
      settings: deny && writePrivate(dir, 'settings.json', JSON.stringify({ permissions: { deny } })),
      'json-schema': schema && writePrivate(dir, 'schema.json', JSON.stringify(schema)),
    };
    const args = [
      ...Object.entries(flags).flatMap(([name, value]) => (value ? [`--${name}`, value] : [])),
      // The working directory alone is not reliably agy's workspace.
      ...[...roots].flatMap((root) => ['--add-dir', root]),
      '--disable-slash-commands',
      ...(plan.access === 'edit' ? ['--dangerously-skip-permissions'] : []),
      ...(plan.sandbox ? ['--sandbox'] : []),
    ];
    return { dir, cwd, args };
  } catch (error) {
    rmSync(dir, { recursive: true, force: true });
    throw error;
  }
}

export function writePrivate(dir: string, name: string, content: string): string {
  const path = join(dir, name);
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  writeFileSync(path, content, { mode: 0o600 });
  return path;
}

function agentFile({ name, systemPrompt, tools }: CustomAgent): string {
  const frontMatter = {
    name,
    description: 'Started by Gangway',
    tools,
    excludeDefaultComponents: true,
    mainAgent: true,
    subagent: false,
    inheritMcp: false,
    inheritCustomizations: false,
  };
  const lines = Object.entries(frontMatter).map(([key, value]) => `${key}: ${JSON.stringify(value)}`);
  return ['---', ...lines, '---', systemPrompt, ''].join('\n');
}
