import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { commitAll, git, makeTree, posix, run, snapshot } from './helpers.ts';

// Names are bytes, written in Latin-1.
const ODD_NAMES = [
  'with space',
  '配额.txt',
  '-rf',
  '*',
  ':(top)x',
  'a\nb',
  '"q"\\',
  '%41',
  '__proto__',
  'git~1',
  '.gitmodules',
];
const LINUX_NAMES = ['\xff\xfe', '\xe9\x85', '.GIT', 'A'];
const NAMES = [
  ...ODD_NAMES.map((name) => Buffer.from(name).toString('latin1')),
  ...(process.platform === 'linux' ? LINUX_NAMES : []),
];

const name = fc.oneof(
  { arbitrary: fc.constantFrom('a', 'b', 'c'), weight: 2 },
  { arbitrary: fc.constantFrom(...NAMES), weight: 1 },
);
const path = fc.array(name, { minLength: 1, maxLength: 3 }).map((names) => names.join('/'));
const content = fc.oneof(fc.constantFrom('', 'one\r\ntwo\r\n', 'one\ntwo', '$Id$\n'), fc.uint8Array({ maxLength: 40 }));
const existing = fc.nat(1000);
const edit = fc.oneof(
  { weight: 4, arbitrary: fc.tuple(fc.constant('write'), path, content) },
  fc.tuple(fc.constant('mkdir'), path),
  fc.tuple(fc.constant('symlink'), path, fc.constantFrom('a', '..', 'missing', '../b')),
  fc.tuple(fc.constant('remove'), existing),
  fc.tuple(fc.constant('move'), existing, path),
  fc.tuple(fc.constant('hardLink'), existing, path),
  fc.tuple(fc.constant('chmod'), existing, fc.constantFrom(0o600, 0o664, 0o755, 0o700, 0o640)),
  fc.tuple(fc.constant('disguise'), existing),
  fc.tuple(fc.constant('attributes'), fc.constantFrom('* text eol=crlf', '* text=auto ident', '* binary')),
);
const gitEdit = fc.constantFrom(['commit'], ['deleteGit'], ['nestedInit'], ['unignore'], ['ignoreExisting']);

function editor(root) {
  const at = (path) => Buffer.concat([Buffer.from(`${root}/`), Buffer.from(path, 'latin1')]);
  const stat = (path) => fs.lstatSync(at(path), { throwIfNoEntry: false });
  const remove = (path) => {
    if (!stat(path)?.isDirectory()) return stat(path) && fs.unlinkSync(at(path));
    for (const name of fs.readdirSync(at(path), 'latin1')) remove(`${path}/${name}`);
    fs.rmdirSync(at(path));
  };
  const mkdir = (path) => {
    if (path.includes('/')) mkdir(path.slice(0, path.lastIndexOf('/')));
    if (stat(path)?.isDirectory()) return;
    remove(path);
    fs.mkdirSync(at(path));
  };
  const clear = (path) => {
    mkdir(path);
    remove(path);
    return at(path);
  };
  const entries = () =>
    Object.keys(snapshot(root))
      .map((key) => key.replace(/^\/|\/$/g, ''))
      .filter((path) => !['.env', '.gitignore'].includes(path));
  const pick = (act) => (n, argument) => {
    const all = entries();
    if (all.length > 0) act(all[n % all.length], argument);
  };
  const apart = (a, b) => !`${a}/`.startsWith(`${b}/`) && !`${b}/`.startsWith(`${a}/`);
  return {
    mkdir,
    write: (path, bytes) => fs.writeFileSync(clear(path), bytes),
    symlink: (path, target) => fs.symlinkSync(target, clear(path)),
    remove: pick(remove),
    move: pick((from, to) => apart(from, to) && fs.renameSync(at(from), clear(to))),
    hardLink: pick((from, to) => apart(from, to) && stat(from).isFile() && fs.linkSync(at(from), clear(to))),
    chmod: pick(
      (path, mode) => stat(path).isSymbolicLink() || fs.chmodSync(at(path), stat(path).isFile() ? mode : mode | 0o700),
    ),
    disguise: pick((path) => {
      const stats = stat(path);
      if (!stats.isFile()) return;
      fs.writeFileSync(
        at(path),
        fs.readFileSync(at(path)).map((byte) => byte ^ 1),
      );
      fs.utimesSync(at(path), stats.atimeMs / 1000, stats.mtimeMs / 1000);
    }),
    attributes: (rule) => fs.writeFileSync(clear('.gitattributes'), rule),
    commit() {
      try {
        commitAll(root);
      } catch {
        // Git refuses some of these names, and a nested repository without commits.
      }
    },
    deleteGit: () => remove('.git'),
    nestedInit: () => stat('a')?.isDirectory() && git(join(root, 'a'), 'init', '-q', '--template='),
    unignore: () => remove('.gitignore'),
    ignoreExisting: () => fs.appendFileSync(at('.gitignore'), '\ntracked*\n'),
  };
}

