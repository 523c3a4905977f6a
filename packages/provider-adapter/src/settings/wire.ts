/** What the settings page and the plugin say to each other. The page has the words, so these are facts. */
import type { KnownQuota } from '@dsh-gangway/agy-access';
import type { SignIn } from '@dsh-gangway/agy-names';
import type { AgyUnavailableError } from '@dsh-gangway/agy-runner';
import type { Config, ConfigProblem } from '@dsh-gangway/store';
import type { Key } from './fields.ts';

export interface Replies {
  readonly overview: Overview;
  /** Nothing is saved if there is a problem. */
  readonly save: { readonly problems: FieldProblems };
  readonly verify: Verification;
  readonly signIn: { readonly opened: boolean };
}

export const OPERATIONS: readonly (keyof Replies)[] = ['overview', 'save', 'verify', 'signIn'];

/** What `save` and `verify` take: the text of each changed field, and what it was when the user began to edit it. */
export type Edits = { readonly [K in Key]?: { readonly before: string; readonly after: string } };

export type FieldProblems = { readonly [K in Key]?: FieldProblem };

export type FieldProblem =
  | ConfigProblem
  | { readonly reason: 'unknown-model' | 'bad-variable'; readonly value: string }
  | { readonly reason: 'no-sign-in' | 'incomplete-sign-in' }
  | AgyProblem;

export interface AgyProblem {
  readonly reason: AgyUnavailableError['code'];
  readonly message: string;
}

export interface Verification {
  readonly problems?: FieldProblems;
  /** What agy said when it could not list its models, or could not read the quota. */
  readonly failure?: { readonly kind: string; readonly message: string };
  readonly listed?: {
    readonly count: number;
    /** agy lists its models for any key, and only for an account that is signed in. */
    readonly provesSignIn: boolean;
    readonly isSaved: boolean;
  };
}

/** Reading it starts agy only to ask for its version. */
export interface Overview extends Partial<KnownQuota> {
  readonly configPath: string;
  /** As in force, with each `~` as it was written. */
  readonly config?: Config;
  readonly configProblem?: ConfigProblem;
  /** The keys that config.yaml does not decide, each with the variable that does, or `row`. */
  readonly overridden: { readonly [K in Key]?: string };
  readonly agy?: { readonly path: string; readonly version: string; readonly command: string };
  readonly agyProblem?: AgyProblem;
  /** The chosen one, or else the one that agy would evidently use. */
  readonly signIn?: SignIn;
  /** Those whose variables are missing in DSH's environment. */
  readonly incompleteSignIns: readonly SignIn[];
  readonly models: readonly { readonly id: string; readonly label: string }[];
}
