import * as fs from 'node:fs';
import { join } from 'node:path';
import { scratchDir, writeFiles } from '@dsh-gangway/test-kit';
import { describe, expect, it } from 'vitest';
import {
  compareCheckpoints,
  diffCheckpoints,
  findMarkers,
  planMerge,
  pruneCheckpoints,
  restoreFiles,
} from '../src/index.ts';
import { TEMPORARY_DIR } from '../src/repository.ts';
import { makeTree, posix, run, snapshot, summarize } from './helpers.ts';

/** Nine lines, some of them replaced. */
const text = (replaced = {}) => Array.from({ length: 9 }, (_, i) => `${replaced[i + 1] ?? `line ${i + 1}`}\n`).join('');
const read = (tree, path) => fs.readFileSync(join(tree.dir ?? tree.root, path), 'utf8');
const forward = ({ before, after, paths }) => ({ from: before, to: after, paths });
const backward = ({ before, after, paths }) => ({ from: after, to: before, paths });

/** Runs `edit`, which is a function or files to write, and gives the run as a pair. */
async function work(tree, edit) {
  const { before, after, changes } = await run(
    tree,
    typeof edit === 'function' ? edit : (at) => writeFiles(at(''), edit),
  );
  return { before, after, paths: changes.flatMap(({ from, path }) => (from ? [from, path] : path)) };
}

async function merge(tree, steps, options) {
  const untouched = snapshot(tree.dir ?? tree.root);
  const plan = await planMerge(tree, steps, options);
  expect(snapshot(tree.dir ?? tree.root)).toEqual(untouched);
  if (plan.ok) expect((await restoreFiles(tree, forward(plan.whole))).restored).toEqual(plan.whole.paths);
  return plan;
}

