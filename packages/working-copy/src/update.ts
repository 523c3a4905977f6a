/** The passes that bring a copy up to date: one for what the agent reads as it starts, and one for everything. */
import { existsSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isInside, pathKey } from '@dsh-gangway/store';
import { type Pace, readDirectory } from '@dsh-gangway/system';
import ignore from 'ignore';
import { remove } from './disk.ts';
import type { Warn } from './errors.ts';
import { fill } from './fill.ts';
import { objectDirsOf } from './git-dir.ts';
import { hideFromGit } from './git.ts';
import { type Layout, towardsCopy } from './layout.ts';
import { MAX_BYTES, withRoomFor } from './limits.ts';
import { type Plan, planCopy } from './plan.ts';
import { type Records, relocatedIn } from './records.ts';
import { allBut, covers, only, type Scope } from './scope.ts';
import { SLOT_FILES } from './slots.ts';

export interface Update {
  readonly layout: Layout;
  readonly records: Records;
  /** In the syntax of `.gitignore`. */
  readonly exclude: readonly string[];
  /** The agent's instructions and settings: their names wherever they lie, and the paths that links among them lead to. */
  readonly rules: Set<string>;
  /** The size of what the copy holds already. */
  readonly presentBytes: number;
  readonly pace: Pace;
  readonly warn: Warn;
}

/** Fills the given names in each directory down to `cwd`, and what links among them lead to. Gives those paths. */
export async function fillFirst(cwd: string, names: readonly string[], update: Update): Promise<string[]> {
  const dirs = cwd.split('/').map((_, i, segments) => segments.slice(0, i + 1).join('/'));
  const paths = dirs.flatMap((dir) => names.map((name) => `${dir}/${name}`));
  // By these, an agent finds the root of its project.
  const heads = dirs.map((dir) => `${dir}/.git/HEAD`);
  await clearAroundTree(update);
  for (;;) {
    const scope = only([...paths, ...heads]);
    const plan = await planFor(scope, update);
    const linked = plan.linked.filter((path) => !dirs.includes(path) && !covers(scope, path));
    if (linked.length === 0) return carryOut(plan, scope, update).then(() => paths);
    for (const path of linked) update.rules.add(path);
    paths.push(...linked);
  }
}

/** Fills everything but the given paths. */
export async function fillRest(kept: readonly string[], update: Update): Promise<Plan> {
  const { layout, records, warn } = update;
  const plan = await planFor(true, update);
  const scope = allBut(kept);
  const written = await carryOut(plan, scope, update);
  const repositories = plan.repositories.filter((path) => covers(scope, path));
  if (written > 0 && repositories.length > 0) await catchUpWithGit({ ...plan, repositories }, update);

  const relocated = [...relocatedIn(records).keys()];
  for (const workTree of plan.repositories.map((gitDir) => gitDir.slice(0, -'.git'.length))) {
    const inside = relocated.filter((path) => path.startsWith(workTree)).map((path) => path.slice(workTree.length));
    if (inside.length > 0) await hideFromGit(join(layout.tree, workTree), new Set(inside));
  }
  const modules = join(layout.root, 'node_modules');
  if (isInside(layout.root, layout.tree) && existsSync(modules)) warn('INSIDE_PROJECT', modules);
  await awaitClockTick(layout.slotDir);
  return plan;
}

/**
 * The user may have been committing while a repository was copied. It is whole once a pass finds nothing to do, or
 * else once its objects have been copied after everything that names them.
 */
async function catchUpWithGit(plan: Plan, update: Update): Promise<void> {
  const objects = only(plan.repositories.flatMap(objectDirsOf));
  for (const scope of [only(plan.repositories), objects, objects, objects]) {
    const { tree } = await planFor(scope, update);
    if ((await carryOut({ ...plan, tree }, scope, { ...update, presentBytes: Infinity })) === 0) return;
  }
}

function planFor(scope: Scope, { layout, exclude, rules, pace, warn }: Update): Promise<Plan> {
  const patterns = ignore({ ignorecase: false, allowRelativePaths: true }).add(exclude);
  const top = `${layout.base}/`;
  const isExcluded = (path: string) =>
    path.startsWith(top)
      ? patterns.ignores(path.slice(top.length))
      : exclude.includes(`../${path}`) || exclude.includes(`../${path}/`);
  const isRule = (name: string, path: string) => rules.has(name) || rules.has(path);
  return planCopy(scope, {
    layout,
    pace,
    warn,
    maxBytes: MAX_BYTES,
    isRule,
    ...(exclude.length > 0 && { isExcluded }),
  });
}

function carryOut({ tree, neighbours }: Plan, scope: Scope, update: Update): Promise<number> {
  const { layout, records, presentBytes, pace, warn } = update;
  const toCopy = towardsCopy(layout, neighbours);
  const location = pathKey([layout.path, ...neighbours].join('\0')).slice(0, 12);
  return withRoomFor(tree, presentBytes, layout, () =>
    fill(tree, scope, { tree: layout.tree, records, toCopy, location, pace, warn }),
  );
}

/** Removes what a run wrote above its tree, and stops Git from finding a repository that lies around GANGWAY_HOME. */
async function clearAroundTree({ layout, pace }: Update): Promise<void> {
  const { slotDir } = layout;
  const strays = readDirectory(slotDir).filter((name) => !Object.values(SLOT_FILES).includes(name));
  for (const name of strays) await remove(join(slotDir, name), pace);
  const hasRepository = (dir: string): boolean =>
    existsSync(join(dir, '.git')) || (dir !== dirname(dir) && hasRepository(dirname(dir)));
  if (hasRepository(slotDir)) writeFileSync(join(slotDir, '.git'), 'gitdir: none\n');
}

/** File times move in ticks, of up to two seconds. An edit within the tick of the last copied file could go unseen. */
async function awaitClockTick(dir: string): Promise<void> {
  const readClock = () => {
    utimesSync(dir, new Date(), new Date());
    return statSync(dir).ctimeMs;
  };
  const first = readClock();
  for (const until = performance.now() + 2100; readClock() === first && performance.now() < until; ) await sleep(1);
}
