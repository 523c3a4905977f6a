import type { StepEvent } from '@dsh-gangway/stream-json';
import type { ProcessIdentity } from '@dsh-gangway/system';
import type { Outcome } from './attempt.ts';

/** Where agy works: the user's own directory, or its twin in a private copy. */
export interface Workplace {
  readonly cwd: string;
  /** Text and an environment as agy needs them, and text as the user should read it. */
  toAgent(text: string): string;
  toUser(text: string): string;
  environment(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv;
  /** Takes the first checkpoint, unless it has. */
  prepare(): Promise<void>;
  /** What agy must be told about the place before it goes on there. It is given once. */
  takeNote(): string | undefined;
  /** Gives the path of an edit that must end the run. */
  onTool(step: StepEvent): string | undefined;
  /** Keeps the place for these processes, should the host die. */
  shareWith(processes: readonly ProcessIdentity[]): void;
  /** The ending for work that could not be applied as it stands, because a conflict is still in it. */
  conflict(): Promise<Outcome | undefined>;
  /** Records what was done since `prepare`, which may then be called again. Gives the run's ending if it cannot. */
  settle(): Promise<Outcome | undefined>;
  release(): Promise<void>;
}
