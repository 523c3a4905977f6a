import { hasCode } from '@dsh-gangway/system';
import { claimIfIdle, type Label, listSlots, removeSlot } from './slots.ts';

export interface StoredCopy extends Omit<Label, 'neighbours'> {
  readonly idle: boolean;
}

const MAX_UNUSED_MS = 2 * 24 * 3600_000;

/** Most recently used first. It reads one small file for each copy. */
export function listCopies(home: string): StoredCopy[] {
  return listSlots(home).flatMap(({ label, idle }) => (label ? { ...label, idle } : []));
}

/** Removes each project's idle copies beyond `maxIdle`, and those unused for two days. Gives what it removed. */
export async function pruneCopies(home: string, { maxIdle }: { readonly maxIdle: number }): Promise<StoredCopy[]> {
  const keptFor = new Map<string, number>();
  const removed: StoredCopy[] = [];
  for (const { dir, label } of listSlots(home).filter(({ idle }) => idle)) {
    if (label && Math.abs(Date.now() - Date.parse(label.usedAt)) < MAX_UNUSED_MS) {
      const kept = keptFor.get(label.root) ?? 0;
      keptFor.set(label.root, kept + 1);
      if (kept < maxIdle) continue;
    }
    const claim = claimIfIdle(home, dir);
    if (!claim) continue;
    try {
      await removeSlot(home, dir, claim);
      if (label) removed.push({ ...label, idle: true });
    } catch (error) {
      // It was taken over meanwhile, or a program still uses it. What has lost its label is tried again next time.
      if (!hasCode(error, 'ENOENT', 'EBUSY', 'EPERM', 'EACCES', 'ENOTEMPTY')) throw error;
    }
  }
  return removed;
}
