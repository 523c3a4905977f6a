import type { Agent } from './context.ts';
import { type Dsh, needService } from './plugin.ts';

interface SystemPrompt {
  section(section: { name: string; order: number; text(context: { agent?: Agent }): string }): unknown;
  getSectionOrder?(name: string): number | undefined;
}

const AFTER_SUBAGENTS_ON_FIRST_SCALE = 118;

/** Adds a section to the system prompt, after DSH's guidance on subagents. An empty text leaves it out. */
export function addPromptSection(dsh: Dsh, name: string, textFor: (agent: Agent | undefined) => string): void {
  const feature = `prompt section ${name}`;
  needService<SystemPrompt>(dsh, feature, 'systemPrompt', (prompt) => {
    const subagents = prompt.getSectionOrder?.('TOOL_SUBAGENT') ?? Number.NaN;
    const order = Number.isFinite(subagents) ? subagents + 10 : AFTER_SUBAGENTS_ON_FIRST_SCALE;
    dsh.features.found(feature, `order ${order}`);
    prompt.section({
      name,
      order,
      text({ agent }) {
        try {
          // DSH reads {{name}} as a variable, and fails the turn on one that it does not know.
          return textFor(agent).replace(/\{(?=\{)/g, '{ ');
        } catch (error) {
          dsh.features.missing(feature, error);
          return '';
        }
      },
    });
  });
}
