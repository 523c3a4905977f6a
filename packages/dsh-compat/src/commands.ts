import type { Agent } from './context.ts';
import { messageOf } from './features.ts';
import { type Dsh, needService } from './plugin.ts';

export interface Command {
  /** Without the slash. */
  readonly name: string;
  readonly description: string;
  /** What may follow the name, as the composer shows it. */
  readonly hint: string;
  /** Gives the text for the chat. A throw is shown as an error with its message. */
  run(input: string, call: { agent: Agent; signal: AbortSignal }): string | Promise<string>;
}

export function registerCommand(dsh: Dsh, command: Command): void {
  const { name, description, hint } = command;
  needService<{ register(definition: object): unknown }>(dsh, `command /${name}`, 'commands', (commands) => {
    commands.register({
      name,
      description,
      input: { hint },
      async handler({ rawInput, agent, signal }: { rawInput: string; agent: Agent; signal: AbortSignal }) {
        try {
          return { kind: 'success', text: await command.run(rawInput.trim(), { agent, signal }) };
        } catch (error) {
          return { kind: 'error', text: messageOf(error) };
        }
      },
    });
  });
}
