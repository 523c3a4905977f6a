import { setTimeout as sleep } from 'node:timers/promises';

/** Long enough for a very busy machine: it only catches hangs. */
export const PATIENCE_MS = 90_000;

/** Resolves to the first thing that `find` finds. */
export async function until<T>(what: string, find: () => T | undefined | Promise<T | undefined>): Promise<T> {
  const deadline = Date.now() + PATIENCE_MS;
  while (Date.now() < deadline) {
    const found = await find();
    if (found !== undefined) return found;
    await sleep(10);
  }
  throw new Error(`Gave up waiting for ${what}.`);
}
