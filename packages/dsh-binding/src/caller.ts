/** DSH's facts about an agent, in the terms that the backend decides by. */
import type { Caller, DecisionRequest, Permission } from '@dsh-gangway/delegation/contract';
import {
  type Agent,
  askPerson,
  type Dsh,
  directoryOf,
  isAttended,
  languageOf,
  ownModel,
  permissionOf,
  topSessionOf,
} from '@dsh-gangway/dsh-compat';

const EDITS = { 'read-only': 'never', 'workspace-write': 'trusted', 'danger-full-access': 'always' } as const;

export function callerFor(dsh: Dsh, agent: Agent | undefined): Caller {
  const cwd = agent && (directoryOf(dsh, agent) ?? permissionOf(dsh, agent).workspaceRoot);
  if (!cwd) throw new Error('This session has no directory for agy to work in; open a session in a workspace.');

  const permission = (): Permission => {
    const { mode, sandbox, workspaceRoot = cwd } = permissionOf(dsh, agent);
    return { edits: EDITS[mode], ...(sandbox !== 'danger-full-access' && { workspace: workspaceRoot }) };
  };
  return { cwd, session: topSessionOf(dsh, agent), permission, ask: askerFor(dsh, agent) };
}

/** Puts a question to the person in this agent's session, in their language. Undefined where nobody could answer. */
export function askerFor(dsh: Dsh, agent: Agent | undefined): Caller['ask'] {
  if (!isAttended(dsh, agent)) return undefined;
  return async (question, signal) => {
    const asked = await whatCanWork(dsh, question);
    if (asked.choices.length < 2) return undefined;
    // Their words are no part of DSH's boot.
    const { dialogFor } = await import('./dialogs.ts');
    return askPerson(dsh, agent, dialogFor(asked, languageOf(dsh)), { signal });
  };
}

/** DSH's own model is a choice only if it has a key. */
async function whatCanWork(dsh: Dsh, question: DecisionRequest): Promise<DecisionRequest> {
  if (question.kind !== 'fallback' || (await ownModel(dsh, 'agy'))) return question;
  return { ...question, choices: question.choices.filter((choice) => choice !== 'dsh') };
}
