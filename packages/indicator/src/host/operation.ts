/** What the panel's operations have in common. */
import { type Backend, type Change, endingOf, Refusal } from '@dsh-gangway/delegation/contract';
import type { Dsh } from '@dsh-gangway/dsh-compat';
import * as v from 'valibot';
import type { Files, Operations, Refused } from '../wire.ts';

export interface Host {
  readonly dsh: Dsh;
  readonly backend: Backend;
  readonly home: string;
}

/** `input` is the page's JSON, unchecked. */
export type Handlers<Name extends keyof Operations> = {
  readonly [Each in Name]: (input: unknown, signal: AbortSignal) => Promise<Operations[Each]['reply']>;
};

const LISTED_FILES = 200;

export const runId = v.pipe(v.string(), v.regex(/^[\w-]+$/));

export function check<Shape extends v.ObjectEntries>(input: unknown, shape: Shape) {
  const { success, output } = v.safeParse(v.object(shape), input);
  if (!success) throw new Error(`The request needs a valid ${Object.keys(shape).join(' and ')}; reload the page.`);
  return output;
}

export function filesOf(changes: readonly Change[]): Files {
  return { listed: changes.slice(0, LISTED_FILES), count: changes.length };
}

export function asRefused(error: unknown): Refused {
  if (error instanceof Refusal) return { failure: endingOf(error).failure };
  throw error;
}
