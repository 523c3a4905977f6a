import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import type { Services } from '@dsh-gangway/agy-access';
import type { Agy, Launch, TurnOptions, TurnOutcome } from '@dsh-gangway/agy-runner';
import type { RunResult } from '@dsh-gangway/delegation/contract';

export type BareLaunch = Omit<Launch, 'agy' | 'env'>;
export type BareTurnOptions = Omit<TurnOptions, 'timeoutMs'> & { readonly conversationId?: string };

export interface Trial {
  readonly services: Services;
  readonly agy: Agy;
  /** agy's. */
  readonly env: NodeJS.ProcessEnv;
  /** Empty, and this trial's own. */
  readonly dir: string;
  /** A whole run, as a tool call makes it. Throws if it does not succeed. */
  run(purpose: string, args: object): Promise<RunResult>;
  /** One turn of agy, with nothing of a run around it. It may fail. */
  turn(purpose: string, launch: BareLaunch, prompt: string, options?: BareTurnOptions): Promise<TurnOutcome>;
  /** `holds` is undefined if the turn did not put the assumption to the test. */
  expect(assumption: string, holds: boolean | undefined, consequence: string): void;
}

/** A word that no model can guess. */
export const randomWord = () => `w${randomBytes(4).toString('hex')}`;

export const fileHolds = (path: string, text: string) => existsSync(path) && readFileSync(path, 'utf8').includes(text);

/** A failure says nothing about an assumption, so it ends the trial. */
export function succeeded(outcome: TurnOutcome): TurnOutcome {
  if (outcome.ok) return outcome;
  throw new Error(outcome.failure.message);
}
