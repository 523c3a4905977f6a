import type { Agent } from './context.ts';
import { type Dsh, needService } from './plugin.ts';

export interface ToolCall {
  readonly agent?: Agent;
  /** Fires when the turn is stopped. */
  readonly signal: AbortSignal;
  readonly callId?: string;
}

export interface Tool {
  readonly name: string;
  readonly description: string;
  /** JSON Schema for the model to read. DSH does not check arguments against it. */
  readonly parameters: object;
  /** Whether this call may run beside others of the same model step. By default none may. */
  readonly concurrent?: (args: unknown) => boolean;
  /** Gives the text that the model reads. A throw becomes a failed call with the error's message. */
  execute(args: unknown, call: ToolCall): string | Promise<string>;
}

/** A dynamic plugin passes its sandbox's `harness.defineTool` as `define`, since a plain definition is refused there. */
export function registerTool(dsh: Dsh, tool: Tool, define = (definition: object): unknown => definition): void {
  const { name, description, parameters, concurrent = () => false } = tool;
  needService<{ register(definition: unknown): unknown }>(dsh, `tool ${name}`, 'tools', (tools) => {
    const definition = {
      name,
      description,
      parameters,
      output: { schema: { type: 'string' }, render: (_args: unknown, text: string) => [{ type: 'text', text }] },
      isConcurrencySafe: concurrent,
      execute: async (args: unknown, call: ToolCall) => tool.execute(args, call),
    };
    tools.register(define(definition));
  });
}
