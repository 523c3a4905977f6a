/** Which files agy's own edit tools wrote. The user or DSH may be editing at the same time. */
import { lstatSync } from 'node:fs';
import { resolve } from 'node:path';
import { editedPath, type StepEvent } from '@dsh-gangway/stream-json';
import { realPathIfAny } from '../arguments.ts';
import type { NamedFiles } from '../history/changes.ts';

/** Each file's real path, and how it looked just after agy's last edit of it. */
export type Edits = Map<string, string>;

export function noteEdit(edits: Edits, cwd: string, step: StepEvent): void {
  const named = step.state === 'DONE' && !step.tool?.error ? editedPath(step) : undefined;
  if (named === undefined) return;
  const path = realPathIfAny(resolve(cwd, named));
  edits.set(path, stampOf(path));
}

export function namedFiles(edits: Edits): NamedFiles {
  return new Map([...edits].map(([path, stamp]) => [path, stampOf(path) === stamp]));
}

function stampOf(path: string): string {
  try {
    const { ino, size, mode, mtimeNs } = lstatSync(path, { bigint: true });
    return `${ino}:${size}:${mode}:${mtimeNs}`;
  } catch {
    return 'missing';
  }
}
