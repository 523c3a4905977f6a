/** Undo, redo, apply and drop. A run has one of them under way at a time. */
import { NoReplyError } from '@dsh-gangway/dsh-compat/browser';
import { Button, useAction } from '@dsh-gangway/page-kit';
import { useEffect, useState } from 'react';
import type { Action, Outcome, Refused } from '../wire.ts';
import { ask } from './host.ts';
import { useScope } from './scope.ts';
import type { T } from './text/words.ts';

export interface Actions {
  readonly isOff: boolean;
  readonly busy?: boolean;
  /** A drop cannot be taken back, so it waits for a second press. */
  readonly isAskingToDrop: boolean;
  readonly result?: Outcome | Refused | 'no-reply';
  readonly error?: string;
  readonly start: (action: Action) => void;
  readonly reset: () => void;
  readonly askToDrop: () => void;
}

export function useActions(runId: string): Actions {
  const { sessionId, project, historyMark, refresh } = useScope();
  const { busy, result, error, start, reset } = useAction<NonNullable<Actions['result']>>();
  const [isAskingToDrop, setAskingToDrop] = useState(false);

  // What the last action said may stop being true once anything else has been undone or applied.
  useEffect(() => {
    if (typeof result === 'object' && 'files' in result && result.historyMark !== historyMark) reset();
  }, [historyMark]);

  function clear(isAsking: boolean): void {
    reset();
    setAskingToDrop(isAsking);
  }

  return {
    busy,
    result,
    error,
    isAskingToDrop,
    isOff: project.bar !== undefined || busy === true,
    start(action) {
      setAskingToDrop(false);
      start((signal) =>
        ask('act', { sessionId, runId, ...action }, signal)
          .catch(ifNoReply)
          .finally(refresh),
      );
    },
    reset: () => clear(false),
    askToDrop: () => clear(true),
  };
}

function ifNoReply(error: unknown): 'no-reply' {
  if (error instanceof NoReplyError) return 'no-reply';
  throw error;
}

interface ButtonProps extends Action {
  readonly actions: Actions;
  /** The run or the file, for those who hear the button alone. */
  readonly name: string;
  readonly primary?: boolean;
  readonly t: T;
}

export function ActionButton({ actions, name, primary, t, ...action }: ButtonProps) {
  const word = t(`act.${action.verb}`);
  return (
    <Button
      primary={primary}
      disabled={actions.isOff}
      aria-label={`${word} ${name}`}
      onClick={() => (action.verb === 'drop' ? actions.askToDrop() : actions.start(action))}
    >
      {word}
    </Button>
  );
}
