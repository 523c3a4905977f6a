/** Custom agents: a Markdown file whose front matter picks the tools and whose body is the system prompt. */
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Agent, McpServer } from '../state.ts';
import { home, since } from './context.ts';

export const SEARCH_TOOLS = ['list_dir', 'grep_search', 'find_by_name'];

/** A part of the catalogue in `init`, which is the same for every agent and keeps the old names of the file tools. */
export const CATALOGUE = [
  ...SEARCH_TOOLS,
  ...'ask_question call_mcp_tool command_status finish generate_image invoke_subagent list_resources'.split(' '),
  ...'manage_task multi_replace_file_content notebook_edit read_resource read_url_content'.split(' '),
  ...'replace_file_content run_command search_web sed_file send_command_input view_file wait write_to_file'.split(' '),
].sort();

/** agy adds these to every agent. */
export const ALWAYS_OFFERED = ['manage_task', 'send_message', 'update_steps'];

export const OLD_NAMES: Record<string, string> = {
  read_file: 'view_file',
  write_file: 'write_to_file',
  edit_file: 'replace_file_content',
};

export function isRegistered(tool: string): boolean {
  return CATALOGUE.includes(tool) || (tool in OLD_NAMES && since('1.4.10'));
}

export async function findAgent(name: string, workspaces: string[]): Promise<Agent | undefined> {
  const folders = since('1.2.11') ? workspaces.map((dir) => join(dir, '.agents', 'agents')) : [];
  const path = [...folders, join(home, '.gemini', 'config', 'agents')]
    .flatMap((folder) => [join(folder, `${name}.md`), join(folder, name, 'agent.md')])
    .find((candidate) => existsSync(candidate));
  const [, header, body = ''] =
    /^---\r?\n(.*?)\r?\n---(?:\r?\n|$)(.*)$/s.exec(path ? readFileSync(path, 'utf8') : '') ?? [];
  if (header === undefined) return undefined;
  const document = (await import('yaml')).default.parseDocument(header);
  if (document.errors.length > 0) return undefined;
  const fields = { ...(document.toJS() as Record<string, unknown>) };
  if (fields.name !== name || !fields.description || fields.mainAgent !== true) return undefined;
  const bare = fields.excludeDefaultComponents === true && since('1.2.1');
  const listed = Array.isArray(fields.tools) ? fields.tools.map(String) : [];
  return {
    // Whether text before the first heading survives is not on record.
    body: /^# .*/ms.exec(body)?.[0] ?? '',
    tools: bare || listed.length > 0 ? listed : undefined,
    servers: Array.isArray(fields.mcpServers) ? (fields.mcpServers as McpServer[]) : [],
    inheritsMcp: fields.inheritMcp !== false,
  };
}
