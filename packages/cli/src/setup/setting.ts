import { isDeepStrictEqual } from 'node:util';
import { FORMATS, type FormatName } from '../formats/index.ts';
import { followLinks, readUserFile, requireWritable, type UserFile } from './user-file.ts';

/** One value that setup wants in one file. It is plain data, and goes into the receipt as it is. */
export interface Setting {
  /** Decides what happens when another value stands there; see `file-steps.ts`. */
  readonly kind: 'server' | 'skill' | 'policy' | 'preference';
  /** For a person, such as "the server gangway-agy in Codex". */
  readonly label: string;
  readonly path: string;
  readonly format: FormatName;
  readonly key: readonly string[];
  /** Undefined for an entry that must go. */
  readonly value: unknown;
}

/** `value` goes into the file, in the place of `before`. */
export type Edit = Setting & { readonly before?: unknown };

/** Something that setup will do, once the user has seen all of it. */
interface Step {
  readonly summary: string;
  apply(): void | Promise<void>;
}

/** Someone else's value, in the place of ours. */
export interface Conflict {
  readonly setting: Setting;
  readonly found: unknown;
  readonly flag: '--replace' | '--replace-skill';
}

export interface Plan {
  readonly steps: Step[];
  readonly conflicts: Conflict[];
  /** What needs no step, and why. */
  readonly notes: string[];
}

export const emptyPlan = (): Plan => ({ steps: [], conflicts: [], notes: [] });

export const summaryOf = (place: string, actions: readonly string[]) => [place, ...actions].join('\n    ');

export const isSameSetting = (a: Setting, b: Setting) =>
  a.key.join() === b.key.join() && followLinks(a.path) === followLinks(b.path);

/** It carries Gangway's name, so it is ours whatever it holds now. */
export const isOursByName = ({ kind, value }: Setting) =>
  kind === 'policy' || (kind === 'server' && value !== undefined);

export const modeFor = ({ kind }: Setting) => (kind === 'skill' || kind === 'policy' ? 0o644 : 0o600);

export const readSetting = ({ path, format, key }: Setting, text = readUserFile(path).text) =>
  FORMATS[format].read(text, key, path);

export const holds = (text: string, setting: Setting) => isDeepStrictEqual(readSetting(setting, text), setting.value);

/** By real path, so that a file with two names is still read once and written once. Of two equal keys the first counts. */
export function byFile(settings: readonly Setting[]): Map<string, Setting[]> {
  const files = new Map<string, Setting[]>();
  for (const setting of settings) {
    const path = followLinks(setting.path);
    const others = files.get(path) ?? [];
    if (!others.some((other) => isSameSetting(other, setting))) files.set(path, [...others, setting]);
  }
  return files;
}

export function describeEdits(path: string, edits: readonly Edit[], verb: string): string {
  return summaryOf(
    path,
    edits.map(({ label, value }) => `${value === undefined ? 'remove' : verb} ${label}`),
  );
}

export function editedText(file: UserFile, edits: readonly Edit[]): string {
  requireWritable(file);
  const text = edits.reduce(
    (rest, { format, key, value }) => FORMATS[format].write(rest, key, value, file.path),
    file.text,
  );
  // As with a key that the file has twice, of which its program reads the other.
  const missed = edits.find((edit) => !holds(text, edit));
  if (missed)
    throw new Error(
      `${file.path} sets ${missed.key[0]} in a way that setup cannot edit; write it once, and try again.`,
    );
  return text;
}
