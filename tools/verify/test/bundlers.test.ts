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
  workspace.change('text', 'minor');
  await addBundlerChangesets(workspace.root);
  await release(workspace);

  expect(workspace.versions()).toEqual({ text: '0.2.0', 'mcp-server': '0.1.1', cli: '0.1.1', checkpoint: '0.1.0' });
  expect(workspace.changelog('cli')).toContain('Bundles `@dsh-gangway/mcp-server@0.1.1`, `@dsh-gangway/text@0.2.0`.');
  expect(await versionFaults(workspace)).toEqual([]);

  workspace.change('cli', 'minor');
  await addBundlerChangesets(workspace.root);
  await release(workspace);
  expect(workspace.versions()).toEqual({ text: '0.2.0', 'mcp-server': '0.1.1', cli: '0.2.0', checkpoint: '0.1.0' });
  expect(await versionFaults(workspace)).toEqual([]);
});

it('refuses a release of a library alone, until its bundlers have a changeset', async () => {
  const workspace = createWorkspace();
  workspace.change('text', 'patch');
  await release(workspace);

  const problem = 'It bundles @dsh-gangway/text@0.1.1, but has had no release with that version.';
  expect(await versionFaults(workspace)).toMatchObject([
    { where: '@dsh-gangway/mcp-server', problem },
    { where: '@dsh-gangway/cli', problem },
  ]);
  workspace.change('mcp-server', 'patch');
  expect(await addBundlerChangesets(workspace.root)).toEqual(['@dsh-gangway/cli', '@dsh-gangway/mcp-server']);
  expect(await versionFaults(workspace)).toEqual([]);
});

it('releases nothing when no changeset is pending', async () => {
  expect(await addBundlerChangesets(createWorkspace().root)).toEqual([]);
});
