import type { Version } from './compare.ts';

/** A change while it is being worked out. Its paths end in `/` for a directory. */
export interface Change {
  readonly path: string;
  readonly kind: 'added' | 'modified' | 'deleted' | 'renamed';
  readonly from?: string;
  readonly before?: Version | undefined;
  readonly after?: Version | undefined;
  readonly unrestorable?: true;
}

/** Each argument tells whether something was there. */
export function kindOf(before: unknown, after: unknown): Change['kind'] {
  if (!before) return 'added';
  return after ? 'modified' : 'deleted';
}
