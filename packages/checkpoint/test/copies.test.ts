import { randomBytes } from 'node:crypto';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { scratchDir, writeFiles } from '@dsh-gangway/test-kit';
import { expect, it, vi } from 'vitest';
import { sendContent } from '../src/file-content.ts';
import {
  compareCheckpoints,
  dropStatIndexes,
  listTrees,
  pruneCheckpoints,
  restoreFiles,
  storeSize,
  takeCheckpoint,
} from '../src/index.ts';
import { makeTree, run, settled, snapshot, summarize } from './helpers.ts';

vi.mock('../src/file-content.ts', { spy: true });

function makeProject(files) {
  const home = scratchDir();
  const project = { root: makeTree(files).root, storeDir: join(home, 'checkpoints'), exclude: [home] };
  function copy(indexKey) {
    const dir = join(home, 'copies', indexKey);
    fs.cpSync(project.root, dir, { recursive: true, preserveTimestamps: true });
    return { ...project, dir, indexKey };
  }
  return { project, copy };
}

async function filesRead(tree) {
  vi.mocked(sendContent).mockClear();
  await takeCheckpoint(tree);
  return vi.mocked(sendContent).mock.calls.length;
}

it("keeps a copy's checkpoints in the project's repository, where they outlive it", async () => {
  const { project, copy } = makeProject({
    '.gitignore': '.env\n',
    '.env': 'a',
    large: randomBytes(2 ** 20),
    code: 'old',
  });
  const original = await takeCheckpoint(project);
  const tree = copy('one');
  const { before, after, summary } = await run(tree, () => writeFiles(tree.dir, { code: 'new', '.env': 'b' }));
  fs.rmSync(tree.dir, { recursive: true });
  expect(summary).toEqual(['modified .env (ignored)', 'modified code']);
  expect(
    (await compareCheckpoints(project, original, after)).map(summarize).filter((line) => !line.endsWith('/')),
  ).toEqual(summary);
  await restoreFiles(project, { from: before, to: after, paths: ['code'] });
  expect(fs.readFileSync(join(project.root, 'code'), 'utf8')).toBe('new');
  expect(await listTrees(project.storeDir)).toHaveLength(1);
  expect((await storeSize(project)).bytes).toBeLessThan(1.1 * 2 ** 20);
});

it('reads no file again after a copy was renamed or the store pruned, until its index is dropped', async () => {
  const { project, copy } = makeProject({ 'src/a': '1', 'src/b': '2' });
  const [kept, gone] = [copy('kept'), copy('gone')];
  await settled(join(gone.dir, 'src/b'));
  const checkpoints = await Promise.all([project, kept, gone].map((tree) => takeCheckpoint(tree)));
  const renamed = { ...kept, dir: `${kept.dir}-renamed` };
  fs.renameSync(kept.dir, renamed.dir);
  await pruneCheckpoints(project, checkpoints);
  await dropStatIndexes(project, ['kept']);
  expect([await filesRead(project), await filesRead(renamed), await filesRead(gone)]).toEqual([0, 0, 2]);
});

it('lets copies, a run and its onlookers take checkpoints at once, and one of them be cancelled', async () => {
  const { project, copy } = makeProject({ large: randomBytes(2 ** 20), code: 'old' });
  const trees = [project, copy('a'), copy('b')];
  await Promise.all(
    trees.map(async (tree, i) => {
      const dir = tree.dir ?? tree.root;
      const earlier = snapshot(dir);
      const before = await takeCheckpoint(tree);
      writeFiles(dir, { code: `new ${i}`, large: randomBytes(2 ** 20) });
      const cancelled = [5, 20, 40].map((ms) =>
        takeCheckpoint(tree, { signal: AbortSignal.timeout(ms) }).catch(() => {}),
      );
      const [after, live] = await Promise.all([1, 2].map(() => takeCheckpoint(tree, { since: before })));
      await Promise.all(cancelled);
      expect(live).toBe(after);
      await restoreFiles(tree, { from: after, to: before, paths: ['code', 'large'] });
      expect(snapshot(dir)).toEqual(earlier);
    }),
  );
});
