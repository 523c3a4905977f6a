import { script } from '@dsh-gangway/agy-sim';
import * as checkpoint from '@dsh-gangway/checkpoint';
import { writeFiles } from '@dsh-gangway/test-kit';
import { describe, expect, it, vi } from 'vitest';
import { person, setUp } from './setup.ts';

vi.mock('@dsh-gangway/checkpoint', { spy: true });

const write = (path) => ({ write: path, content: 'agy\n' });

describe("a run's report of its changes", () => {
  it.each([
    ['cwd', { cwd: 'scratch/app' }, '../../a.txt', 'code'],
    ['addDirs', { addDirs: ['scratch/app'] }, 'a.txt', 'scratch/app/code'],
  ])('covers a directory in %s that the repository around it ignores', async (_, where, outer, inner) => {
    const files = { '.gitignore': 'scratch/\n', 'a.txt': 'one\n', 'scratch/app/code': 'mine\n' };
    const { run, query, read, git } = setUp({ files });
    git('init');
    const prompt = script(write(outer), { run: `node -e "fs.rmSync('${inner}')"` });
    const { runId, changes, warnings } = await run({ prompt, ...where });
    expect([changes.map(({ path }) => path), warnings]).toEqual([[outer, inner], []]);
    expect((await query('agy_changes', { runId })).text).toMatch(/-one\n[^]*-mine\n/);
    await query('agy_undo', { runId, all: true });
    expect([read('a.txt'), read('scratch/app/code')]).toEqual(['one\n', 'mine\n']);
  });

  it('covers the whole of an ignored repository in which one of addDirs lies', async () => {
    const { run, git } = setUp({ files: { '.gitignore': 'lib/\n', 'lib/src/code': '' } });
    for (const dir of ['.', 'lib']) git('init', dir);
    const { changes } = await run({ prompt: script(write('lib/README')), addDirs: ['lib/src'] });
    expect(changes.map(({ path }) => path)).toEqual(['lib/README']);
  });

  it('still reports the commit of a first try that changed no file', async () => {
    const commit = 'git add -A && git -c user.name=t -c user.email=t@example.test commit -qm by-agy';
    const { run, git } = setUp({ sim: { queue: [[{ run: commit }, { fail: 'server' }]] } });
    git('init');
    expect((await run({ prompt: 'task' }, person('retry'))).warnings).toEqual([expect.stringMatching(/^HEAD of/)]);
  });

  it("does not take a file that the user saves during the last checkpoint for agy's", async () => {
    const { run, cwd } = setUp();
    const { takeCheckpoint } = await vi.importActual('@dsh-gangway/checkpoint');
    vi.mocked(checkpoint.takeCheckpoint)
      .mockImplementationOnce(takeCheckpoint)
      .mockImplementationOnce((...args) => writeFiles(cwd, { b: 'by the user' }) && takeCheckpoint(...args));
    expect((await run({ prompt: script(write('b')) })).changes).toMatchObject([{ path: 'b', by: 'unknown' }]);
  });

  it.each(['utf8', 'latin1'])('keeps a diff of %s text under 20 KB for a model', async (encoding) => {
    const { run, query } = setUp({ files: { big: Buffer.from(`${'é'.repeat(70)}\n`.repeat(1000), encoding) } });
    const { text } = await query('agy_changes', { runId: (await run({ prompt: script(write('big')) })).runId });
    expect(text).toContain('The diff is cut here');
    expect(Buffer.byteLength(text)).toBeLessThan(20_000);
  });

  it('leaves a GANGWAY_HOME inside the tree out of it', async () => {
    const { run, env } = setUp();
    const { changes } = await run({ prompt: script(write('b')), cwd: env.HOME });
    expect(changes.filter(({ path }) => path.startsWith('.gangway'))).toEqual([]);
    expect(changes).toContainEqual(expect.objectContaining({ path: 'b' }));
  });
});
