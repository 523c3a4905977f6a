import { execFileSync } from 'node:child_process';
import { scratchDir, scratchEnv, writeFiles } from '@dsh-gangway/test-kit';
import { TOOLS } from '../src/server/tools.ts';

const env = scratchEnv();

/** A repository with these files, none of them committed yet. */
export function repository(files = {}, dir = scratchDir('project')) {
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', ...args], {
      cwd: dir,
      env,
      encoding: 'utf8',
      stdio: 'pipe',
    });
  writeFiles(dir, files);
  git('init', '-b', 'main');
  function commit(message, more = {}) {
    writeFiles(dir, more);
    git('add', '-A');
    git('commit', '-m', message);
  }
  return { dir, git, commit };
}

/** Calls a tool, and gives its text or the code of its error. */
export const toolsIn =
  (dirs, denied = []) =>
  (name, args = {}) =>
    TOOLS[name].call({ dirs, denied }, name, args).catch((error) => error.code ?? error.message);
