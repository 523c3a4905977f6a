import { execFileSync } from 'node:child_process';
import { scratchEnv, writeFiles } from '@dsh-gangway/test-kit';
import { expect, it } from 'vitest';
import { addBundlerChangesets } from '../src/bundlers.ts';
import { readPacked } from '../src/release.ts';
import { verify } from '../src/verify.ts';
import { createWorkspace, FOLDERS } from './workspace.ts';

function versionFaults({ root, dirOf }) {
  const packages = FOLDERS.map((folder) => readPacked(dirOf(folder), dirOf(folder)));
  return verify({ root, packages }, ['changelog', 'bundled-versions']);
}

async function release(workspace) {
  expect(await workspace.changesetVersion()).toMatchObject({ code: 0 });
  workspace.build();
}

it('releases each package that bundles a released library, and no other', async () => {
  const workspace = createWorkspace();
  workspace.change('stream-json', 'minor');
  await addBundlerChangesets(workspace.root);
  await release(workspace);

  expect(workspace.versions()).toEqual({
    'stream-json': '0.2.0',
    'mcp-server': '0.1.1',
    cli: '0.1.1',
    checkpoint: '0.1.0',
  });
  expect(workspace.changelog('cli')).toContain(
    'Bundles `@dsh-gangway/mcp-server@0.1.1`, `@dsh-gangway/stream-json@0.2.0`.',
  );
  expect(await versionFaults(workspace)).toEqual([]);

  workspace.change('cli', 'minor');
  await addBundlerChangesets(workspace.root);
  await release(workspace);
  expect(workspace.versions()).toEqual({
    'stream-json': '0.2.0',
    'mcp-server': '0.1.1',
    cli: '0.2.0',
    checkpoint: '0.1.0',
  });
  expect(await versionFaults(workspace)).toEqual([]);
});

it('refuses a release of a library alone, until its bundlers have a changeset', async () => {
  const workspace = createWorkspace();
  workspace.change('stream-json', 'patch');
  await release(workspace);

  const problem = 'It bundles @dsh-gangway/stream-json@0.1.1, but has had no release with that version.';
  expect(await versionFaults(workspace)).toMatchObject([
    { where: '@dsh-gangway/mcp-server', problem },
    { where: '@dsh-gangway/cli', problem },
  ]);
  workspace.change('mcp-server', 'patch');
  expect(await addBundlerChangesets(workspace.root)).toEqual(['@dsh-gangway/cli', '@dsh-gangway/mcp-server']);
  expect(await versionFaults(workspace)).toEqual([]);
});

it('releases each package whose private code has changed since its last release', async () => {
  const workspace = createWorkspace();
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@localhost', ...args], {
      cwd: workspace.root,
      env: scratchEnv(),
    });
  const manifest = { name: '@dsh-gangway/store', version: '0.0.0', private: true };
  writeFiles(workspace.dirOf('store'), { 'package.json': JSON.stringify(manifest), 'src/index.ts': '' });
  writeFiles(workspace.dirOf('cli'), { 'dist/client.notices.txt': '=== @dsh-gangway/store@0.0.0 (MIT)\n' });
  for (const args of [
    ['init', '-q'],
    ['add', '.'],
    ['commit', '-qm', 'Release'],
  ])
    git(...args);
  workspace.change('checkpoint', 'patch');
  expect(await addBundlerChangesets(workspace.root)).toEqual([]);

  writeFiles(workspace.dirOf('store'), { 'src/index.ts': '// Fixed.' });
  await addBundlerChangesets(workspace.root);
  await release(workspace);
  expect(workspace.versions()).toMatchObject({ cli: '0.1.1', 'mcp-server': '0.1.0' });
  expect(await versionFaults(workspace)).toEqual([]);
});

it('releases nothing when no changeset is pending', async () => {
  expect(await addBundlerChangesets(createWorkspace().root)).toEqual([]);
});
