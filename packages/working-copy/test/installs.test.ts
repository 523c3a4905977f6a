/** The real package managers, offline. A check in the copy must test the copy's code, and an install must stay there. */
import { execFile, spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { scratchDir, scratchEnv, writeFiles } from '@dsh-gangway/test-kit';
import { describe, expect, it } from 'vitest';
import { makeProject, posix, readyCopy, snapshot } from './helpers.ts';

const OFFLINE = {
  npm_config_offline: 'true',
  npm_config_update_notifier: 'false',
  npm_config_audit: 'false',
  PIP_NO_INDEX: '1',
  PIP_DISABLE_PIP_VERSION_CHECK: '1',
};

const HAS_PIP = 'from importlib.util import find_spec; assert all(map(find_spec, ["pip", "setuptools", "wheel"]))';

const shell = async (command, cwd, env) =>
  (await promisify(execFile)('sh', ['-ec', command], { cwd, env })).stdout.trim();

describe.runIf(posix)('in the copy of', () => {
  it.each([
    ['npm', '*', 'npm install', 'npm uninstall packed'],
    ['pnpm', 'workspace:*', 'pnpm install', 'pnpm remove -w packed'],
  ])('a workspace of %s, the check and the install are its own', async (_, range, install, uninstall) => {
    const tarball = join(
      writeFiles(scratchDir(), { 'package/package.json': '{"name":"packed","version":"1.0.0"}' }),
      'packed.tgz',
    );
    const manifest = (name, rest) => JSON.stringify({ name, version: '1.0.0', ...rest });
    const project = makeProject({
      'package.json': manifest('shop', {
        workspaces: ['packages/*'],
        dependencies: { tool: range, sibling: 'file:../sibling', packed: `file:${tarball}` },
      }),
      'pnpm-workspace.yaml': 'packages: [packages/*]',
      'packages/lib/package.json': manifest('lib'),
      'packages/lib/index.js': 'module.exports = "original"',
      'packages/tool/package.json': manifest('tool', { bin: 'cli.js', dependencies: { lib: range } }),
      'packages/tool/cli.js':
        '#!/usr/bin/env node\nconsole.log(require("lib"), require("sibling"), process.env.NODE_PATH ?? "")',
      '../sibling/package.json': manifest('sibling'),
      '../sibling/index.js': 'module.exports = "sibling"',
    });
    const env = { ...scratchEnv(), ...OFFLINE };
    env.PATH = `${project.root}/node_modules/.bin:${env.PATH}`;
    await shell('tar czf packed.tgz package', dirname(tarball), env);
    await shell(install, project.root, env);
    const before = snapshot(dirname(project.root));

    await (await readyCopy(project, { name: 'earlier' })).release();
    const copy = await readyCopy(project);
    const inCopy = (command) => shell(command, copy.path, copy.environment(env));
    writeFiles(copy.path, { 'packages/lib/index.js': 'module.exports = "edited"' });
    const output = await inCopy('tool');
    expect(output).toMatch(/^edited sibling/);
    expect(output).not.toContain(project.root);

    await inCopy('rm -r node_modules/packed');
    await inCopy(`${install} && for name in packed sibling; do echo >> node_modules/$name/package.json; done`);
    await inCopy(uninstall);
    expect(fs.existsSync(join(copy.path, 'node_modules/packed'))).toBe(false);
    expect(await inCopy('tool')).toMatch(/^edited sibling/);
    expect(snapshot(dirname(project.root))).toEqual(before);
    expect(copy.warnings).toEqual([]);
  });

  it('a virtualenv with editable packages, the check and the install are its own, even under a path with a space', async () => {
    const pyproject = (name, more = '') =>
      `[project]\nname = "${name}"\nversion = "1"\nscripts = { ${name} = "${name}:main" }\n${more}`;
    // setuptools makes a .pth file for the first, and a finder module for the second.
    const { root } = makeProject({
      'shop/pyproject.toml': pyproject('shop'),
      'shop/src/shop.py': 'def main(): print("original")',
      'flat/pyproject.toml': pyproject('flat', '[tool.setuptools]\npy-modules = ["flat"]'),
      'flat/flat.py': 'def main(): print("original")',
    });
    const env = { ...scratchEnv(), ...OFFLINE };
    const python = ['/usr/bin/python3', 'python3'].find((each) => spawnSync(each, ['-c', HAS_PIP]).status === 0);
    expect(python, 'python3 with pip, setuptools and wheel').toBeDefined();
    await shell(`${python} -m venv --without-pip --system-site-packages .venv`, root, env);
    await shell('.venv/bin/python -m pip install -q --no-build-isolation -e shop -e flat && .venv/bin/flat', root, env);
    const before = snapshot(root);

    const copy = await readyCopy({ root, home: join(scratchDir(), 'my home') });
    const edited = 'def main(): print("edited")';
    writeFiles(copy.path, { 'shop/src/shop.py': edited, 'flat/flat.py': edited });
    const activated = copy.environment({ ...env, VIRTUAL_ENV: `${root}/.venv`, PATH: `${root}/.venv/bin:${env.PATH}` });
    expect(await shell('shop; flat', copy.path, activated)).toBe('edited\nedited');
    const prefix = await shell(`. .venv/bin/activate; python -c 'import sys; print(sys.prefix)'`, copy.path, env);
    expect(prefix).toBe(join(copy.path, '.venv'));

    await shell('python -m pip uninstall -qy flat', copy.path, activated);
    expect(fs.existsSync(join(copy.path, '.venv/bin/flat'))).toBe(false);
    expect(snapshot(root)).toEqual(before);
    expect(copy.warnings).toEqual([]);
  });
});
