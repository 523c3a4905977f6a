/** What an agent may do right now. DSH enforces nothing on a plugin, and whatever cannot be read counts as a no. */
import { findAgent, isSubagent } from './agent.ts';
import type { Agent, Session } from './context.ts';
import { type Dsh, service } from './plugin.ts';

const MODES = ['read-only', 'workspace-write', 'danger-full-access'] as const;
export type SandboxMode = (typeof MODES)[number];

export interface Permission {
  /** `read-only` also while planning, and whenever the mode cannot be read. */
  readonly mode: SandboxMode;
  /** The session's own mode, whether or not it is planning. */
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

type Log = readonly { type: string; data: { active?: boolean } }[];

/** Ask on every call: `/permission` and `/plan` take effect at once. */
export function permissionOf(dsh: Dsh, agent: Agent | undefined): Permission {
  try {
    if (!agent) throw new Error('DSH named no calling agent.');
    const policy = service<SandboxPolicy>(dsh, 'sandboxPolicy')?.resolve({ session: agent.session });
    const mode = MODES.find((known) => known === policy?.mode);
    if (!mode) throw new Error(`The sandbox mode is ${policy?.mode ?? 'not given'}, so it counts as read-only.`);
    const planning = isPlanningOrUnderPlanner(dsh, agent);
    dsh.features.found('permission', 'sandboxPolicy');
    return { mode: planning ? 'read-only' : mode, sandbox: mode, planning, workspaceRoot: policy?.workspaceRoot };
  } catch (error) {
    dsh.features.missing('permission', error);
    return { mode: 'read-only', sandbox: 'read-only', planning: false };
  }
}

/** A subagent does not inherit plan mode. */
function isPlanningOrUnderPlanner(dsh: Dsh, agent: Agent): boolean {
  if (isPlanning(dsh, agent)) return true;
  if (!isSubagent(agent)) return false;
  const parent = findAgent(dsh, agent.session.header.parentSession ?? '');
  if (!parent) throw new Error("A subagent's parent is gone, so the subagent counts as read-only.");
  return isPlanningOrUnderPlanner(dsh, parent);
}

function isPlanning(dsh: Dsh, agent: Agent): boolean {
  // In the web profile the service lives inside the agent's preset, and a preset may have none.
  const presets = service<{ serviceFor(agent: Agent, name: string): PlanMode | undefined }>(dsh, 'agentPresets');
  const state = (presets?.serviceFor(agent, 'planMode') ?? service<PlanMode>(dsh, 'planMode'))?.get(agent);
  if (state) return state.active || state.pending === true;
  const session: Session & { events?: Log; snapshotEvents?(): Log } = agent.session;
  const log = session.events ?? session.snapshotEvents?.();
  if (!log) throw new Error('Plan mode cannot be read, so the session counts as read-only.');
  return log.findLast(({ type }) => type === 'plan/mode')?.data.active === true;
}
