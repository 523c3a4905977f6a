/** The operations that stop, steer or change a run. All but Stop obey the session that the panel is open in. */
import type { Caller } from '@dsh-gangway/delegation/contract';
import { listActivities, requestCancel } from '@dsh-gangway/store';
import { readHistoryMark } from '@dsh-gangway/store/status';
import * as v from 'valibot';
import type { Action, Outcome } from '../wire.ts';
import { asRefused, check, filesOf, type Handlers, type Host, runId } from './operation.ts';
import { readSession } from './session.ts';

const ACTION = {
  verb: v.picklist(['undo', 'redo', 'apply', 'drop']),
  paths: v.optional(v.pipe(v.array(v.string()), v.nonEmpty())),
  all: v.optional(v.boolean()),
};

export function actingOperations(host: Host): Handlers<'stop' | 'act' | 'steer'> {
  const { backend, home } = host;
  return {
    async stop(input) {
      const { id } = check(input, { id: v.string() });
      // Only an id from the live list, since it becomes part of a file name.
      if (listActivities(home).some((activity) => activity.id === id)) requestCancel(home, id, 'user');
      return null;
    },
    async act(input, signal) {
      const { sessionId, ...action } = check(input, { sessionId: v.string(), runId, ...ACTION });
      return carryOut(host, action, callerIn(host, sessionId), signal).then(
        (outcome) => ({ ...outcome, historyMark: readHistoryMark(home) }),
        asRefused,
      );
    },
    async steer(input) {
      const { sessionId, ...correction } = check(input, { sessionId: v.string(), runId, prompt: v.string() });
      const handle = backend.start('agy_continue', { ...correction, interrupt: true }, callerIn(host, sessionId));
      const { runId: takenBy, failure } = await handle.admitted;
      const isFollowUp = takenBy !== correction.runId;
      // A corrected run goes on without us, while a follow-up is this plugin's own run.
      if (!isFollowUp) handle.leave('user');
      return isFollowUp && failure ? { failure } : { isFollowUp };
    },
  };
}

async function carryOut(
  { backend }: Host,
  { verb, all, ...target }: Action & { runId: string },
  caller: Caller,
  signal: AbortSignal,
): Promise<Outcome> {
  if (verb === 'apply' || verb === 'drop') {
    const { status, conflict, files, warnings } = await backend.query(verb, target, caller, signal);
    return { held: { status, conflict }, files: filesOf(files), warnings };
  }
  const { status, reason, left, files, warnings } = await backend.query(
    'undo',
    { ...target, all, redo: verb === 'redo' },
    caller,
    signal,
  );
  return { undo: { status, reason, left }, files: filesOf(files), warnings };
}

/** The click is the person's consent, so the workspace need not be a trusted one. The session's limits still hold. */
function callerIn({ dsh, home }: Host, sessionId: string): Caller {
  return {
    cwd: readSession(dsh, sessionId).cwd ?? home,
    permission() {
      const { bar, workspace } = readSession(dsh, sessionId);
      return { edits: bar ? 'never' : 'always', workspace };
    },
  };
}
