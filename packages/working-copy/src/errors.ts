export interface SizedPath {
  /** Relative to the project's root. */
  readonly path: string;
  readonly bytes: number;
}

type CopyErrorCode = 'COPY_TOO_LARGE' | 'COPY_NO_SPACE' | 'COPY_FAILED';

export class CopyError extends Error {
  override readonly name = 'CopyError';
  readonly code: CopyErrorCode;
  /** What to leave out first, largest first. Empty where size is not the cause. */
  readonly largest: readonly SizedPath[];

  constructor(code: CopyErrorCode, message: string, options: ErrorOptions & { largest?: readonly SizedPath[] } = {}) {
    super(message, options);
    this.code = code;
    this.largest = options.largest ?? [];
  }
}

const WARNINGS = {
  UNREADABLE: 'The copy lacks what could not be read or recreated',
  LINK_LEADS_OUT: 'These links lead out of the copy, so what is written through them changes the real files',
  DEPENDENCY_MISSING: 'The project names these paths outside itself, and they do not resolve from the copy',
  INSIDE_PROJECT: "GANGWAY_HOME is inside the project, so Node finds a module that the copy lacks in the project's own",
};

export interface CopyWarning {
  readonly code: keyof typeof WARNINGS;
  /** Relative to the project's root. */
  readonly paths: readonly string[];
  readonly message: string;
}

/** Notes a reason for a warning, about an absolute path on the project's side. */
export type Warn = (code: CopyWarning['code'], path: string) => void;

export function describeWarning(code: CopyWarning['code'], paths: readonly string[]): CopyWarning {
  const more = paths.length > 3 ? ` and ${paths.length - 3} more` : '';
  return { code, paths, message: `${WARNINGS[code]}: ${paths.slice(0, 3).join(', ')}${more}.` };
}

/** Throws a failure of the file system with its remedy, and any other error as it is. */
export function explain(error: unknown): never {
  if (!(error instanceof Error && 'syscall' in error)) throw error;
  const { code, path, dest } = error as NodeJS.ErrnoException & { dest?: string };
  const remedy = 'close any program that uses it, or set GANGWAY_HOME to another directory';
  throw new CopyError('COPY_FAILED', `Cannot prepare the copy at ${dest ?? path} (${code}); ${remedy}.`, {
    cause: error,
  });
}
