import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { writeFiles } from '@dsh-gangway/test-kit';
import { expect, it } from 'vitest';
import { createWorkspace } from './workspace.ts';

it('passes a sound workspace', async () => {
  expect(await createWorkspace().verify()).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('ready to publish'),
  });
});

it('reports every fault in one run, each with its remedy, and fails', async () => {
  const workspace = createWorkspace();
  writeFiles(workspace.dirOf('stream-json'), { 'src/forgotten.js': 'export const a = 1;\n' });
  rmSync(join(workspace.dirOf('cli'), 'CHANGELOG.md'));

  const { code, stdout, stderr } = await workspace.verify();
  expect(stderr).toMatch(/^packages\/stream-json\/src\/forgotten.js \[knip\]\n {2}Not needed .*\n {2}Remove each/m);
  expect(stderr).toMatch(/^@dsh-gangway\/cli \[changelog\]\n {2}It has no changelog entry.\n {2}Give it/m);
  expect([code, stdout]).toEqual([1, expect.stringContaining('2 to mend')]);
});

it('names what is not built, and the command that builds it', async () => {
  const workspace = createWorkspace();
  rmSync(join(workspace.dirOf('cli'), 'dist'), { recursive: true });
  expect(await workspace.verify()).toEqual({
    code: 1,
    stdout: '',
    stderr: 'Not built: cli. Run "pnpm build" first.\n',
  });
});

it('refuses to publish while a changeset is pending', async () => {
  const workspace = createWorkspace();
  workspace.change('stream-json', 'patch');
  expect(await workspace.verify('--publishing')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('release:version'),
  });
});
