import { createPool, type Pool } from '@dsh-gangway/agy-runner';
import { type Config, gangwayHome, loadConfig } from '@dsh-gangway/store';

export interface ServiceOptions {
  /** The user's own environment. In DSH, without what a project's `.env` added. */
  readonly env?: NodeJS.ProcessEnv;
  /** The `config` of a DSH row, without the keys that belong to the plugin itself. */
  readonly row?: object;
  /** The host ends after one run, so a spare would be wasted. */
  readonly oneShot?: boolean;
}

/** What one server or plugin shares between its runs. */
export interface Services {
  readonly env: NodeJS.ProcessEnv;
  readonly home: string;
  readonly oneShot: boolean;
  readonly row: object | undefined;
  /** Only this package touches it; see `processes.ts`. */
  readonly pool: Pool;
  /** Aborted when the host closes. */
  readonly closing: AbortSignal;
  /** Work that no caller waits for, by name, so that it runs once at a time and closing can wait for it. */
  readonly backgroundTasks: Map<string, Promise<unknown>>;
  /** As it is now. Throws ConfigError. */
  config(): Promise<Config>;
  close(): Promise<void>;
}

/** Touches nothing and cannot throw. */
export function createServices({ env: source = process.env, row, oneShot = false }: ServiceOptions = {}): Services {
  // A plain copy, since each read of process.env is a call into the system.
  const env = { ...source };
  const pool = createPool();
  const closing = new AbortController();
  const backgroundTasks = new Map<string, Promise<unknown>>();
  return {
    env,
    home: gangwayHome(env),
    oneShot,
    row,
    pool,
    closing: closing.signal,
    backgroundTasks,
    async config() {
      const config = await loadConfig({ env, row });
      pool.configure({ maxProcesses: config.maxConcurrent, idleMs: config.idleSec * 1000 });
      return config;
    },
    async close() {
      closing.abort();
      await Promise.allSettled([pool.close(), ...backgroundTasks.values()]);
    },
  };
}

/** Joins the background task of this name if it is under way, and otherwise starts it. */
export function inBackground<T>({ backgroundTasks }: Services, name: string, work: () => Promise<T>): Promise<T> {
  const running =
    (backgroundTasks.get(name) as Promise<T> | undefined) ?? work().finally(() => backgroundTasks.delete(name));
  backgroundTasks.set(name, running);
  return running;
}
