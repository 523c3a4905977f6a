/** agy cannot be used at all. The message is one sentence with the remedy. */
export class AgyUnavailableError extends Error {
  override readonly name = 'AgyUnavailableError';
  readonly code: 'AGY_NOT_FOUND' | 'AGY_BROKEN' | 'AGY_TOO_OLD' | 'AGY_SETTINGS_UNREADABLE';
  constructor(code: AgyUnavailableError['code'], message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}
