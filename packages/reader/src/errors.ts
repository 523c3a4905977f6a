/** The message is one sentence with the remedy. */
export class ReaderError extends Error {
  override readonly name = 'ReaderError';
  readonly code: 'NO_REPOSITORY' | 'BAD_REVISION' | 'BAD_PATH' | 'BAD_PATTERN' | 'TOO_LARGE' | 'GIT_FAILED';
  constructor(code: ReaderError['code'], message: string) {
    super(message);
    this.code = code;
  }
}
