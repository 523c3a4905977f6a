/** The protocol's names. The transport's own `internal` and `unavailable` would make the router stop calling us. */
export type ErrorCode =
  | 'INVALID_REQUEST'
  | 'METHOD_NOT_FOUND'
  | 'INVALID_PARAMS'
  | 'INTERNAL_ERROR'
  | 'UNSUPPORTED_OPERATION'
  | 'SESSION_NOT_FOUND'
  | 'SESSION_ARCHIVED'
  | 'SESSION_CONFLICT'
  | 'INVALID_SELECTION'
  | 'REQUEST_TIMEOUT'
  | 'DSH_SERVICE_UNAVAILABLE'
  | 'PERSISTENCE_ERROR'
  | 'PROTOCOL_VERSION_MISMATCH'
  | 'IDEMPOTENCY_CONFLICT'
  | 'FRAME_TOO_LARGE';

const RETRYABLE: readonly ErrorCode[] = ['REQUEST_TIMEOUT', 'DSH_SERVICE_UNAVAILABLE', 'PERSISTENCE_ERROR'];

/** A failure in our own words. Only these leave the machine: other exceptions may quote prompts or keys. */
export class BridgeError extends Error {
  override readonly name = 'BridgeError';
  readonly code: ErrorCode;
  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

export function asBridgeError(error: unknown): BridgeError {
  if (error instanceof BridgeError) return error;
  const message = 'DSH could not do that. Its settings show the cause under Agents Anywhere.';
  return new BridgeError('INTERNAL_ERROR', message, { cause: error });
}

/** The protocol puts `retryable` in `details`, but the Connector reads it from the error itself. */
export function wireError({ code, message }: BridgeError) {
  const retryable = RETRYABLE.includes(code);
  return { code, message, retryable, details: { retryable } };
}
