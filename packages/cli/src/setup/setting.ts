import type { FormatName } from '../formats/index.ts';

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

export const isSameSetting = (a: Setting, b: Setting) => a.path === b.path && a.key.join() === b.key.join();

/** Each file is read once and written once. */
export function byFile<T extends Setting>(settings: readonly T[]): Map<string, T[]> {
  const paths = new Set(settings.map(({ path }) => path));
  return new Map([...paths].map((path) => [path, settings.filter((setting) => setting.path === path)]));
}
