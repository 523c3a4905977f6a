/** What is installed, and where each program keeps its files. */
import { existsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { findAgy, userHome } from '@dsh-gangway/agy-runner';
import { type Config, gangwayHome } from '@dsh-gangway/store';
import { findProgram } from '@dsh-gangway/system';
import spawn from 'cross-spawn';

/** A DSH profile, by its home and its name. */
export interface Profile {
  readonly dshHome: string;
  readonly name: string;
}

export interface Machine {
  readonly env: NodeJS.ProcessEnv;
  /** GANGWAY_HOME. */
  readonly home: string;
  readonly config: Config;
  /** The path of each program that was found. */
  readonly programs: Readonly<Record<'agy' | 'dsh' | 'codex' | 'claude', string | undefined>>;
}

const PROGRAM_TIMEOUT_MS = 600_000;
/** A daemon that the program leaves behind can hold its pipes open for good. */
const LAST_OUTPUT_MS = 1000;

export async function inspectMachine(env: NodeJS.ProcessEnv, config: Config, dsh = 'dsh'): Promise<Machine> {
  const agy = await findAgy({ command: config.agyPath, env }).catch(() => undefined);
  const programs = {
    agy: agy?.path,
    dsh: findInstalled(dsh),
    codex: findInstalled('codex'),
    claude: findInstalled('claude'),
  };
  return { env, home: gangwayHome(env), config, programs };
}

/** npm installs these programs on Windows as .cmd files. */
export const findInstalled = (name: string) => findProgram(name, { scripts: true });

/** Through cross-spawn, which can start a .cmd file. */
export function runProgram(
  path: string,
  args: readonly string[],
  env: NodeJS.ProcessEnv,
  timeout = PROGRAM_TIMEOUT_MS,
): Promise<{ ok: boolean; output: string }> {
  return new Promise((done) => {
    // npm's .cmd files call a bare `node`, which cmd.exe would look for in the current directory first.
    const child = spawn(path, args, {
      env: { ...env, NoDefaultCurrentDirectoryInExePath: '1' },
      cwd: tmpdir(),
      stdio: ['ignore', 'pipe', 'pipe'],
      windowsHide: true,
    });
    let output = '';
    let deadline = setTimeout(() => {
      child.kill('SIGKILL');
      end(false, `\nIt gave no answer in ${timeout / 1000} s.`);
    }, timeout);
    function end(ok: boolean, reason = ''): void {
      clearTimeout(deadline);
      for (const stream of [child.stdout, child.stderr]) stream?.destroy();
      done({ ok, output: (output + reason).trim() });
    }
    for (const stream of [child.stdout, child.stderr])
      stream?.setEncoding('utf8').on('data', (text: string) => (output = (output + text).slice(-4000)));
    child.on('error', ({ message }) => end(false, message)).on('close', (code) => end(code === 0));
    child.on('exit', (code) => {
      clearTimeout(deadline);
      deadline = setTimeout(() => end(code === 0), LAST_OUTPUT_MS);
    });
  });
}

export async function versionOf(path: string, env: NodeJS.ProcessEnv): Promise<string | undefined> {
  const { ok, output } = await runProgram(path, ['--version'], env, 30_000);
  return ok ? /\d+\.\d+\.\d+\S*/.exec(output)?.[0] : undefined;
}

export const profileDir = ({ dshHome, name }: Profile) => join(dshHome, 'profiles', name);

/** That of dataelement's DSH Desktop. The other two desktop apps have the profile `desktop` in DSH's usual home. */
export function desktopHome(env: NodeJS.ProcessEnv, platform = process.platform): string {
  const home = userHome(env, platform);
  const appData =
    platform === 'win32'
      ? env.APPDATA || join(home, 'AppData', 'Roaming')
      : platform === 'darwin'
        ? join(home, 'Library', 'Application Support')
        : env.XDG_CONFIG_HOME || join(home, '.config');
  return join(appData, 'dsh-desktop', 'harness');
}

/** The named profiles, or else those in use, or else the one that `dsh web` will make. */
export function findProfiles(env: NodeJS.ProcessEnv, namedHome?: string, names?: readonly string[]): Profile[] {
  const dshHome = resolve(namedHome || env.DSH_HOME || join(userHome(env), '.dsh'));
  if (names) return names.map((name) => ({ dshHome, name }));
  const inUse = [...new Set(namedHome ? [dshHome] : [dshHome, desktopHome(env)])]
    .flatMap((each) => ['web', 'desktop', 'headless'].map((name) => ({ dshHome: each, name })))
    .filter((profile) => existsSync(join(profileDir(profile), 'package.json')));
  return inUse.some(({ name }) => name !== 'headless') ? inUse : [{ dshHome, name: 'web' }, ...inUse];
}
