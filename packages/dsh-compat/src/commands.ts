import { messageOf } from '@dsh-gangway/text';
import { isAttended, logOf } from './agent.ts';
import { showText } from './ask.ts';
import type { Agent } from './context.ts';
import { type Dsh, needService } from './plugin.ts';

export interface CommandCall {
  readonly agent: Agent;
  readonly signal: AbortSignal;
}

export interface Command {
  /** Without the slash. */
  readonly name: string;
  readonly description: string;
  /** What may follow the name, as the composer shows it. */
  readonly hint: string;
  /** Gives the text for the chat, with its gist in the first line. A throw is shown as an error with its message. */
  run(input: string, call: CommandCall): string | Promise<string>;
}

export function registerCommand(dsh: Dsh, command: Command): void {
  const { name, description, hint } = command;

  async function handler({ rawInput, agent, signal }: CommandCall & { rawInput: string }) {
    const reply = await new Promise<string>((resolve) => resolve(command.run(rawInput.trim(), { agent, signal }))).then(
      (text) => ({ kind: 'success', text }),
      (error: unknown) => ({ kind: 'error', text: messageOf(error) }),
    );
    if (hasNoChat(dsh, agent)) showText(dsh, agent, `/${name}${rawInput}`, reply.text);
    return reply;
  }

  needService<{ register(definition: object): unknown }>(dsh, `command /${name}`, 'commands', (commands) => {
    commands.register({ name, description, input: { hint }, handler });
  });
}

/** Before a session's first turn DSH draws no chat, and so no reply of a command. */
function hasNoChat(dsh: Dsh, agent: Agent): boolean {
  return isAttended(dsh, agent) && logOf(agent)?.some(({ type }) => type === 'turn/start') === false;
}