describe('a merge', () => {
  it('keeps a later edit at the other end of a file, whatever its encoding and line ends', async () => {
    const forms = {
      crlf: (lines) => lines.replaceAll('\n', '\r\n'),
      unended: (lines) => lines.trimEnd(),
      bom: (lines) => `\ufeff${lines}`,
      latin1: (lines) => Buffer.from(lines, 'latin1'),
      utf16: (lines) => Buffer.from(`\ufeff${lines}`, 'utf16le'),
      utf16be: (lines) => Buffer.from(`\ufeff${lines}`, 'utf16le').swap16(),
    };
    const files = (replaced) =>
      Object.fromEntries(Object.entries(forms).map(([name, form]) => [name, form(text({ 5: 'é', ...replaced }))]));
    const tree = makeTree(files());
    const done = await work(tree, files({ 1: 'agent' }));
    const edited = snapshot(writeFiles(tree.root, files({ 1: 'agent', 9: 'user' })));
    const { whole } = await merge(tree, [backward(done)]);
    expect(snapshot(tree.root)).toEqual(snapshot(makeTree(files({ 9: 'user' })).root));

    await pruneCheckpoints(tree, [whole.before, whole.after]);
    await merge(tree, [backward(whole)]);
    expect(snapshot(tree.root)).toEqual(edited);
  });

  it('answers every conflict with its reason', async () => {
    const tree = makeTree({ fine: '1', overlap: text(), binary: `\0${text()}`, removed: '1', 'blocked/a': '1' });
    const done = await work(tree, (at) => {
      writeFiles(at(''), { fine: '2', overlap: text({ 1: 'agent' }), binary: `\0${text({ 1: 'agent' })}` });
      writeFiles(at(''), { removed: '2', added: '2' });
      fs.rmSync(at('blocked'), { recursive: true });
    });
    fs.rmSync(join(tree.root, 'removed'));
    writeFiles(tree.root, { overlap: text({ 1: 'user' }), binary: `\0${text({ 1: 'agent', 9: 'user' })}` });
    writeFiles(tree.root, { added: '3', blocked: 'a file now' });
    expect(await merge(tree, [backward(done)])).toEqual({
      ok: false,
      conflicts: [
        { step: 0, path: 'added', reason: 'edited-here' },
        { step: 0, path: 'binary', reason: 'not-text' },
        { step: 0, path: 'blocked/a', reason: 'obstructed' },
        { step: 0, path: 'overlap', reason: 'overlap' },
        { step: 0, path: 'removed', reason: 'deleted-here' },
      ],
    });
  });

  it('makes no change of what is already there', async () => {
    const tree = makeTree({ same: '1', edited: text() });
    const done = await work(tree, { same: '2', edited: text({ 1: 'agent' }), added: '2' });
    fs.rmSync(join(writeFiles(tree.root, { same: '1', edited: text({ 9: 'user' }) }), 'added'));
    const { whole } = await merge(tree, [backward(done)]);
    expect(whole).toEqual({ before: whole.before, after: whole.before, paths: [] });
  });

  it.runIf(posix)('merges modes, also those of binary files and directories', async () => {
    const tree = makeTree({ script: text(), 'dir/binary': '\0one' });
    const at = (path) => join(tree.root, path);
    const chmod = (modes) => Object.entries(modes).forEach(([path, mode]) => fs.chmodSync(at(path), mode));
    chmod({ script: 0o644, 'dir/binary': 0o644, dir: 0o750 });
    const done = await work(tree, () => {
      writeFiles(tree.root, { script: text({ 1: 'agent' }) });
      chmod({ 'dir/binary': 0o755, dir: 0o770 });
    });
    writeFiles(tree.root, { 'dir/binary': '\0two' });
    chmod({ script: 0o700, dir: 0o775 });
    await merge(tree, [{ ...backward(done), paths: ['script', 'dir/binary', 'dir/'] }]);
    expect(['script', 'dir/binary', 'dir'].map((path) => fs.statSync(at(path)).mode & 0o777)).toEqual([
      0o700, 0o644, 0o755,
    ]);
    expect([read(tree, 'script'), read(tree, 'dir/binary')]).toEqual([text(), '\0two']);
  });

  it('applies steps in order, and gives for each a pair that holds only its own change', async () => {
    const tree = makeTree({ a: text(), swap: 'file', other: 'untouched' });
    const first = await work(tree, (at) => {
      fs.rmSync(at('swap'));
      writeFiles(at(''), { a: text({ 1: 'first' }), 'swap/inner': text({ 5: 'inner' }) });
    });
    writeFiles(tree.root, { a: text({ 1: 'first', 5: 'user' }) });
    const second = await work(tree, {
      a: text({ 1: 'second', 5: 'user' }),
      'swap/inner': 'second',
      'swap/b': 'second',
    });
    const later = snapshot(tree.root);
    expect((await merge(tree, [backward(first), backward(second)])).conflicts).toMatchObject([
      { step: 0, path: 'a' },
      { step: 0, path: 'swap' },
      { step: 0, path: 'swap/inner' },
    ]);

    const { steps, whole } = await merge(tree, [backward(second), backward(first)]);
    expect(snapshot(tree.root)).toEqual(
      snapshot(makeTree({ a: text({ 5: 'user' }), swap: 'file', other: 'untouched' }).root),
    );
    expect(steps.map(({ paths }) => paths)).toEqual([
      ['a', 'swap/b', 'swap/inner'],
      ['a', 'swap', 'swap/', 'swap/inner'],
    ]);
    expect(await compareCheckpoints(tree, steps[0].before, steps[0].after)).toMatchObject([
      { path: 'a', kind: 'modified', added: 1, removed: 1 },
      { path: 'swap/b', kind: 'deleted' },
      { path: 'swap/inner', kind: 'modified' },
    ]);
    const diff = await diffCheckpoints(tree, steps[1].before, steps[1].after, { paths: ['a'] });
    expect(diff.toString()).toMatch(/@@\n-first\n\+line 1\n line 2\n line 3\n line 4\n$/);
    await restoreFiles(tree, backward(whole));
    expect(snapshot(tree.root)).toEqual(later);
  });

  it('takes a later edit along with a rename, and back again', async () => {
    const tree = makeTree({ edited: text(), binary: '\0one' });
    const done = await work(tree, (at) => {
      for (const path of ['edited', 'binary']) fs.rmSync(at(path));
      writeFiles(at('moved'), { edited: text({ 1: 'agent' }), binary: '\0one' });
    });
    const mine = { 'moved/edited': text({ 1: 'agent', 9: 'user' }), 'moved/binary': '\0two' };
    const later = snapshot(writeFiles(tree.root, mine));
    const { whole } = await merge(tree, [backward(done)]);
    expect(snapshot(tree.root)).toEqual(snapshot(makeTree({ edited: text({ 9: 'user' }), binary: '\0two' }).root));
    await merge(tree, [backward(whole)]);
    expect(snapshot(tree.root)).toEqual(later);

    fs.rmSync(join(writeFiles(tree.root, { binary: 'taken' }), 'moved/edited'));
    expect((await merge(tree, [backward(done)])).conflicts).toEqual([
      { step: 0, path: 'binary', reason: 'obstructed' },
      { step: 0, path: 'edited', reason: 'deleted-here' },
    ]);
  });

  it('merges an ignored file, and keeps its content out of the diff of the pair', async () => {
    const tree = makeTree({
      '.gitignore': '.env\n*.key\n',
      '.env': text({ 5: 'secret' }),
      'a.key': 'secret',
      a: '1\n',
    });
    const done = await work(tree, (at) => {
      writeFiles(at(''), { '.env': text({ 1: 'agent', 5: 'secret' }), a: '2\n' });
      fs.rmSync(at('a.key'));
    });
    writeFiles(tree.root, { '.env': text({ 1: 'agent', 5: 'secret', 9: 'user' }) });
    const { whole } = await merge(tree, [backward(done)]);
    expect([read(tree, '.env'), read(tree, 'a.key')]).toEqual([text({ 5: 'secret', 9: 'user' }), 'secret']);
    expect((await compareCheckpoints(tree, whole.before, whole.after)).map(summarize)).toEqual([
      'modified .env (ignored)',
      'modified a',
      'added a.key (ignored)',
    ]);
    expect((await diffCheckpoints(tree, whole.before, whole.after)).toString()).toBe(
      'diff --git a/a b/a\n--- a/a\n+++ b/a\n@@ -1 +1 @@\n-2\n+1\n',
    );
  });

  it('is not carried out over what the user saved after it was planned', async () => {
    const tree = makeTree({ a: text(), b: '1' });
    const { whole } = await planMerge(tree, [backward(await work(tree, { a: text({ 1: 'agent' }), b: '2' }))]);
    const saved = snapshot(writeFiles(tree.root, { a: text({ 1: 'agent', 9: 'user' }) }));
    expect(await restoreFiles(tree, forward(whole))).toEqual({ conflicts: ['a'], restored: [] });
    expect(snapshot(tree.root)).toEqual(saved);
  });

  it('plans again when the user saves while it plans', async () => {
    const tree = makeTree({ a: text() });
    const done = await work(tree, { a: text({ 1: 'agent' }) });
    writeFiles(tree.root, { a: text({ 1: 'agent', 9: 'user' }) });
    const store = join(tree.storeDir, fs.readdirSync(tree.storeDir)[0], TEMPORARY_DIR);
    const saveOnceMerging = () =>
      fs.readdirSync(store).some((name) => name.startsWith('merge-'))
        ? writeFiles(tree.root, { a: text({ 1: 'agent', 9: 'user again' }) })
        : setImmediate(saveOnceMerging);
    saveOnceMerging();
    await restoreFiles(tree, forward((await planMerge(tree, [backward(done)])).whole));
    expect(read(tree, 'a')).toBe(text({ 9: 'user again' }));
  });

  it.runIf(posix)('reads and writes nothing through a symlink', async () => {
    const tree = makeTree({ 'dir/a': text(), 'dir/deleted': '1', b: text() });
    const outside = writeFiles(scratchDir(), { a: text({ 1: 'agent' }) });
    const done = await work(tree, (at) => {
      writeFiles(at(''), { 'dir/a': text({ 1: 'agent' }), b: text({ 1: 'agent' }) });
      fs.rmSync(at('dir/deleted'));
    });
    for (const [path, target] of Object.entries({ dir: outside, b: join(outside, 'a') })) {
      fs.rmSync(join(tree.root, path), { recursive: true });
      fs.symlinkSync(target, join(tree.root, path));
    }
    const { conflicts } = await merge(tree, [backward(done)]);
    expect(conflicts.map(({ path, reason }) => `${path} ${reason}`)).toEqual([
      'b not-text',
      'dir/a deleted-here',
      'dir/deleted obstructed',
    ]);
  });
});

