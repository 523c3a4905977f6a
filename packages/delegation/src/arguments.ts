import { realpathSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { oneLine } from '@dsh-gangway/text';
import type * as z from 'zod/mini';
import { type Arguments, notes, PARAMETERS, type ToolName } from './contract/tools.ts';
import { Refusal } from './refusal.ts';

/** Throws a BAD_ARGS refusal that names the first fault. */
export function parseArguments<Name extends ToolName>(tool: Name, args: unknown): Arguments<Name> {
  // Models fill parameters that they do not need with null.
  const given = Object.fromEntries(
    Object.entries(args ?? {}).filter(([, value]) => value !== null && value !== undefined),
  );
  const { data, error } = PARAMETERS[tool].safeParse(given);
  const issue = error?.issues.find(({ code }) => code === 'unrecognized_keys') ?? error?.issues[0];
  if (!issue) return data as Arguments<Name>;

  const shape: Record<string, z.ZodMiniType> = PARAMETERS[tool].shape;
  if (issue.code === 'unrecognized_keys') {
    const unknown = oneLine(issue.keys[0] ?? '', 40);
    throw new Refusal('BAD_ARGS', `${tool} has no parameter "${unknown}"; use ${Object.keys(shape).join(', ')}.`);
  }
  const key = String(issue.path[0]);
  const value = given[key];
  const blank = typeof value === 'string' && value.trim() === '';
  const found =
    value === undefined ? 'is missing' : blank ? 'is empty' : `cannot be ${oneLine(JSON.stringify(value), 60)}`;
  const field = shape[key];
  throw new Refusal('BAD_ARGS', `The ${key} ${found}; give ${field && notes.get(field)?.expected}.`);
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
