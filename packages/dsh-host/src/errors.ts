/**
 * A call that failed. `code` is the Host's own, in the legacy dialect's spelling (`session-not-found`), or one of:
 * - `unreachable`: nothing was sent.
 * - `no-reply`: the call may have taken effect.
 * - `login-required`, `forbidden`, `unknown-method`: the Host turned the call away.
 * - `busy`: another Gangway process held a lock for too long.
 * - `bad-reply`: whatever answered is not a DSH that we understand.
 */
export class HostError extends Error {
  override readonly name = 'HostError';
  readonly code: string;
  constructor(code: string, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

export function hasCode(error: unknown, ...codes: string[]): error is HostError {
  return error instanceof HostError && codes.includes(error.code);
}

/** For `.catch`: the named failures become undefined, and any other is thrown on. */
export function ignoring(...codes: string[]): (error: unknown) => undefined {
  return (error) => {
    if (!hasCode(error, ...codes)) throw error;
    return undefined;
  };
}

/** Whether the call went through. Only the named failure counts as a no; any other is thrown on. */
export async function succeeds(call: Promise<unknown>, unless: string): Promise<boolean> {
  return (await call.then(() => true, ignoring(unless))) ?? false;
}
