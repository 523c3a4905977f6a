/** All that DSH's boot loads of the binding. What answers a call or a command is loaded on first use. */
import { policyText, readArgument, toolDefinitions } from '@dsh-gangway/delegation/offer';
import {
  type Agent,
  addPromptSection,
  type Dsh,
  isSubagent,
  onTurnStart,
  presetOf,
  registerCommand,
  registerTool,
  type Tool,
} from '@dsh-gangway/dsh-compat';
import { type Binding, COMMAND_NAMES, PRESET_ID } from './binding.ts';
import { callerFor } from './caller.ts';

/** Gives a DSH the `agy_*` tools, the policy section, `/agy`, and spares. All of it leaves with the plugin. */
export function bindAgy(dsh: Dsh, { backend, policy, shell, defineTool }: Binding): void {
  const prefersAgy = (agent: Agent | undefined) =>
    policy === 'always' || (agent !== undefined && presetOf(dsh, agent) === PRESET_ID);

  for (const { name, description, parameters, readOnly } of toolDefinitions('dsh', { shell })) {
    const execute: Tool['execute'] = async (args, call) =>
      (await import('./tools.ts')).executeTool(dsh, await backend(), name, args, call);
    const concurrent = (args: unknown) => readOnly || leavesTreeFree(args);
    registerTool(dsh, { name, description, parameters, concurrent, execute }, defineTool);
  }

  registerCommand(dsh, {
    name: 'agy',
    // DSH translates only its own commands.
    description: "Review, undo or apply agy's runs. 查看、撤销或应用 agy 的运行",
    hint: COMMAND_NAMES.join(' | '),
    run: async (input, call) => (await import('./commands/index.ts')).runCommand(dsh, await backend(), input, call),
  });

  addPromptSection(dsh, 'agy:policy', (agent) => (prefersAgy(agent) ? policyText('dsh') : ''));

  // agy starts while the model thinks. A subagent's turn lies within one that has had its spare.
  onTurnStart(dsh, async (agent) => {
    if (isSubagent(agent)) return;
    await (await backend()).prewarm(callerFor(dsh, agent), prefersAgy(agent) ? 'likely' : 'possible');
  });
}

function leavesTreeFree(args: unknown): boolean {
  return readArgument(args, 'mode') === 'plan' || Boolean(readArgument(args, 'isolate') || readArgument(args, 'hold'));
}
