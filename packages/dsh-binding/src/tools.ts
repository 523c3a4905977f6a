import { type Backend, callTool, isRunTool, type ToolName } from '@dsh-gangway/delegation/contract';
import type { Dsh, ToolCall } from '@dsh-gangway/dsh-compat';
import { callerFor } from './caller.ts';
import { run } from './run.ts';

export async function executeTool(
  dsh: Dsh,
  backend: Backend,
  name: ToolName,
  args: unknown,
  call: ToolCall,
): Promise<string> {
  const { text, isError } = isRunTool(name)
    ? await run(dsh, backend, name, args, call)
    : await callTool(backend, name, args, callerFor(dsh, call.agent), call.signal);
  // DSH shows a call as failed only if it throws.
  if (isError) throw new Error(text);
  return text;
}
