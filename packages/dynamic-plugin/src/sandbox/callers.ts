/** The callers that the worker may still turn to, and the answers to its questions about them. */
import type { Caller, RunResult } from '@dsh-gangway/delegation/contract';
import { createAbortController, type Dsh, userEnvironment, userVariables } from '@dsh-gangway/dsh-compat';
import type { RemoteCaller, SandboxMethods } from '../protocol.ts';

interface Kept {
  readonly caller: Caller;
  readonly onAdmitted?: (result: RunResult) => void;
  dialog?: AbortController;
}

export interface Callers {
  readonly methods: SandboxMethods;
  keep(caller: Caller, onAdmitted?: Kept['onAdmitted']): RemoteCaller;
  withdrawAll(): void;
}

export function keepCallers(dsh: Dsh): Callers {
  const kept = new Map<number, Kept>();
  let lastId = 0;
  return {
    keep(caller, onAdmitted) {
      kept.set(++lastId, { caller, onAdmitted });
      return { id: lastId, cwd: caller.cwd, canAsk: caller.ask !== undefined };
    },
    withdrawAll() {
      for (const { dialog } of kept.values()) dialog?.abort();
    },
    methods: {
      environment: ({ inherited, wanted }) => ({ ...userEnvironment(dsh, inherited), ...userVariables(dsh, wanted) }),
      permission: async ({ id }) => kept.get(id)?.caller.permission?.() ?? { edits: 'never' },
      async ask({ id, question }) {
        const asker = kept.get(id);
        if (!asker) return undefined;
        asker.dialog = createAbortController();
        return asker.caller.ask?.(question, asker.dialog.signal);
      },
      withdraw: ({ id }) => kept.get(id)?.dialog?.abort(),
      step: ({ id, step }) => kept.get(id)?.caller.onStep?.(step),
      admitted: ({ id, result }) => kept.get(id)?.onAdmitted?.(result),
      forget: ({ id }) => void kept.delete(id),
    },
  };
}
