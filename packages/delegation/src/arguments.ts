import { realpathSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { oneLine } from '@dsh-gangway/text';
import type { Parameter } from './contract/parameters.ts';
import { type Arguments, PARAMETERS, type ToolName } from './contract/tools.ts';
import { Refusal } from './refusal.ts';

/** Throws a BAD_ARGS refusal that names the first fault. */
export function parseArguments<Name extends ToolName>(tool: Name, args: unknown): Arguments<Name> {
  // Models fill parameters that they do not need with null.
  const given = Object.fromEntries(
    Object.entries(args ?? {}).filter(([, value]) => value !== null && value !== undefined),
  );
  const parameters: Record<string, Parameter> = PARAMETERS[tool];
  const unknown = Object.keys(given).find((key) => !Object.hasOwn(parameters, key));
  if (unknown !== undefined) {
    throw new Refusal(
      'BAD_ARGS',
      `${tool} has no parameter "${oneLine(unknown, 40)}"; use ${Object.keys(parameters).join(', ')}.`,
    );
  }
  for (const [key, { accepts, expected, required }] of Object.entries(parameters)) {
    const value = given[key];
    if (value === undefined ? required : !accepts(value))
      throw new Refusal('BAD_ARGS', `The ${key} ${faultOf(value)}; give ${expected}.`);
  }
  return given as Arguments<Name>;
}

function faultOf(value: unknown): string {
  if (value === undefined) return 'is missing';
  return typeof value === 'string' && value.trim() === ''
    ? 'is empty'
    : `cannot be ${oneLine(JSON.stringify(value), 60)}`;
}

/** The real path of a directory that a caller named. */
export function realDirectory(path: string, base: string, parameter: string): string {
  const full = resolve(base, path);
  try {
    if (statSync(full).isDirectory()) return realpathSync.native(full);
  } catch {
    // Worded below.
  }
  throw new Refusal('BAD_ARGS', `There is no directory ${JSON.stringify(full)}; set ${parameter} to one that exists.`);
}
