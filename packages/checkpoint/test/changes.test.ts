import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { dirname } from 'node:path';
import { scratchDir, writeFiles } from '@dsh-gangway/test-kit';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { diffCheckpoints } from '../src/index.ts';
import { makeTree, posix, run, snapshot } from './helpers.ts';

const ORDINARY = ['a', 'b', 'src/a', 'src/c', 'src/deep/d'];
const IGNORED = ['.env', 'src/.env', 'data/a', 'data/deep/e', 'dist/a'];
const PATHS = [...ORDINARY, ...IGNORED, 'new', 'lib/a', 'lib/b', 'data/new'];

const path = fc.constantFrom(...PATHS);
const edit = fc.tuple(fc.constantFrom('move', 'move', 'append', 'append', 'remove'), path, path);
const text = (word, lines) => Array.from({ length: lines }, (_, i) => `${word} ${i}\n`).join('');
const filesOf = (root) => Object.fromEntries(Object.entries(snapshot(root)).filter(([key]) => !key.endsWith('/')));

it.runIf(posix)(
  'names every file that random edits changed and no other, and its diff applies and tells no secret',
  async () => {
    const scenario = fc.record({
      edits: fc.array(edit, { minLength: 1, maxLength: 10, size: 'max' }),
      // Equal and similar files, among which a rename can be paired in several ways.
      lengths: fc.array(fc.constantFrom(0, 10, 10, 11), { minLength: ORDINARY.length, maxLength: ORDINARY.length }),
      ignoredFiles: fc.constantFrom(0, 2, 100),
      unignore: fc.boolean(),
    });
    const property = fc.asyncProperty(scenario, async ({ edits, lengths, ignoredFiles, unignore }) => {
      const tree = makeTree({
        '.gitignore': '.env\ndata\ndist\n',
        ...Object.fromEntries(ORDINARY.map((name, i) => [name, text('code', lengths[i])])),
        ...Object.fromEntries(IGNORED.map((name, i) => [name, text(`secret${i}`, 20 + i)])),
      });
      const [earlier, patched] = [filesOf(tree.root), scratchDir()];
      fs.cpSync(tree.root, patched, { recursive: true });
      const { changes, before, after, undo } = await run(
        tree,
        (at) => {
          if (unignore) writeFiles(at(''), { '.gitignore': '' });
          for (const [action, from, to] of edits.map(([action, ...paths]) => [action, ...paths.map(at)])) {
            for (const each of [from, to]) fs.mkdirSync(dirname(each), { recursive: true });
            if (action === 'append') fs.appendFileSync(from, 'more\n');
            else if (action === 'remove') fs.rmSync(from, { force: true });
            else if (fs.existsSync(from)) fs.renameSync(from, to);
          }
        },
        { limits: { ignoredFiles } },
      );

      const later = filesOf(tree.root);
      const namesOf = (some) =>
        some.flatMap(({ from, path }) => (from ? [from, path] : [path])).filter((name) => !name.endsWith('/'));
      const differing = (a, b) => [...PATHS, '.gitignore'].filter((name) => a[`/${name}`] !== b[`/${name}`]).sort();
      expect(namesOf(changes).sort()).toEqual(differing(earlier, later));

      const diff = String(await diffCheckpoints(tree, before, after));
      expect(diff).not.toContain('secret');
      if (diff !== '' && !diff.includes('is not shown')) {
        execFileSync('git', ['apply'], { cwd: patched, input: diff, stdio: 'pipe' });
        const unshown = changes.filter((change) => change.ignored || change.unrestorable);
        expect(differing(filesOf(patched), later)).toEqual(namesOf(unshown).sort());
      }

      await undo();
      expect(differing(earlier, filesOf(tree.root))).toEqual(
        namesOf(changes.filter((change) => change.unrestorable)).sort(),
      );
    });
    const seed = Number(process.env.GANGWAY_TEST_SEED ?? 1);
    await fc.assert(property, { seed, numRuns: Number(process.env.GANGWAY_TEST_RUNS ?? 25) });
  },
);