describe('a merge into a copy, with markers', () => {
  it('marks overlapping text, leaves other conflicts as they are, and finds the markers that stay', async () => {
    const heading = { 7: 'Title', 8: '=======' };
    const project = makeTree({ doc: text(heading), code: text(), binary: '\0one', removed: '1', fine: '1' });
    const theirs = { doc: text({ ...heading, 1: 'agent' }), code: text({ 1: 'agent' }), binary: '\0agent' };
    const done = await work(project, { ...theirs, removed: '2', fine: '2' });
    const ours = { doc: text({ ...heading, 1: 'user' }), code: text({ 1: 'user' }), binary: '\0user', fine: '1' };
    const tree = { ...project, dir: writeFiles(scratchDir('copy'), ours), indexKey: 'copy' };

    const { conflicts } = await merge(tree, [forward(done)], { markers: { current: 'project', incoming: 'work' } });
    expect(conflicts.map(({ path, reason }) => `${path} ${reason}`)).toEqual([
      'binary not-text',
      'code overlap',
      'doc overlap',
      'removed deleted-here',
    ]);
    expect(fs.readdirSync(tree.dir).map((path) => read(tree, path))).toEqual([
      '\0user',
      text({ 1: '<<<<<<< project\nuser\n=======\nagent\n>>>>>>> work' }),
      text({ ...heading, 1: '<<<<<<<< project\nuser\n========\nagent\n>>>>>>>> work' }),
      '2',
    ]);
    expect(await findMarkers(tree, conflicts)).toEqual(['code', 'doc']);

    writeFiles(tree.dir, {
      moved: read(tree, 'code'),
      code: 'user\n  =======\r\nagent\n',
      doc: text(heading),
      fine: '=======',
    });
    expect(await findMarkers(tree, conflicts, ['moved', 'fine', 'absent'])).toEqual(['code', 'moved']);
  });
});
