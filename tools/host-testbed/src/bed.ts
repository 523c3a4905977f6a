/** A user with a scratch home, a project in Git and a simulated agy, who has run `gangway setup` for one host. */
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { installSim } from '@dsh-gangway/agy-sim';
import { scratchDir, scratchEnv, workspaceRoot, writeFiles } from '@dsh-gangway/test-kit';
import { claude } from './claude.ts';
import { codex } from './codex.ts';
import { type HostSession, type SessionOptions, startSession } from './session.ts';

export const HOSTS = ['claude', 'codex'] as const;
export type HostName = (typeof HOSTS)[number];

export interface HostBedOptions {
  /** The project's first commit. */
  readonly files?: Record<string, string>;
  /** What is in the home before setup runs. */
  readonly homeFiles?: Record<string, string>;
  /** The address of a DSH. Without it, only the agy tools are registered. */
  readonly dshUrl?: string;
  /** More arguments for `gangway setup`. */
  readonly setup?: readonly string[];
}

export type HostBed = Awaited<ReturnType<typeof createHostBed>>;

const GANGWAY = join(workspaceRoot, 'packages/cli/dist/bin.js');

export async function createHostBed(host: HostName, options: HostBedOptions = {}) {
  const { files = { 'a.txt': 'one\n' }, homeFiles = {}, dshUrl, setup = [] } = options;
  const home = writeFiles(scratchDir('home'), homeFiles);
  const project = writeFiles(scratchDir('项目 one'), files);
  const sim = installSim({ home });
  const env = { ...scratchEnv(home), GANGWAY_AGY_PATH: sim.path };
  const sessions: HostSession[] = [];

  const run = async (program: string, args: readonly string[]) =>
    (await promisify(execFile)(program, args, { env, cwd: project })).stdout;
  const git = (...args: string[]) => run('git', ['-c', 'user.name=test', '-c', 'user.email=test@localhost', ...args]);
  const gangway = (...args: string[]) => run(process.execPath, [GANGWAY, ...args]);

  await git('init', '--initial-branch=main');
  await git('add', '.');
  await git('commit', '--message=Begin');
  const servers = dshUrl ? ['--servers', 'all', '--host', dshUrl] : ['--servers', 'agy'];
  const callers = ['--callers', host, ...(host === 'codex' ? ['--approve-tools'] : [])];
  await gangway('setup', '--yes', '--skip-doctor', '--sign-in', 'enterprise', ...callers, ...servers, ...setup);

  return {
    home,
    project,
    env,
    sim,
    git,
    gangway,
    read: (path: string) => readFileSync(join(project, path), 'utf8'),
    /** A new session in the same home. Codex may write in its workspace, unless `args` name another sandbox. */
    async start({ cwd = project, args }: SessionOptions = {}): Promise<HostSession> {
      const session = await startSession({ claude, codex }[host], env, { cwd, args });
      sessions.push(session);
      return session;
    },
    async close(): Promise<void> {
      await Promise.all(sessions.map((session) => session.kill('SIGTERM')));
    },
  };
}
