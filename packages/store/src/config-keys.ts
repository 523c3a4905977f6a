/** Every configuration key, with its default and the words for what it accepts. */
import { delimiter, isAbsolute } from 'node:path';
import { EFFORTS, type Effort, SIGN_INS, type SignIn } from '@dsh-gangway/agy-names';
import * as v from 'valibot';

/** Where a setting stands. Empty for a DSH row, and for a value that is yet to be saved. */
export interface ConfigPlace {
  readonly path?: string;
  readonly line?: number;
  readonly variable?: string;
}

/** What is wrong, for a reader that has words of its own. */
export interface ConfigProblem extends ConfigPlace {
  readonly reason: 'bad-value' | 'unknown-key' | 'syntax' | 'unreadable';
  readonly key?: string;
  /** Of a list, the first item that is wrong. */
  readonly value?: unknown;
  readonly min?: number;
  readonly max?: number;
}

export class ConfigError extends Error {
  override readonly name = 'ConfigError';
  readonly code = 'BAD_CONFIG';
  readonly problem: ConfigProblem;
  constructor(message: string, problem: ConfigProblem, options?: ErrorOptions) {
    super(message, options);
    this.problem = problem;
  }
}

export interface Config {
  readonly signIn?: SignIn;
  readonly agyPath?: string;
  readonly model?: string;
  readonly effort?: Effort;
  readonly fallbackModels: readonly string[];
  readonly timeoutSec: number;
  readonly waitSec: number;
  readonly maxConcurrent: number;
  readonly idleSec: number;
  readonly prewarm: 'off' | 'auto' | 'always';
  readonly quotaReserve: number;
  readonly passEnv: readonly string[];
  readonly sandbox: boolean;
  readonly trustedWorkspaces: readonly string[];
  readonly contextWindow: number;
  /** In bytes. */
  readonly storageLimit: number;
  readonly copyExclude: readonly string[];
}

export const DEFAULTS: Config = {
  fallbackModels: [],
  timeoutSec: 3600,
  waitSec: 50,
  maxConcurrent: 4,
  idleSec: 300,
  prewarm: 'auto',
  quotaReserve: 0.1,
  passEnv: [],
  sandbox: false,
  trustedWorkspaces: [],
  contextWindow: 200_000,
  storageLimit: 2 * 1024 ** 3,
  copyExclude: [],
};

interface Rule<T> {
  readonly schema: v.GenericSchema<unknown, T>;
  readonly expected: string;
  readonly range?: { readonly min: number; readonly max: number };
  readonly fromVariable?: (text: string) => unknown;
}

const oneOf = <const T extends string>(...values: T[]): Rule<T> => ({
  schema: v.picklist(values),
  expected: `one of ${values.join(', ')}`,
});

const between = (min: number, max: number, kind: 'number' | 'whole number' = 'number'): Rule<number> => ({
  schema: v.pipe(
    v.number(),
    v.check((value) => value >= min && value <= max && (kind === 'number' || Number.isInteger(value))),
  ),
  expected: `a ${kind} from ${min} to ${max}`,
  range: { min, max },
  fromVariable: Number,
});

const listOf = (item: v.GenericSchema<string>, expected: string, separator: string): Rule<readonly string[]> => ({
  schema: v.array(item),
  expected: `a list of ${expected}`,
  fromVariable: (text) => text.split(separator).flatMap((part) => part.trim() || []),
});

// A relative path would be found in whichever project is open, and a project never configures Gangway.
const isFullPath = (path: string) => isAbsolute(path) || /^~($|[\\/])/.test(path);
const BOOLEANS: Record<string, boolean> = { true: true, 1: true, false: false, 0: false };

function bytesIn(size: string | number): number {
  const [, amount, unit = ''] = /^([\d.]+)\s*(?:([KMGT])i?B?|B)?$/i.exec(String(size).trim()) ?? [];
  return Number(amount) * 1024 ** ['', 'K', 'M', 'G', 'T'].indexOf(unit.toUpperCase());
}

export const RULES: { readonly [K in keyof Config]-?: Rule<NonNullable<Config[K]>> } = {
  signIn: oneOf(...SIGN_INS),
  agyPath: {
    schema: v.pipe(
      v.string(),
      v.check((path) => isFullPath(path) || /^[^\\/]+$/.test(path)),
    ),
    expected: 'a full path, or the name of a program on PATH',
  },
  model: { schema: v.pipe(v.string(), v.nonEmpty()), expected: 'a name from "gangway models"' },
  effort: oneOf(...EFFORTS),
  fallbackModels: listOf(v.pipe(v.string(), v.nonEmpty()), 'names from "gangway models"', ','),
  timeoutSec: between(10, 86_400),
  waitSec: between(0, 86_400),
  maxConcurrent: between(1, 64, 'whole number'),
  idleSec: between(0, 86_400),
  prewarm: oneOf('off', 'auto', 'always'),
  quotaReserve: between(0, 1),
  passEnv: listOf(v.string(), 'variable names', ','),
  sandbox: { schema: v.boolean(), expected: 'true or false', fromVariable: (text) => BOOLEANS[text.toLowerCase()] },
  trustedWorkspaces: listOf(v.pipe(v.string(), v.check(isFullPath)), 'full paths', delimiter),
  contextWindow: between(8000, 10_000_000, 'whole number'),
  storageLimit: {
    schema: v.pipe(v.union([v.string(), v.number()]), v.transform(bytesIn), v.minValue(1024 ** 2), v.finite()),
    expected: 'a size of 1 MB or more, such as 500 MB or 2 GB',
  },
  copyExclude: listOf(v.pipe(v.string(), v.nonEmpty()), 'patterns as in .gitignore', ','),
};

export const KEYS = Object.keys(RULES) as (keyof Config)[];

export function configVariable(key: keyof Config): string {
  return `GANGWAY_${key.replace(/[A-Z]/g, '_$&').toUpperCase()}`;
}

/** Checks one layer of configuration and drops its empty keys. `placeOf` says where a key stands. */
export function checkLayer(layer: object, placeOf: (key: string) => ConfigPlace | string): Partial<Config> {
  function refuse(problem: ConfigProblem & { key: string }, sentence: string): never {
    const place = placeOf(problem.key);
    if (typeof place === 'string') throw new ConfigError(`${place}: ${sentence}`, problem);
    const where = place.variable ?? `${place.path}, line ${place.line}`;
    throw new ConfigError(`${where}: ${sentence}`, { ...problem, ...place });
  }

  const entries = Object.entries(layer).flatMap(([key, value]) => {
    if (!Object.hasOwn(RULES, key)) {
      refuse({ reason: 'unknown-key', key }, `"${key}" is not a setting; ${remedyForUnknown(key)}.`);
    }
    if (value === null || value === undefined) return [];
    const { schema, expected, range } = RULES[key as keyof Config];
    const { output, issues } = v.safeParse(schema, value);
    if (!issues) return [[key, output]];
    const problem = { reason: 'bad-value', key, value: issues[0].path ? issues[0].input : value, ...range } as const;
    return refuse(problem, `${key} cannot be ${JSON.stringify(value)}; set it to ${expected}.`);
  });
  return Object.fromEntries(entries);
}

function remedyForUnknown(key: string): string {
  const letters = (word: string) => word.toLowerCase().replace(/[^a-z]/g, '');
  const meant = KEYS.find((known) => letters(known).slice(0, 4) === letters(key).slice(0, 4));
  return meant ? `write "${meant}" or remove the line` : `use one of ${KEYS.join(', ')}`;
}
