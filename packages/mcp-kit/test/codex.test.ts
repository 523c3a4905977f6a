import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { scratchDir } from '@dsh-gangway/test-kit';
import { expect, it, vi } from 'vitest';
import { readCodexMeta, SANDBOX_STATE } from '../src/codex.ts';
import { accessTo, limitsInside } from '../src/sandbox.ts';

const [project, other] = [scratchDir('项目 one'), scratchDir()];
const special = (kind, access) => ({ path: { type: 'special', value: { kind } }, access });
const at = (path, access) => ({ path: { type: 'path', path }, access });
const stateOf = (permissionProfile) => ({
  [SANDBOX_STATE]: { sandboxCwd: pathToFileURL(project).href, permissionProfile },
});
const managed = (...entries) => stateOf({ type: 'managed', file_system: { type: 'restricted', entries } });
const turn = (mode) => ({ 'x-codex-turn-metadata': { sandbox_mode: mode, workspaces: { [other]: {} } } });

it.each([
  ['another host', undefined, 'unknown', 'write'],
  ['read-only', managed(special('root', 'read')), 'read-only', 'read'],
  ['workspace-write', managed(special('root', 'read'), at(project, 'write')), 'workspace-write', 'write'],
  ['no sandbox', stateOf({ type: 'disabled' }), 'full', 'write'],
  ['a sandbox of a kind to come', stateOf({ type: 'new' }), 'read-only', 'read'],
  ['the same, with its mode', { ...stateOf({ type: 'new' }), ...turn('workspace-write') }, 'workspace-write', 'write'],
  ['only the mode read-only', turn('read-only'), 'read-only', 'read'],
  ['only the mode of full access', turn('danger-full-access'), 'full', 'write'],
  ['only a mode to come', turn('new'), 'read-only', 'read'],
])('reads %s', (_name, meta, mode, access) => {
  const { sandbox } = readCodexMeta(meta);
  expect([sandbox.mode, accessTo(sandbox, join(project, 'a.txt'))]).toEqual([mode, access]);
});

it("takes the session's directory, and not its repository, as all that a bare workspace-write may write", () => {
  const { cwd, sandbox } = readCodexMeta(turn('workspace-write'));
  expect(cwd).toBeUndefined();
  expect([process.cwd(), join(process.cwd(), '.git/hooks'), other].map((path) => accessTo(sandbox, path))).toEqual([
    'write',
    'read',
    'read',
  ]);
});

it('gives each path the access of its nearest rule, through links, unless a glob denies it', () => {
  const [temp, link] = [scratchDir(), join(other, 'link')];
  symlinkSync(project, link, 'junction');
  vi.stubEnv('TMPDIR', temp);
  const { cwd, sandbox } = readCodexMeta(
    managed(
      special('minimal', 'read'),
      special('tmpdir', 'write'),
      { path: { type: 'glob_pattern', pattern: `${project.replaceAll('\\', '/')}/**/*.env` }, access: 'deny' },
      at(link, 'write'),
      at(join(link, 'docs'), 'read'),
      at(join(link, 'docs/drafts'), 'write'),
      at(join(project, 'keys'), 'deny'),
    ),
  );
  vi.unstubAllEnvs();
  const expected = {
    [project]: 'write',
    [join(project, 'docs/a.md')]: 'read',
    [join(project, 'docs2')]: 'write',
    [join(project, 'docs/drafts/a.md')]: 'write',
    [join(project, 'keys/a')]: 'none',
    [join(project, 'src/.env')]: 'none',
    [join(temp, 'a')]: 'write',
    [other]: 'none',
  };
  expect(cwd).toBe(project);
  expect(Object.fromEntries(Object.keys(expected).map((path) => [path, accessTo(sandbox, path)]))).toEqual(expected);
  expect(limitsInside(sandbox, project)).toEqual([
    { path: join(project, 'docs'), access: 'read' },
    { path: join(project, 'keys'), access: 'none' },
  ]);
});
