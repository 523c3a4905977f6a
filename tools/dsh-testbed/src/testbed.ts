/** A private DSH home, and the ways to run the real DSH in it. */
import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchDir, scratchEnv } from '@dsh-gangway/test-kit';
import { stringify } from 'yaml';
import { type DshProcess, type Env, type Exit, spawnDsh } from './dsh-process.ts';
import { type Generation, IS_RC8, IS_REHEARSAL } from './installed.ts';
import { type ScriptedModel, startModel } from './model/server.ts';
import type { Model } from './script.ts';
import { startWeb, type Web } from './web.ts';

export type Profile = 'web' | 'headless';

export interface TestbedOptions {
  /** Tarballs to install into each of `profiles`. */
  readonly plugins?: readonly string[];
  readonly profiles?: readonly Profile[];
  /** `later` reshapes rc.8 into what plugins meet on later versions. */
  readonly generation?: Generation;
  /** Lets the gateway double stop jobs, for which rc.8 needs a plugin. */
  readonly stoppableJobs?: boolean;
  readonly model?: Model;
  /** `none` leaves DSH without a key; `user` takes the key and DeepSeek's address from `baseEnv`. */
  readonly deepseek?: 'scripted' | 'none' | 'user';
  /** Added to the environment. An undefined value removes a variable. */
  readonly env?: Env;
  /** Replaces the scratch environment, as with `process.env` for the user's own HOME. DSH_HOME stays private. */
  readonly baseEnv?: Env;
  /** The first contents of DSH's settings.yaml. */
  readonly settings?: Readonly<Record<string, unknown>>;
  /** Holds the homes and the project. A scratch directory unless given. */
  readonly dir?: string;
}

export interface RunOptions {
  readonly cwd?: string;
  readonly env?: Env;
  /** Entries of a patch overlay, such as `{ id: 'agy', config: {} }`. */
  readonly patches?: readonly object[];
}

export interface Testbed {
  readonly dshHome: string;
  /** An empty directory: where DSH starts and where sessions work unless told otherwise. */
  readonly project: string;
  readonly env: Env;
  readonly model: ScriptedModel;
  addPlugins(profile: Profile, ...tarballs: string[]): Promise<void>;
  removePlugins(profile: Profile, ...names: string[]): Promise<void>;
  web(options?: RunOptions & { port?: number }): Promise<Web>;
  headless(task: string, options?: RunOptions): Promise<Exit>;
  /** Ends every DSH that this testbed started, and the model. */
  close(): Promise<void>;
}

const WELCOME_NOTICE_SEEN = { 'ui-onboarding': { welcomeNoticeVersion: '2026-08-13.1' } };
const LATER_DOUBLE = new URL('later/preload.ts', import.meta.url).href;
const KILL_JOB = { insert: [{ id: 'kill-job', name: new URL('gateway/kill-job.ts', import.meta.url).href }] };

export async function createTestbed(options: TestbedOptions = {}): Promise<Testbed> {
  const { dir = scratchDir('dsh'), plugins = [], profiles = ['web'], deepseek = 'scripted' } = options;
  const home = join(dir, 'home');
  const dshHome = join(dir, 'dsh-home');
  const project = join(dir, 'project');
  for (const path of [home, dshHome, project]) mkdirSync(path, { recursive: true });
  const settingsFile = join(dshHome, 'settings.yaml');
  if (!existsSync(settingsFile))
    writeFileSync(settingsFile, stringify({ ...WELCOME_NOTICE_SEEN, ...options.settings }));

  const model = await startModel(options.model);
  const env: Env = {
    ...(options.baseEnv ?? scratchEnv(home)),
    ...(deepseek !== 'user' && {
      DEEPSEEK_API_KEY: deepseek === 'scripted' ? 'scripted' : undefined,
      DEEPSEEK_BASE_URL: model.url,
      DEEPSEEK_SEARCH_BASE_URL: model.url,
    }),
    DSH_HOME: dshHome,
    DSH_TELEMETRY_DISABLED: '1',
    DSH_TELEMETRY_OTLP_URL: model.url,
    ...options.env,
  };
  const started: DshProcess[] = [];

  function start(args: readonly string[], run: RunOptions = {}): DshProcess {
    const needsDouble = IS_REHEARSAL || (IS_RC8 && options.generation === 'later');
    const nodeArgs = needsDouble ? ['--import', LATER_DOUBLE] : [];
    const dsh = spawnDsh(nodeArgs, args, run.cwd ?? project, { ...env, ...run.env });
    started.push(dsh);
    return dsh;
  }

  function boot(profile: Profile, args: readonly string[], run: RunOptions): DshProcess {
    const overlay = join(dir, `patch-${randomUUID()}.yml`);
    writeFileSync(
      overlay,
      JSON.stringify([...(IS_RC8 && options.stoppableJobs ? [KILL_JOB] : []), ...(run.patches ?? [])]),
    );
    return start(['--profile', profile, '--patch', overlay, ...args], run);
  }

  async function managePlugins(profile: Profile, args: readonly string[]): Promise<void> {
    const pnpm = {
      npm_config_offline: 'true',
      npm_config_update_notifier: 'false',
      npm_config_store_dir: join(dir, 'store'),
    };
    const dsh = start(['plugin', '--profile', profile, ...args], { env: pnpm });
    if ((await dsh.exited).code !== 0) throw new Error(`dsh plugin ${args.join(' ')} failed:\n${dsh.output()}`);
  }

  const testbed: Testbed = {
    dshHome,
    project,
    env,
    model,
    addPlugins: (profile, ...tarballs) => managePlugins(profile, ['add', ...tarballs]),
    removePlugins: (profile, ...names) => managePlugins(profile, ['remove', ...names]),
    web: (run = {}) =>
      startWeb((port) => boot('web', ['--port', String(port), '--no-open'], run), run.port ?? 0, project),
    headless: (task, run = {}) => boot('headless', [task], run).exited,
    async close() {
      await Promise.all(started.map((dsh) => dsh.end('SIGTERM')));
      await model.close();
    },
  };
  try {
    if (plugins.length > 0) await Promise.all(profiles.map((profile) => testbed.addPlugins(profile, ...plugins)));
  } catch (error) {
    await testbed.close();
    throw error;
  }
  return testbed;
}