it.skipIf(!posix)(
  'undoes and redoes random edits of random dirty trees byte for byte, and leaves Git alone',
  async () => {
    const scenario = fc.record({
      kind: fc.constantFrom('plain', 'no commits', 'dirty'),
      committed: fc.array(edit, { maxLength: 12, size: 'max' }),
      dirty: fc.array(edit, { maxLength: 8, size: 'max' }),
      edits: fc.array(edit, { minLength: 1, maxLength: 12, size: 'max' }),
      ageMs: fc.constantFrom(0, 0, 110), // Only a file that has been still for a while is taken from the index.
      gitEdits: fc.array(gitEdit, { maxLength: 2 }),
    });
    const property = fc.asyncProperty(scenario, async ({ kind, committed, dirty, edits, gitEdits, ageMs }) => {
      const tree = makeTree({ '.gitignore': '/.env\n', '.env': 'secret', 'tracked.txt': 'one\n' });
      const act = editor(tree.root);
      const apply = (steps) => steps.forEach(([action, ...args]) => act[action](...args));
      apply(committed);
      if (kind === 'no commits') git(tree.root, 'init', '-q', '--template=');
      if (kind === 'dirty') {
        act.commit();
        act.write('stashed', 'x');
        execFileSync(
          'sh',
          ['-c', 'git add stashed; git -c user.name=T -c user.email=t@example.invalid stash -q || :'],
          { cwd: tree.root, stdio: 'ignore' },
        );
      }
      apply(dirty);
      await setTimeout(ageMs);
      const everything = () => snapshot(tree.root, { withGit: true });
      const gitState = () => Object.entries(everything()).filter(([path]) => path.startsWith('/.git/'));
      const earlier = snapshot(tree.root);
      const untouched = everything();
      let later;
      let gitAfterRun;
      const { undo, redo } = await run(tree, async () => {
        expect(everything()).toEqual(untouched);
        apply([...edits, ...gitEdits]);
        await setTimeout(ageMs);
        later = snapshot(tree.root);
        gitAfterRun = gitState();
      });
      // A repository that the run made is not ours to delete, so the directory around it has to stay.
      const strandedRepository = fs.existsSync(join(tree.root, 'a/.git/HEAD')) && !('/a/' in earlier);

      const { conflicts } = await undo();
      if (strandedRepository && '/a' in earlier) {
        expect(conflicts).toEqual(['a']);
        expect(snapshot(tree.root)).toEqual(later);
        return;
      }
      expect(conflicts).toEqual([]);
      expect(snapshot(tree.root)).toEqual(strandedRepository ? { ...earlier, '/a/': later['/a/'] } : earlier);
      expect((await redo()).conflicts).toEqual([]);
      expect(snapshot(tree.root)).toEqual(later);
      expect(gitState()).toEqual(gitAfterRun);
    });
    const seed = Number(process.env.GANGWAY_TEST_SEED ?? 1);
    await fc.assert(property, { seed, numRuns: Number(process.env.GANGWAY_TEST_RUNS ?? 80), endOnFailure: true });
  },
);
