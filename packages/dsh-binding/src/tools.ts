import { callTool, isRunTool, type Reply, readArgument, toolDefinitions } from '@dsh-gangway/delegation/contract';
import { type Dsh, registerTool, type ToolCall } from '@dsh-gangway/dsh-compat';
import type { Binding } from './binding.ts';
import { callerFor } from './caller.ts';
import { run } from './run.ts';

export function addTools(dsh: Dsh, { backend, defineTool, shell }: Binding): void {
  for (const { name, description, parameters, readOnly } of toolDefinitions('dsh', { shell })) {
    const execute = async (args: unknown, call: ToolCall) =>
      textOrThrow(
        isRunTool(name)
          ? await run(dsh, await backend(), name, args, call)
          : await callTool(await backend(), name, args, callerFor(dsh, call.agent), call.signal),
      );
    const concurrent = (args: unknown) =>
      readOnly ||
      readArgument(args, 'mode') === 'plan' ||
      Boolean(readArgument(args, 'isolate') || readArgument(args, 'hold'));
    registerTool(dsh, { name, description, parameters, concurrent, execute }, defineTool);
  }
}

/** DSH shows a call or a command as failed only if it throws. */
export function textOrThrow({ text, isError }: Reply): string {
  if (isError) throw new Error(text);
  return text;
}
