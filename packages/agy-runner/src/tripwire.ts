/** The last of the layers that hold agy to its access: it notices when deny rules or the agent file did not. */
import { type StepEvent, toolKind } from '@dsh-gangway/stream-json';
import type { Launch } from './launch.ts';

/** Bookkeeping inside agy. Subagents are bound by the same deny rules. */
const HARMLESS = /^(invoke_subagent|define_subagent|manage_(task|subagents|inbox)|send_message|ask_\w+)$/;

/** What agy did that this access forbids, if anything. */
export function breach(access: Launch['access'], step: StepEvent): string | undefined {
  if (access === 'edit' || (step.stepType !== 'tool' && step.stepType !== 'subagent')) return undefined;
  const name = step.tool?.name ?? step.stepType;
  if (access === 'no-tools') return `agy began its own tool ${name} although it was given none, so it was stopped.`;
  const completed = step.stepType === 'tool' && step.state === 'DONE' && !step.tool?.error;
  if (!completed || toolKind(name) === 'read' || HARMLESS.test(name)) return undefined;
  return `agy completed ${name} in a read-only run, so it was stopped; look at the files for what it changed.`;
}
