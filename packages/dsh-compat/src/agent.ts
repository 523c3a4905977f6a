/** Who an agent is and where it works. */
import type { Agent, Session } from './context.ts';
import { type Dsh, listen, service } from './plugin.ts';

export function findAgent(dsh: Dsh, sessionId: string): Agent | undefined {
  return service<{ get(id: string): Agent | undefined }>(dsh, 'agents')?.get(sessionId);
}

export function isSubagent(agent: Agent): boolean {
  return agent.session.header.origin === 'subagent';
}

/** The session that a person or a program opened, and that this agent works for. */
export function topSessionOf(dsh: Dsh, agent: Agent): string {
  const parent = isSubagent(agent) && findAgent(dsh, agent.session.header.parentSession ?? '');
  return parent ? topSessionOf(dsh, parent) : agent.session.id;
}

/** Whether a person can see this agent and it outlives its turn. Questions and background jobs need both. */
export function isAttended(dsh: Dsh, agent: Agent | undefined): boolean {
  return agent !== undefined && !isSubagent(agent) && service(dsh, 'webServer') !== undefined;
}

/** On later versions a session can move, and its header keeps only the first directory. */
export function directoryOf(dsh: Dsh, { session }: Agent): string | undefined {
  const directories = service<{ get(session: Session): string | undefined }>(dsh, 'workingDirectory');
  dsh.features.found('working directory', directories ? 'workingDirectory' : 'session header');
  return directories?.get(session) ?? session.header.cwd;
}

/** The preset that the agent really runs on, which a subagent shares with its parent. Its header may name another. */
export function presetOf(dsh: Dsh, agent: Agent): string | undefined {
  const presets = service<{ composedPreset?(ctx: unknown): string | undefined }>(dsh, 'agentPresets');
  return presets?.composedPreset?.(agent.ctx);
}

type Log = readonly { type: string; data: { active?: boolean; source?: { kind?: string } } }[];

/** The session's events. The later way to read them is deprecated, so turn to it only where no service can answer. */
export function logOf(agent: Agent): Log | undefined {
  const session: Session & { events?: Log; snapshotEvents?(): Log } = agent.session;
  return session.events ?? session.snapshotEvents?.();
}

export function onTurnStart(dsh: Dsh, listener: (agent: Agent) => unknown): void {
  listen(dsh, 'session/event', (session: Session, event: { type: string }) => {
    const agent = event.type === 'turn/start' && findAgent(dsh, session.id);
    return agent && listener(agent);
  });
}
