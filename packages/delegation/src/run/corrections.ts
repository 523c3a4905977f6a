/**
 * Corrections for a run under way, from any process. Each is a file, and whoever removes it owns it: the run, as it
 * sends it to agy, or the sender, if the run has ended first. So none is lost, and none is sent twice.
 */
import { randomUUID } from 'node:crypto';
import { existsSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { bestEffort, keepNewest, listStates, readState, stateKind, writeState } from '@dsh-gangway/store';
import { retryWhileBusySync } from '@dsh-gangway/system';
import * as v from 'valibot';

export interface Correction {
  readonly text: string;
  /** Full paths of files to show agy. */
  readonly files: readonly string[];
}

const CORRECTION = stateKind<Correction>(1, v.object({ text: v.string(), files: v.array(v.string()) }));
const POLL_MS = 100;
const DAY_MS = 86_400_000;

const dirOf = (home: string) => join(home, 'history', 'corrections');

/** Oldest first. */
function pathsFor(home: string, runId: string): string[] {
  const names = listStates(dirOf(home)).filter((name) => name.startsWith(`${runId}-`));
  return names.map((name) => join(dirOf(home), `${name}.json`));
}

function takeFile(path: string): boolean {
  try {
    retryWhileBusySync(() => unlinkSync(path));
    return true;
  } catch {
    return false;
  }
}

export function sendCorrection(home: string, runId: string, correction: Correction) {
  const path = join(dirOf(home), `${runId}-${Date.now()}-${randomUUID()}.json`);
  writeState(CORRECTION, path, correction);
  return { isTaken: () => !existsSync(path), withdraw: () => takeFile(path) };
}

export const hasCorrection = (home: string, runId: string) =>
  pathsFor(home, runId).some((path) => readState(CORRECTION, path));

export function takeCorrections(home: string, runId: string): Correction[] {
  return pathsFor(home, runId).flatMap((path) => {
    const correction = readState(CORRECTION, path);
    return correction && takeFile(path) ? [correction] : [];
  });
}

/** Runs `work` with a signal that is aborted by `signal`, and also when a correction arrives. */
export async function untilCorrected<Value>(
  { home, runId, signal }: { home: string; runId: string; signal: AbortSignal },
  work: (signal: AbortSignal) => Promise<Value>,
): Promise<Value> {
  const corrected = new AbortController();
  const timer = setInterval(() => bestEffort(() => hasCorrection(home, runId) && corrected.abort()), POLL_MS);
  return work(AbortSignal.any([signal, corrected.signal])).finally(() => clearInterval(timer));
}

export function withCorrections(message: string, corrections: readonly Correction[]): string {
  if (corrections.length === 0) return message;
  const texts = corrections.map(({ text }) => text);
  return [message, 'The user has since added this, which overrides anything before it:', ...texts]
    .filter(Boolean)
    .join('\n\n');
}

/** Those whose sender and run were both killed. */
export function dropOldCorrections(home: string): void {
  keepNewest(CORRECTION, dirOf(home), { maxAgeMs: 2 * DAY_MS });
}
