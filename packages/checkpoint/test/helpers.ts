import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { lstatSync, readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { stampOf, UNSETTLED } from '@dsh-gangway/system';
import { scratchDir, writeFiles } from '@dsh-gangway/test-kit';
import { beforeEach, expect, vi } from 'vitest';
import { compareCheckpoints, restoreFiles, takeCheckpoint } from '../src/index.ts';

export const posix = process.platform !== 'win32';

beforeEach(() => {
  const home = scratchDir('home');
  vi.stubEnv('HOME', home);
  vi.stubEnv('XDG_CONFIG_HOME', join(home, '.config'));
  vi.stubEnv('GIT_CONFIG_NOSYSTEM', '1');
  return () => vi.unstubAllEnvs();
});

/** Waits until a file is old enough for the stat index to vouch for it. */
export const settled = (path) => expect.poll(() => stampOf(lstatSync(path), Date.now())).not.toBe(UNSETTLED);

export function git(cwd, ...args) {
  const settings = ['user.name=Test', 'user.email=test@example.invalid', 'protocol.file.allow=always', 'gc.auto=0'];
  return execFileSync('git', [...settings.flatMap((s) => ['-c', s]), ...args], { cwd, stdio: 'pipe' }).toString();
}

export function commitAll(dir) {
  git(dir, 'init', '-q', '--template=');
  git(dir, 'add', '-A');
  git(dir, 'commit', '-qm', 'Commit', '--allow-empty');
  return dir;
}

export function makeTree(files = {}) {
  return { root: writeFiles(scratchDir('root'), files), storeDir: join(scratchDir('store'), 'checkpoints') };
}

/** Everything under a directory, by its name in Latin-1, read without the code under test. */
export function snapshot(root, { withGit = false } = {}, dir = '', found = {}) {
  const at = (path) => Buffer.concat([Buffer.from(`${root}/`), Buffer.from(path, 'latin1')]);
  for (const name of readdirSync(at(dir), 'latin1')) {
    if (name === '.git' && !withGit) continue;
    const path = dir + name;
    const stats = lstatSync(at(path));
    const mode = stats.mode.toString(8);
    if (stats.isSymbolicLink()) found[`/${path}`] = `-> ${readlinkSync(at(path), 'latin1')}`;
    else if (stats.isFile())
      found[`/${path}`] = `${mode} ${createHash('md5')
        .update(readFileSync(at(path)))
        .digest('hex')}`;
    else found[`/${path}/`] = mode;
    if (stats.isDirectory()) snapshot(root, { withGit }, `${path}/`, found);
  }
  return found;
}

export function summarize({ kind, from, path, ...marks }) {
  const flags = ['ignored', 'generated', 'unrestorable'].filter((flag) => marks[flag]);
  return `${kind} ${from ? `${from} -> ` : ''}${path}${flags.length > 0 ? ` (${flags.join(', ')})` : ''}`;
}

/** Brackets `edit` with two checkpoints, as a delegated run is. */
export async function run(tree, edit, options = {}) {
  const before = await takeCheckpoint(tree, options);
  await edit((path) => join(tree.root, path));
  const after = await takeCheckpoint(tree, { ...options, since: before });
  const changes = await compareCheckpoints(tree, before, after);
  const all = changes
    .filter((change) => !change.unrestorable)
    .flatMap(({ from, path }) => (from ? [from, path] : [path]));
  return {
    before,
    after,
    changes,
    summary: changes.map(summarize),
    ordinary: changes.filter((change) => !change.ignored).map(summarize),
    undo: (paths = all) => restoreFiles(tree, { from: after, to: before, paths }),
    redo: (paths = all) => restoreFiles(tree, { from: before, to: after, paths }),
  };
}
