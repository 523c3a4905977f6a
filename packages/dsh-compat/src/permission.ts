/** What an agent may do right now. DSH enforces nothing on a plugin, and whatever cannot be read counts as a no. */
import { findAgent, isSubagent, logOf } from './agent.ts';
import type { Agent, Session } from './context.ts';
import { type Dsh, service } from './plugin.ts';

/** From the narrowest to the widest. */
const MODES = ['read-only', 'workspace-write', 'danger-full-access'] as const;
export type SandboxMode = (typeof MODES)[number];

export interface Permission {
  /** `read-only` also while planning, and whenever the mode cannot be read. */
  readonly mode: SandboxMode;
  /** The narrowest mode of this agent and its ancestors, whether or not they are planning. */
  readonly sandbox: SandboxMode;
  /** Whether this agent or one of its ancestors is in plan mode. */
  readonly planning: boolean;
  readonly workspaceRoot?: string;
}

interface SandboxPolicy {
  resolve(request: { session: Session }): { mode: string; workspaceRoot?: string };
}

interface PlanMode {
  get(agent: Agent): { active: boolean; pending?: boolean };
}

/** Ask on every call: `/permission` and `/plan` take effect at once. */
export function permissionOf(dsh: Dsh, agent: Agent | undefined): Permission {
  try {
    if (!agent) throw new Error('DSH named no calling agent.');
    const lineage = lineageOf(dsh, agent);
    const policies = lineage.map((each) => policyOf(dsh, each));
    const sandbox = MODES.find((mode) => policies.some((policy) => policy.mode === mode)) ?? 'read-only';
    const planning = lineage.some((each) => isPlanning(dsh, each));
    dsh.features.found('permission', 'sandboxPolicy');
    return { mode: planning ? 'read-only' : sandbox, sandbox, planning, workspaceRoot: policies[0]?.workspaceRoot };
  } catch (error) {
    dsh.features.missing('permission', error);
    return { mode: 'read-only', sandbox: 'read-only', planning: false };
  }
}

/** The agent and its ancestors. A subagent does not inherit plan mode, and keeps the sandbox mode that it began with. */
function lineageOf(dsh: Dsh, agent: Agent): Agent[] {
  if (!isSubagent(agent)) return [agent];
  const parent = findAgent(dsh, agent.session.header.parentSession ?? '');
  if (!parent) throw new Error("A subagent's parent is gone, so the subagent counts as read-only.");
  return [agent, ...lineageOf(dsh, parent)];
}

function policyOf(dsh: Dsh, { session }: Agent): ReturnType<SandboxPolicy['resolve']> {
  const policy = service<SandboxPolicy>(dsh, 'sandboxPolicy')?.resolve({ session });
  if (policy && MODES.some((known) => known === policy.mode)) return policy;
  throw new Error(`The sandbox mode is ${policy?.mode ?? 'not given'}, so it counts as read-only.`);
}

function isPlanning(dsh: Dsh, agent: Agent): boolean {
  // In the web profile the service lives inside the agent's preset, and a preset may have none.
  const presets = service<{ serviceFor(agent: Agent, name: string): PlanMode | undefined }>(dsh, 'agentPresets');
  const state = (presets?.serviceFor(agent, 'planMode') ?? service<PlanMode>(dsh, 'planMode'))?.get(agent);
  if (state) return state.active || state.pending === true;
  const log = logOf(agent);
  if (!log) throw new Error('Plan mode cannot be read, so the session counts as read-only.');
  return log.findLast(({ type }) => type === 'plan/mode')?.data.active === true;
}
