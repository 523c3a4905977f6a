/** The little of DSH's objects that our plugins rely on. Each file declares the services that it uses. */

export interface Session {
  readonly id: string;
  readonly header: { readonly cwd?: string; readonly origin?: string; readonly parentSession?: string };
}

export interface Agent {
  readonly id: string;
  readonly session: Session;
  readonly ctx: unknown;
}

export type Dispose = () => unknown;

export interface Context {
  get(service: string): unknown;
  on(event: string, listener: (...args: never[]) => unknown, options?: { prepend: boolean }): Dispose;
  /** Runs `start` now, and what it returns when the plugin is stopped. */
  effect(start: () => Dispose): unknown;
  /** Absent in a dynamic plugin's sandbox, where even reading it is reported as a fault. */
  inject?(services: readonly string[], ready: (ctx: Context) => void): unknown;
}
