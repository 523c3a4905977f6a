/** The last of the layers that hold agy to its access: it notices when the others did not. */
import { type StepEvent, type ToolCall, toolKind } from '@dsh-gangway/stream-json';
import { servedTools } from './hook.ts';
import type { Launch } from './launch.ts';

/** agy adds these to every agent. They change nothing outside it. */
const ALWAYS_OFFERED = /^(manage_task|send_message|update_steps)$/;
/** Subagents are bound by the same deny rules. */
const HARMLESS = /^(invoke_subagent|define_subagent|manage_(subagents|inbox)|ask_\w+)$/;

/** What agy did that this launch forbids, if anything. */
export function findBreach({ access, server }: Launch, { stepType, state, tool }: StepEvent): string | undefined {
  if (access === 'edit' || (stepType !== 'tool' && stepType !== 'subagent')) return undefined;
  const name = tool?.name ?? stepType;
  if (ALWAYS_OFFERED.test(name)) return undefined;
  if (access === 'no-tools') return `agy began its own tool ${name} although it was given none, so it was stopped.`;
  const completed = stepType === 'tool' && state === 'DONE' && !tool?.error;
  if (!completed || toolKind(name) === 'read' || HARMLESS.test(name) || (tool && isServed(server, tool)))
    return undefined;
  return `agy completed ${name} in a read-only run, so it was stopped; look at the files for what it changed.`;
}

function isServed(server: Launch['server'], { name, parameters }: ToolCall): boolean {
  const tool = name === 'call_mcp_tool' ? ['mcp', parameters.ServerName, parameters.ToolName].join('_') : name;
  return servedTools(server).includes(tool);
}
