import { existsSync, lstatSync, readFileSync, symlinkSync, unlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { holdOpen, scratchDir, writeFiles } from '@dsh-gangway/test-kit';
import { describe, expect, it } from 'vitest';
import { makeTree, run } from './helpers.ts';

const MOMENT_MS = 1500;

describe.runIf(process.platform === 'win32')('on Windows', () => {
  it('a file that is locked for a moment is recorded and restored', async () => {
    const tree = makeTree({ a: 'one' });
    const file = join(tree.root, 'a');
    const lock = () => setTimeout(holdOpen(file, 'locked'), MOMENT_MS);
    lock();
    const { summary, undo } = await run(tree, () => {
      writeFileSync(file, 'two');
      lock();
    });
    lock();
    expect([summary, await undo()]).toEqual([['modified a'], { conflicts: [], restored: ['a'] }]);
    expect(readFileSync(file, 'utf8')).toBe('one');
  });

  it('what is saved while a restore waits for the file stays', async () => {
    const tree = makeTree({ a: 'one' });
    const file = join(tree.root, 'a');
    const { undo } = await run(tree, () => writeFileSync(file, 'two'));
    const close = holdOpen(file, 'open');
    const undoing = undo().catch((error) => error);
    await expect.poll(() => existsSync(join(tree.root, '.gangway-restore.tmp')), { interval: 5 }).toBe(true);
    writeFileSync(file, 'my own');
    close();
    expect([await undoing, readFileSync(file, 'utf8')]).toMatchObject([{ code: 'RESTORE_FAILED' }, 'my own']);
  });

  it('a junction is not entered, and is led back to where it went', async ({ skip }) => {
    const tree = makeTree();
    const link = join(tree.root, 'link');
    const leadTo = (text) => symlinkSync(writeFiles(scratchDir(), { a: text }), link, 'junction');
    try {
      leadTo('one');
    } catch (error) {
      skip(error.code === 'ENOTSUP', 'Wine has no junctions');
      throw error;
    }
    const { summary, undo } = await run(tree, () => {
      unlinkSync(link);
      leadTo('two');
    });
    await undo();
    expect(summary).toEqual(['modified link']);
    expect([lstatSync(link).isSymbolicLink(), readFileSync(join(link, 'a'), 'utf8')]).toEqual([true, 'one']);
  });
});
