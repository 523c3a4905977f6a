import { cpSync, existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { call, createTestbed, script } from '@dsh-gangway/dsh-testbed';
import { scratchDir, scratchEnv, workspaceRoot } from '@dsh-gangway/test-kit';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { createUser, EDIT_TASK, installerEnv, machineNode, run } from './outside.ts';
import { expectRunAndUndo, expectTaskOnAgy, expectTaskOnDsh } from './tasks.ts';

/** The working tree as it is now, so that what is not yet committed is tested too. */
async function commitACopy() {
  const listing = ['ls-files', '-z', '--cached', '--others', '--exclude-standard'];
  const paths = (await run('git', listing, { cwd: workspaceRoot, env: installerEnv() })).split('\0');
  const cwd = scratchDir('repository');
  for (const path of paths.filter((each) => each && existsSync(join(workspaceRoot, each))))
    cpSync(join(workspaceRoot, path), join(cwd, path));
  const git = (...args) => run('git', args, { cwd, env: scratchEnv() });
  await git('init');
  await git('add', '.');
  await git('-c', 'user.name=test', '-c', 'user.email=test@example.invalid', 'commit', '-m', 'Copy');
  return `git+${pathToFileURL(cwd).href}`;
}

describe(`the repository, from a Git URL, on the machine's Node ${machineNode}`, () => {
  const prefix = scratchDir('global');
  const [binDir, modules] =
    process.platform === 'win32'
      ? [prefix, join(prefix, 'node_modules')]
      : [join(prefix, 'bin'), join(prefix, 'lib/node_modules')];
  const bin = (name) => join(binDir, name);

  // A global install takes every step of a local one, and has a trap of its own.
  beforeAll(async () => {
    await run('npm', ['install', '--global', '--prefix', prefix, await commitACopy()], {
      cwd: prefix,
      env: installerEnv(),
    });
  }, 900_000);

  it('holds only the builds: no other package, and so no Node of its own', () => {
    const names = readdirSync(join(modules, 'gangway')).filter((name) => !name.startsWith('README'));
    expect(names.sort()).toEqual(['LICENSE', 'package.json', 'packages']);
  });

  it('runs a task and undoes it', () => expectRunAndUndo(bin('gangway')));
  it('serves the agy tools', () => expectTaskOnAgy(bin('gangway-agy-mcp')));
  it('serves the DSH tools', () => expectTaskOnDsh(bin('gangway-dsh-mcp')));

  it('prints the loader of the dynamic plugin', async () => {
    expect(await run(bin('gangway-dsh-loader'), [], createUser())).toContain('cordis_define');
  });

  it('sets a plugin up in DSH from its own build, which then runs a task', async () => {
    const bed = await createTestbed();
    onTestFinished(() => bed.close());
    // DSH needs a later Node than the bins do, and pnpm, so this keeps the checkout's PATH.
    const user = createUser({ ...bed.env, npm_config_offline: 'true' });
    const dsh = join(workspaceRoot, 'tools/dsh-testbed/node_modules/.bin/dsh');
    const choices = ['--plugins', 'preset', '--dsh', dsh, '--dsh-profile', 'headless'];
    await run(bin('gangway'), ['setup', '--yes', '--skip-doctor', ...choices], user);

    const task = script(call('agy_run', { prompt: EDIT_TASK, background: false }));
    const env = { ...user.settings, DSH_PERMISSION_MODE: 'danger-full-access' };
    expect((await bed.headless(task, { cwd: user.cwd, env })).stdout).toContain('Edited.');
    expect(user.file()).toBe('after\n');
  });
});
