export type { FindUncovered } from './changes.ts';
export { CopyError, type CopyWarning, type SizedPath } from './errors.ts';
export type { HeldCopy } from './held.ts';
export { type CopyRequest, openCopy, resumeCopy, type WorkingCopy } from './open.ts';
export { listCopies, pruneCopies, type StoredCopy } from './retention.ts';
export { copyPath } from './slots.ts';
