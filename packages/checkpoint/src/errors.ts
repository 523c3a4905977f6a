import { hasCode } from '@dsh-gangway/system';

/** Its message already gives the cause and the remedy. */
export class ExplainedError extends Error {}

/** This tree cannot have checkpoints, though nothing is broken: work may go ahead without undo. */
export class CheckpointUnavailableError extends ExplainedError {
  override readonly name = 'CheckpointUnavailableError';
  readonly code = 'CHECKPOINT_UNAVAILABLE';
}

/** A checkpoint that the store no longer holds, or holds only in part. */
export class CheckpointLostError extends ExplainedError {
  override readonly name = 'CheckpointLostError';
  readonly code = 'CHECKPOINT_LOST';
  constructor(root: string, options?: ErrorOptions) {
    super(`A checkpoint of ${root} was removed as too old, or damaged; use your own version control.`, options);
  }
}

/** Gives undefined for a file that is gone or closed to us. Running out of handles is no such fact about the file. */
export function ifReadable<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof Error && 'syscall' in error && !hasCode(error, 'EMFILE', 'ENFILE', 'ENOMEM')) return undefined;
    throw error;
  }
}
