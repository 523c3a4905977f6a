import { policyText } from '@dsh-gangway/delegation/contract';
import { type Agent, addPromptSection, type Dsh, isSubagent, onTurnStart, presetOf } from '@dsh-gangway/dsh-compat';
import { type Binding, PRESET_ID } from './binding.ts';
import { callerFor } from './caller.ts';
import { addCommand } from './command.ts';
import { addTools } from './tools.ts';

/** Gives a DSH the `agy_*` tools, the policy section, `/agy`, and spares. All of it leaves with the plugin. */
export function bindAgy(dsh: Dsh, binding: Binding): void {
  const prefersAgy = (agent: Agent | undefined) =>
    binding.policy === 'always' || (agent !== undefined && presetOf(dsh, agent) === PRESET_ID);

  addTools(dsh, binding);
  addCommand(dsh, binding);
  addPromptSection(dsh, 'agy:policy', (agent) => (prefersAgy(agent) ? policyText('dsh') : ''));

  // agy starts while the model thinks. A subagent's turn lies within one that has had its spare.
  onTurnStart(dsh, async (agent) => {
    if (isSubagent(agent)) return;
    const backend = await binding.backend();
    await backend.prewarm(callerFor(dsh, agent), prefersAgy(agent) ? 'likely' : 'possible');
  });
}
