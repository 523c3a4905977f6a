import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { decodePath } from '@dsh-gangway/system';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { planMerge, readGitState, restoreFiles, restoreIndex, takeCheckpoint } from '../src/index.ts';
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
  { arbitrary: fc.constantFrom('a', 'b', 'c'), weight: 4 },
  { arbitrary: fc.constantFrom('.env', 'data'), weight: 1 }, // Ignored.
  { arbitrary: fc.constantFrom(...NAMES), weight: 2 },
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
const gitEdit = fc.constantFrom('stage', 'stage', 'commit', 'deleteGit', 'nestedInit', 'unignore', 'ignoreExisting');
const edits = (maxLength) => fc.array(edit, { maxLength, size: 'max' });
// The run and the user each edit one end of this file, which no random edit touches.
const STORY = Array.from({ length: 12 }, (_, i) => `line ${i} of the story\r\n`).join('');
const STORY_NAMES = ['story', 'tale/story', 'tale/fable'];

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
      .filter((path) => !['.gitignore', 'tale', ...STORY_NAMES].includes(path));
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
    // Git refuses some of these names, and a nested repository without commits.
    commit: () => attempt(() => commitAll(root)),
    stage: () => stat('.git') && attempt(() => git(root, 'add', '-A')),
    story(name, change) {
      const now = STORY_NAMES.find(stat);
      fs.writeFileSync(at(now), change(fs.readFileSync(at(now), 'utf8')));
      if (name.includes('/')) mkdir('tale');
      fs.renameSync(at(now), at(name));
    },
    deleteGit: () => remove('.git'),
    nestedInit: () => stat('a')?.isDirectory() && git(join(root, 'a'), 'init', '-q', '--template='),
    unignore: () => remove('.gitignore'),
    ignoreExisting: () => fs.appendFileSync(at('.gitignore'), '\ntracked*\n'),
  };
}

const entriesOf = (root) => decodePath(execFileSync('git', ['ls-files', '--stage', '-z'], { cwd: root })).split('\0');

function attempt(action) {
  try {
    action();
  } catch {}
}

const scenarios = fc.record({
  kind: fc.constantFrom('plain', 'no commits', 'dirty', 'dirty'),
  committed: edits(12),
  dirty: edits(8),
  byRun: edits(12),
  storyName: fc.constantFrom(...STORY_NAMES),
  gitEdits: fc.array(gitEdit, { maxLength: 2 }),
  userEditsStory: fc.boolean(),
  byUser: edits(3),
  ageMs: fc.constantFrom(0, 0, 110), // Only a file that has been still for a while is taken from the index.
});

async function roundTrip({ kind, committed, dirty, byRun, storyName, gitEdits, userEditsStory, byUser, ageMs }) {
  const tree = makeTree({
    '.gitignore': '.env\ndata\n',
    '.env': 'secret',
    'data/a': 'rows',
    'tracked.txt': 'one\n',
    story: STORY,
  });
  const { root } = tree;
  const act = editor(root);
  const apply = (steps) => steps.forEach(([action, ...args]) => act[action](...args));
  apply(committed);
  if (kind === 'no commits') git(root, 'init', '-q', '--template=');
  if (kind === 'dirty') {
    act.commit();
    act.write('stashed', 'x');
    attempt(() => git(root, 'add', 'stashed') + git(root, 'stash', '-q'));
  }
  apply(dirty);
  await setTimeout(ageMs);
  const everything = () => snapshot(root, { withGit: true });
  const gitFiles = () => Object.entries(everything()).filter(([path]) => /^\/\.git\/(?!index$)/.test(path));
  const index = () => (fs.existsSync(join(root, '.git')) ? entriesOf(root) : []);
  const [earlier, untouched, indexBefore] = [snapshot(root), everything(), index()];

  const gitBefore = await readGitState(tree, await takeCheckpoint(tree));
  const { before, after, changes } = await run(tree, async () => {
    expect(everything()).toEqual(untouched);
    act.story(storyName, (text) => text.replace('line 0', 'the run'));
    apply([...byRun, ...gitEdits.map((action) => [action])]);
    await setTimeout(ageMs);
  });
  const gitAfter = await readGitState(tree, after);
  const paths = changes.flatMap(({ from, path }) => (path.endsWith('.git/') ? [] : [from ?? [], path].flat()));
  const undo = { from: after, to: before, paths };

  if (userEditsStory) {
    act.story(storyName, (text) => `${text}the user`);
    earlier['/story'] = snapshot(makeTree({ story: `${STORY}the user` }).root)['/story'];
  }
  const [later, gitLater, indexLater] = [snapshot(root), gitFiles(), index()];
  const carryOut = async (pair) => expect((await restoreFiles(tree, forward(pair))).conflicts).toEqual([]);
  const plan = await planMerge(tree, [undo]);
  expect(snapshot(root)).toEqual(later);
  // A repository that the run made is not ours to delete, so the directory around it has to stay.
  const strandedRepository = fs.existsSync(join(root, 'a/.git/HEAD')) && !('/a/' in earlier);
  if (strandedRepository && '/a' in earlier) {
    expect(plan.conflicts).toMatchObject([{ path: 'a' }]);
    return;
  }
  expect(plan.conflicts).toEqual([]);

  await carryOut(plan.whole);
  expect(snapshot(root)).toEqual(strandedRepository ? { ...earlier, '/a/': later['/a/'] } : earlier);
  const { restored } = await restoreIndex(tree, { from: gitAfter, to: gitBefore, paths });
  if (gitEdits.includes('stage') && gitEdits.every((action) => action === 'stage')) {
    // The run also staged the user's own changes, which are not being undone.
    const ofPaths = (wanted) => (entry) => new Set(paths).has(entry.slice(entry.indexOf('\t') + 1)) === wanted;
    expect(index().filter(ofPaths(true))).toEqual(indexBefore.filter(ofPaths(true)));
    expect(index().filter(ofPaths(false))).toEqual(indexLater.filter(ofPaths(false)));
  }

  const redo = await planMerge(tree, [backward(plan.whole)]);
  await carryOut(redo.whole);
  await restoreIndex(tree, { from: gitBefore, to: gitAfter, paths: restored });
  expect([snapshot(root), gitFiles(), index()]).toEqual([later, gitLater, indexLater]);

  // Whatever the user does next, an undo either is refused, or loses none of it.
  apply(byUser);
  const latest = snapshot(root);
  const again = await planMerge(tree, [undo]);
  if (again.ok) {
    await carryOut(again.whole);
    const isUsers = (path) => !(path in earlier) && !(path in later) && !path.endsWith('/');
    expect(snapshot(root)).toMatchObject(Object.fromEntries(Object.entries(latest).filter(([path]) => isUsers(path))));
    await restoreFiles(tree, backward(again.whole));
  }
  expect(snapshot(root)).toEqual(latest);
}

const forward = ({ before, after, paths }) => ({ from: before, to: after, paths });
const backward = ({ before, after, paths }) => ({ from: after, to: before, paths });

it.runIf(posix)('undoes and redoes random edits of random dirty trees byte for byte, around later edits', async () => {
  const seed = Number(process.env.GANGWAY_TEST_SEED ?? 1);
  const numRuns = Number(process.env.GANGWAY_TEST_RUNS ?? 30);
  await fc.assert(fc.asyncProperty(scenarios, roundTrip), { seed, numRuns, endOnFailure: true });
});
