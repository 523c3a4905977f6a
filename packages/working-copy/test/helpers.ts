import { execFileSync, spawnSync } from 'node:child_process';
import { lstatSync, mkdirSync, readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { scratchDir, writeFiles } from '@dsh-gangway/test-kit';
import { beforeEach, expect, onTestFinished, vi } from 'vitest';
import { openCopy } from '../src/index.ts';

export const posix = process.platform !== 'win32';

beforeEach(() => {
  const identity = '[user]\nname = Test\nemail = test@example.invalid\n[protocol "file"]\nallow = always\n';
  const home = writeFiles(scratchDir('home'), { '.gitconfig': `${identity}[init]\ndefaultBranch = main\n` });
  vi.stubEnv('HOME', home);
  vi.stubEnv('XDG_CONFIG_HOME', join(home, '.config'));
  vi.stubEnv('GIT_CONFIG_NOSYSTEM', '1');
  return () => vi.unstubAllEnvs();
});

export function makeProject(files = {}, name = 'shop') {
  const root = join(scratchDir('projects'), name);
  mkdirSync(root);
  return { root: writeFiles(root, files), home: join(scratchDir('home'), 'gangway') };
}

export async function readyCopy(project, options = {}) {
  const copy = await openCopy({ name: 'one', ...project, ...options });
  onTestFinished(() => copy.release());
  await copy.ready;
  return copy;
}

/** A file that has only just been written is copied again whatever it looks like, which would hide a fault. */
export const settle = () => sleep(110);

export const read = (...path) => readFileSync(join(...path), 'utf8');

/** Looking does not rewrite the index. */
export function git(cwd, ...args) {
  return execFileSync('git', ['--no-optional-locks', ...args], { cwd, stdio: 'pipe', encoding: 'utf8' });
}

export const tryGit = (cwd, ...args) => spawnSync('git', args, { cwd, encoding: 'utf8' });

export function commitAll(dir) {
  git(dir, 'init', '-q', '--template=');
  git(dir, 'add', '-A');
  git(dir, 'commit', '-qm', 'Commit', '--allow-empty');
  return dir;
}

/** Everything under a directory, with modes and times, read without the code under test. */
export function snapshot(root, describe = (stats) => stats.mtimeMs, dir = '', found = {}) {
  const at = (path) => Buffer.concat([Buffer.from(`${root}/`), Buffer.from(path, 'latin1')]);
  for (const name of readdirSync(at(dir), 'latin1')) {
    const path = dir + name;
    const stats = lstatSync(at(path));
    const content = stats.isSymbolicLink()
      ? readlinkSync(at(path), 'latin1')
      : stats.isFile() && readFileSync(at(path), 'latin1');
    found[`/${path}`] = [stats.mode.toString(8), describe(stats), content];
    if (stats.isDirectory()) snapshot(root, describe, `${path}/`, found);
  }
  return found;
}

/** What a snapshot of a faithful copy equals. Node sets times only to the microsecond. */
export const sameAs = (root) => snapshot(root, (stats) => expect.closeTo(stats.mtimeMs, 2));

/** Differs after any write at all, even one that only touches a file. */
export const traces = (root) => snapshot(root, (stats) => `${stats.ino} ${stats.ctimeMs}`);

/** In the manner of checkpoints, by the ignore rules. */
export const ignoredIn = (copy) => async (paths) =>
  paths.filter((path) => tryGit(copy.path, 'check-ignore', '-q', path).status === 0);
