import type { Backend } from '@dsh-gangway/delegation/contract';

export const PRESET_ID = 'agy-first';

/** Which sessions are told to prefer agy. Every session has the tools. */
export const POLICY_SCOPES = [PRESET_ID, 'always'] as const;
export type PolicyScope = (typeof POLICY_SCOPES)[number];

/** What may follow `/agy`. */
export const COMMAND_NAMES = [
  'status',
  'runs',
  'show',
  'diff',
  'undo',
  'redo',
  'apply',
  'drop',
  'cancel',
  'quota',
  'models',
  'doctor',
] as const;

/** What a plugin hands to the binding. */
export interface Binding {
  /** Called for each use and never during the boot, so the backend can be loaded late. The plugin closes it. */
  readonly backend: () => Promise<Backend>;
  readonly policy: PolicyScope;
  /** The shell that runs a check, where the plugin can tell. */
  readonly shell?: string;
  /** In a dynamic plugin's sandbox, its `harness.defineTool`. */
  readonly defineTool?: (definition: object) => unknown;
}
