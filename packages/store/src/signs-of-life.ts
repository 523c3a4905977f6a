/** A process touches the files that it holds. To a reader in another pid namespace, that is all that shows it alive. */
import { statSync, utimesSync } from 'node:fs';
import { ifPresent, SIGN_OF_LIFE_MS } from '@dsh-gangway/system';

/** Until the returned function is called. */
export function giveSignsOfLife(path: string, beforeEach?: () => void): () => void {
  const timer = setInterval(() => {
    try {
      beforeEach?.();
      const now = new Date();
      utimesSync(path, now, now);
    } catch {
      // Not written yet, or busy. The next sign will do.
    }
  }, SIGN_OF_LIFE_MS).unref();
  return () => clearInterval(timer);
}

export function lastSignOfLife(path: string): number | undefined {
  return ifPresent(() => statSync(path).mtimeMs);
}
