const NUMBERS = {
  PARSE_ERROR: -32700,
  INVALID_REQUEST: -32600,
  METHOD_NOT_FOUND: -32601,
  INVALID_PARAMS: -32602,
  INTERNAL_ERROR: -32603,
  UNSUPPORTED_OPERATION: -32001,
  SESSION_NOT_FOUND: -32002,
  SESSION_ARCHIVED: -32002,
  SESSION_CONFLICT: -32003,
  INVALID_SELECTION: -32004,
  REQUEST_TIMEOUT: -32006,
  DSH_SERVICE_UNAVAILABLE: -32007,
  PERSISTENCE_ERROR: -32008,
  PROTOCOL_VERSION_MISMATCH: -32009,
  IDEMPOTENCY_CONFLICT: -32011,
  NOT_INITIALIZED: -32012,
  FRAME_TOO_LARGE: -32013,
} as const;

export type ErrorCode = keyof typeof NUMBERS;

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

export function wireError({ code, message }: BridgeError) {
  return { code: NUMBERS[code], message, data: { code, retryable: RETRYABLE.includes(code) } };
}
