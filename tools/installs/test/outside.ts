/** The machine as a user has it, without the Node and the tools that the checkout puts on the PATH. */
import { readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { script as agy, installSim } from '@dsh-gangway/agy-sim';
import { scratchDir, scratchEnv, writeFiles } from '@dsh-gangway/test-kit';
import spawn from 'cross-spawn';

const isOwn = (dir) => !dir.split(/[\\/]/).includes('node_modules');
const MACHINE_PATH = process.env.PATH.split(delimiter).filter(isOwn).join(delimiter);

/** Gives the standard output, or rejects with all that the program printed. */
export function run(command, args, { cwd, env }): Promise<string> {
  const child = spawn(command, args, { cwd, env, stdio: ['ignore', 'pipe', 'pipe'] });
  const printed = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'])
    child[name].setEncoding('utf8').on('data', (text) => (printed[name] += text));
  return new Promise((resolve, reject) => {
    child.on('error', reject).on('close', (code) => {
      if (code === 0) resolve(printed.stdout);
      else reject(new Error(`${command} ${args.join(' ')} exited with ${code}:\n${printed.stdout}${printed.stderr}`));
    });
  });
}

/** For npm and pnpm, which need the developer's registry and caches, but nothing of the scripts that started us. */
export function installerEnv(PATH = MACHINE_PATH) {
  const isFromScript = (name) =>
    /^(path$|node$|node_path$|node_env$|init_cwd$|nx_|npm_(?!config_(registry|cache|userconfig)$))/i.test(name);
  return {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !isFromScript(name))),
    PATH,
    npm_config_prefer_offline: 'true',
    npm_config_audit: 'false',
    npm_config_update_notifier: 'false',
  };
}

export const machineNode = (await run('node', ['--version'], { env: installerEnv() })).trim();

export const EDIT_TASK = agy({ write: 'a.txt', content: 'after\n' }, { say: 'Edited.' });

/** A user with an empty home, a simulated agy and a project that holds a.txt. */
export function createUser(base = { ...scratchEnv(), PATH: MACHINE_PATH }) {
  const sim = installSim({ home: base.HOME });
  const settings = { GANGWAY_AGY_PATH: sim.path, GANGWAY_SIGN_IN: 'enterprise' };
  const cwd = writeFiles(scratchDir('project'), { 'a.txt': 'before\n' });
  return { sim, settings, cwd, env: { ...base, ...settings }, file: () => readFileSync(join(cwd, 'a.txt'), 'utf8') };
}
