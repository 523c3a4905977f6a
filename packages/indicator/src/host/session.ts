/** What the session that a page shows is, and may do, right now. */
import { type Dsh, directoryOf, findAgent, permissionOf, presetOf } from '@dsh-gangway/dsh-compat';
import { realPathIfAny } from '@dsh-gangway/store/status';
import type { ProjectView } from '../wire.ts';

export interface SessionFacts {
  readonly cwd?: string;
  readonly isAgyFirst: boolean;
  /** Why it may write nowhere. */
  readonly bar?: Exclude<ProjectView['bar'], 'outside'>;
  /** If set, it may write only here. */
  readonly workspace?: string;
}

export function readSession(dsh: Dsh, sessionId: string): SessionFacts {
  const agent = findAgent(dsh, sessionId);
  // DSH has not loaded the session, so its mode cannot be read.
  if (!agent) return { isAgyFirst: false, bar: 'asleep' };
  const directory = directoryOf(dsh, agent);
  const cwd = directory && realPathIfAny(directory);
  const facts = { cwd, isAgyFirst: presetOf(dsh, agent) === 'agy-first' };
  const { mode, planning, workspaceRoot } = permissionOf(dsh, agent);
  if (mode === 'danger-full-access') return facts;
  const workspace = workspaceRoot ? realPathIfAny(workspaceRoot) : cwd;
  if (mode === 'workspace-write' && workspace) return { ...facts, workspace };
  return { ...facts, bar: planning ? 'planning' : 'read-only' };
}
