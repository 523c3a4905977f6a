/** What the settings page and the plugin say to each other. */
import type { SignInDecision } from '@dsh-gangway/agy-runner';
import type { Quota } from '@dsh-gangway/quota-client';
import type { Config } from '@dsh-gangway/store';

export interface Replies {
  readonly overview: Overview;
  readonly save: Overview;
  readonly verify: { readonly models: number; readonly quotaProblem?: string };
  readonly signIn: { readonly opened: boolean };
}

export const OPERATIONS: readonly (keyof Replies)[] = ['overview', 'save', 'verify', 'signIn'];

/** Reading it starts agy only to ask for its version. */
export interface Overview {
  readonly configPath: string;
  /** As in force. Absent while the file cannot be read. */
  readonly config?: Config;
  /** The keys that config.yaml does not decide, each with the variable that does, or `row`. */
  readonly overridden: { readonly [Key in keyof Config]?: string };
  readonly agy?: { readonly path: string; readonly version: string; readonly command: string };
  readonly signIn?: SignInDecision;
  /** Why agy cannot be used, apart from the sign-in. */
  readonly problem?: string;
  readonly models: readonly { readonly id: string; readonly label: string }[];
  readonly quota?: Quota;
}
