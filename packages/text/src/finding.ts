/** One line of a doctor's report. */
export interface Finding {
  /** The part that was checked. */
  readonly name: string;
  readonly level: 'ok' | 'warning' | 'problem';
  /** What was seen and, unless it is fine, the remedy. */
  readonly message: string;
  /** For programs, where a problem has one, such as `login_required`. */
  readonly code?: string;
}
