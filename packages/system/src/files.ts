/** File operations that can fail for a moment without saying anything about the file. */
import { type PathLike, renameSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';

const BUSY = ['EPERM', 'EACCES', 'EBUSY'];
const EXHAUSTED = ['EMFILE', 'ENFILE', 'ENOMEM', 'EIO'];
/** They add up to 2.5 s. */
const PAUSES_MS = [5, 10, 25, 50, 100, 160, 250, 400, 500, 1000];

const codeOf = (error: unknown) => (error as NodeJS.ErrnoException).code ?? '';

/** Windows refuses to replace or remove a file while anyone has it open, as a reader or a virus scanner briefly does. */
export function isBusy(error: unknown, platform = process.platform): boolean {
  return platform === 'win32' && BUSY.includes(codeOf(error));
}

export async function retryWhileBusy<T>(action: () => Promise<T>, platform = process.platform): Promise<T> {
  for (const pauseMs of PAUSES_MS) {
    try {
      return await action();
    } catch (error) {
      if (!isBusy(error, platform)) throw error;
      await sleep(pauseMs);
    }
  }
  return action();
}

export type Retry = <T>(action: () => Promise<T>) => Promise<T>;

/** As `retryWhileBusy` for the many files of one job: after one has stayed busy, no other is waited for. */
export function shareRetries(platform = process.platform): Retry {
  let hasGivenUp = false;
  return (action) =>
    (hasGivenUp ? action() : retryWhileBusy(action, platform)).catch((error: unknown) => {
      hasGivenUp ||= isBusy(error, platform);
      throw error;
    });
}

/** As `retryWhileBusy`. The whole process waits. */
export function retryWhileBusySync<T>(action: () => T, platform = process.platform): T {
  for (const pauseMs of PAUSES_MS) {
    try {
      return action();
    } catch (error) {
      if (!isBusy(error, platform)) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pauseMs);
    }
  }
  return action();
}

export function renameFile(from: PathLike, to: PathLike): Promise<void> {
  return retryWhileBusy(() => rename(from, to));
}

export function renameFileSync(from: PathLike, to: PathLike): void {
  retryWhileBusySync(() => renameSync(from, to));
}

/** Undefined for what is gone or closed to us. Running out of handles says nothing about the file, and throws. */
export function ifPresent<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (EXHAUSTED.includes(codeOf(error))) throw error;
    return undefined;
  }
}

export function hasCode(error: unknown, ...codes: string[]): boolean {
  return error instanceof Error && 'code' in error && codes.includes(String(error.code));
}
