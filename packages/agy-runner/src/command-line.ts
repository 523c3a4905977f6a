/** How a launch becomes a command line, and the files that agy reads at its start. */
import { removeTemporaryDir } from '@dsh-gangway/system';
import { writeHook } from './hook.ts';
import { type CustomAgent, type LaunchPlan, MAX_TURN_MS, type ToolServer } from './launch.ts';
import { createPrivateDir, writePrivate } from './private-dir.ts';

export interface CommandLine {
  /** Private. It must outlive the process. */
  readonly dir: string;
  readonly cwd: string;
  readonly args: string[];
  readonly env: NodeJS.ProcessEnv;
}

export function prepareCommandLine(plan: LaunchPlan, conversationId?: string): CommandLine {
  const dir = createPrivateDir();
  try {
    const { agent, server } = plan;
    if (agent) writePrivate(dir, `.agents/agents/${agent.name}.md`, agentFile(agent, server));
    // For a conversation that began with agy's default agent.
    if (server)
      writePrivate(
        dir,
        '.agents/mcp_config.json',
        JSON.stringify({ mcpServers: { [server.name]: serverEntry(server) } }),
      );
    const env = plan.hasHook ? { ...plan.env, ...writeHook(dir, plan) } : plan.env;
    return { dir, cwd: plan.cwd ?? dir, args: argumentsOf(plan, dir, conversationId), env };
  } catch (error) {
    removeTemporaryDir(dir);
    throw error;
  }
}

/** As a file, because inline JSON does not survive every Windows command line. */
export function settingsArguments(dir: string, settings: object): string[] {
  if (Object.keys(settings).length === 0) return [];
  return ['--settings', writePrivate(dir, 'settings.json', JSON.stringify(settings))];
}

function argumentsOf(plan: LaunchPlan, dir: string, conversationId?: string): string[] {
  const { access, agent, schema, sandbox } = plan;
  // Approving everything would override the sandbox.
  const approvesAll = access === 'edit' && !sandbox;
  const roots = new Set([plan.cwd ?? dir, ...(plan.addDirs ?? []), ...(!approvesAll || agent ? [dir] : [])]);
  const flags = {
    'input-format': 'stream-json',
    'output-format': 'stream-json',
    // Beyond any deadline of ours, so that one process can serve turns with different ones.
    'print-timeout': `${MAX_TURN_MS / 1000 + 60}s`,
    mode: access === 'edit' ? 'accept-edits' : undefined,
    model: plan.model,
    effort: plan.effort,
    agent: agent?.name,
    conversation: conversationId,
    'json-schema': schema && writePrivate(dir, 'schema.json', JSON.stringify(schema)),
  };
  return [
    ...Object.entries(flags).flatMap(([name, value]) => (value ? [`--${name}`, value] : [])),
    ...settingsArguments(dir, plan.settings),
    // The working directory alone is not reliably agy's workspace.
    ...[...roots].flatMap((root) => ['--add-dir', root]),
    '--disable-slash-commands',
    ...(approvesAll ? ['--dangerously-skip-permissions'] : []),
    ...(sandbox ? ['--sandbox'] : []),
  ];
}

function agentFile({ name, systemPrompt, tools }: CustomAgent, server?: ToolServer): string {
  const frontMatter = {
    name,
    description: 'Started by Gangway',
    tools,
    excludeDefaultComponents: true,
    mainAgent: true,
    subagent: false,
    inheritMcp: false,
    inheritCustomizations: false,
    ...(server && { mcpServers: [{ name: server.name, ...serverEntry(server) }] }),
  };
  const lines = Object.entries(frontMatter).map(([key, value]) => `${key}: ${JSON.stringify(value)}`);
  // agy divides the body at its headings, and may drop what comes before the first.
  const heading = systemPrompt.startsWith('# ') ? [] : ['# Instructions', ''];
  return ['---', ...lines, '---', ...heading, systemPrompt, ''].join('\n');
}

/** The model is shown the parameters of eager tools only. */
function serverEntry({ command, args, env, tools }: ToolServer): object {
  return { command, args, env, tools: Object.fromEntries(tools.map((tool) => [tool, { eager: true }])) };
}
