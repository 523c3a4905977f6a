import { execFile } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { promisify } from 'node:util';
import { scratchDir, scratchEnv, workspaceRoot, writeFiles } from '@dsh-gangway/test-kit';
import { openCopy, pruneCopies } from '@dsh-gangway/working-copy';
import { makeDependencies, makeRepository, pick, prose } from '../support/inputs.ts';
import { amount, medians, ratio, type Suite, timed } from '../support/measure.ts';

interface Project {
  readonly title: string;
  readonly root: string;
  readonly env: NodeJS.ProcessEnv;
  readonly install: string;
  /** A tracked file, for each run to edit. */
  readonly file: string;
}

const shell = (command: string, cwd: string, env: NodeJS.ProcessEnv) =>
  promisify(execFile)('sh', ['-ec', command], { cwd, env });

export const copies: Suite = async function* () {
  const project = await makeNpmProject();
  yield* sideBySide(project);
  yield* againstOtherWays(project);
  yield* againstOtherWays({
    title: "Gangway's checkout",
    root: workspaceRoot,
    env: process.env,
    install: 'pnpm install --frozen-lockfile --offline',
    file: 'README.md',
  });
};

async function makeNpmProject(): Promise<Project> {
  const place = { cwd: scratchDir('project'), env: scratchEnv() };
  const install = 'npm ci --offline --no-audit --no-update-notifier';
  const manifest = { name: 'project', dependencies: makeDependencies(12_000) };
  writeFiles(place.cwd, { 'package.json': JSON.stringify(manifest), '.gitignore': 'node_modules\n' });
  await shell(install.replace('ci', 'install'), place.cwd, place.env);
  const file = pick(makeRepository(place, 300));
  return { title: '12,000 entries of dependencies', root: place.cwd, env: place.env, install, file };
}

/** The time until it is ready. Every run has a new name and leaves an edit behind, as runs do. */
async function useCopy(home: string, { root, file }: Project): Promise<number> {
  const begun = performance.now();
  const copy = await openCopy({ home, root, name: crypto.randomUUID(), first: ['AGENTS.md', '.agents'] });
  await copy.ready;
  const readyMs = performance.now() - begun;
  writeFiles(copy.path, { [file]: prose(50) });
  await copy.release();
  return readyMs;
}

async function* sideBySide(project: Project) {
  const home = scratchDir('home');
  const delay = monitorEventLoopDelay({ resolution: 1 });
  const four = async () => {
    delay.enable();
    const times = await Promise.all([1, 2, 3, 4].map(() => useCopy(home, project)));
    delay.disable();
    return Math.max(...times);
  };
  const { first } = await medians(3, { first: () => pruneCopies(home, { maxIdle: 0 }).then(four) });
  const { reused } = await medians(3, { reused: four });
  await pruneCopies(home, { maxIdle: 0 });
  yield amount(`Four first copies at once, ${project.title}`, first, 'ms', 4000);
  yield amount(`Four reused copies at once, ${project.title}`, reused, 'ms');
  yield amount("The event loop's delay meanwhile, 99th percentile", delay.percentile(99) / 1e6, 'ms', 50);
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
