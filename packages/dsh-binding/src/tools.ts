import { type QueryName, type Reply, toolDefinitions } from '@dsh-gangway/delegation/contract';
import { type Dsh, registerTool, type ToolCall } from '@dsh-gangway/dsh-compat';
import type { Binding } from './binding.ts';
import { callerFor } from './caller.ts';
import { argumentsOf, run } from './run.ts';

export function addTools(dsh: Dsh, { backend, defineTool }: Binding): void {
  for (const { name, description, parameters, readOnly } of toolDefinitions('dsh')) {
    const execute = async (args: unknown, call: ToolCall) =>
      textOrThrow(
        name === 'agy_run' || name === 'agy_continue'
          ? await run(dsh, await backend(), name, args, call)
          : await (await backend()).query(name as QueryName, args, callerFor(dsh, call.agent), call.signal),
      );
    const concurrent = (args: unknown) => readOnly || argumentsOf(args).mode === 'plan';
    registerTool(dsh, { name, description, parameters, concurrent, execute }, defineTool);
  }
}

/** DSH shows a call or a command as failed only if it throws. */
export function textOrThrow({ text, isError }: Reply): string {
  if (isError) throw new Error(text);
  return text;
}
