import { execFile } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { script } from '@dsh-gangway/agy-sim';
import { scratchDir, scratchEnv, workspaceRoot, writeFiles } from '@dsh-gangway/test-kit';
import { openCopy, pruneCopies } from '@dsh-gangway/working-copy';
import { makeDependencies, makeRepository, pick, prose } from '../support/inputs.ts';
import { amount, expectText, medians, ratio, SUCCESS, type Suite, timed } from '../support/measure.ts';
import { binOf, simulated, startMcp } from '../support/peers.ts';

interface Project {
  readonly title: string;
  readonly root: string;
  readonly env: NodeJS.ProcessEnv;
  readonly install: string;
  /** Tracked files, for runs to edit. */
  readonly files: readonly string[];
}

const shell = (command: string, cwd: string, env: NodeJS.ProcessEnv) =>
  promisify(execFile)('sh', ['-ec', command], { cwd, env });

export const parallel: Suite = async function* () {
  const project = await makeNpmProject();
  yield* fourParts(project);
  yield* againstOtherWays(project);
  yield* againstOtherWays({
    title: "Gangway's checkout",
    root: workspaceRoot,
    env: process.env,
    install: 'pnpm install --frozen-lockfile --offline',
    files: ['README.md'],
  });
};

async function makeNpmProject(): Promise<Project> {
  const place = { cwd: scratchDir('project'), env: scratchEnv() };
  const install = 'npm ci --offline --no-audit --no-update-notifier';
  const manifest = { name: 'project', dependencies: makeDependencies(12_000) };
  writeFiles(place.cwd, { 'package.json': JSON.stringify(manifest), '.gitignore': 'node_modules\n' });
  await shell(install.replace('ci', 'install'), place.cwd, place.env);
  const files = makeRepository(place, 300).slice(0, 4);
  return { title: '12,000 entries of dependencies', root: place.cwd, env: place.env, install, files };
}

/** The time until it is ready. Every run has a new name and leaves an edit behind, as runs do. */
async function useCopy(home: string, { root, files }: Project): Promise<number> {
  const begun = performance.now();
  const copy = await openCopy({ home, root, name: crypto.randomUUID(), first: ['AGENTS.md', '.agents'] });
  await copy.ready;
  const readyMs = performance.now() - begun;
  writeFiles(copy.path, { [pick(files)]: prose(50) });
  await copy.release();
  return readyMs;
}

/** Each sample has a new server and no copy yet, so it pays for agy's start-up and for first copies. */
async function* fourParts({ root, files }: Project) {
  let bytes = 0;
  const coldCall = (tool: string, args: () => object) => async () => {
    const place = { ...simulated({ startupMs: 4000, turnMs: 6000 }), cwd: root };
    const server = await startMcp([binOf('mcp-server')], place);
    const elapsed = await timed(async () => {
      const text = expectText(await server.call(tool, args()), SUCCESS);
      bytes = Math.max(bytes, Buffer.byteLength(text));
    });
    await server.close();
    await pruneCopies(place.env.GANGWAY_HOME, { maxIdle: 0 });
    return elapsed;
  };
  const edit = (path: string) => script({ write: path, content: prose(50) }, { say: prose(100) });
  const { four, one } = await medians(3, {
    four: coldCall('agy_parallel', () => ({ prompts: files.map(edit) })),
    one: coldCall('agy_run', () => ({ prompt: edit(pick(files)) })),
  });
  yield ratio('Four edits in one `agy_parallel` call', four, ['one cold run', one], 1.15);
  yield amount('Its result', bytes / 1000, 'KB', 1.5);
}

async function* againstOtherWays(project: Project) {
  const { title, root, env, install } = project;
  const inScratch = async (work: (dir: string) => Promise<number>) => {
    const dir = scratchDir();
    const time = await work(dir);
    rmSync(dir, { recursive: true });
    return time;
  };
  const { first, cp } = await medians(3, {
    first: () => inScratch((home) => useCopy(home, project)),
    cp: () => inScratch((dir) => timed(() => shell(`cp -a . "${dir}"`, root, env))),
  });
  yield ratio(`A first copy, ${title}`, first, ['`cp -a`', cp], 1.5);

  // The worktrees belong to a clone, so that the checkout's own repository is not written.
  const [home, clone] = [scratchDir('home'), scratchDir('clone')];
  await shell(`git clone -q . "${clone}"`, root, env);
  const addWorktree = (dir: string) => `git worktree add -q --detach "${dir}" && cd "${dir}" && ${install}`;
  const { reused, worktree } = await medians(3, {
    reused: () => useCopy(home, project),
    worktree: () => inScratch((dir) => timed(() => shell(addWorktree(join(dir, 'tree')), clone, env))),
  });
  await pruneCopies(home, { maxIdle: 0 });
  yield ratio(`A reused copy, ${title}`, reused, ['`git worktree add` and an install', worktree], 0.25);
}
