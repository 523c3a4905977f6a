import { join, posix } from 'node:path';
import type { Pace } from '@dsh-gangway/system';
import { type FindUncovered, findUncoveredChanges } from './changes.ts';
import { look } from './entry.ts';
import { environmentForCopy } from './environment.ts';
import { CopyError, type CopyWarning, describeWarning, explain, type Warn } from './errors.ts';
import { type HeldCopy, hold } from './held.ts';
import { layoutOf, pathInTree, relativePath, towardsCopy } from './layout.ts';
import { awaitSlot, type CopyName, readLabel, takeSlot } from './slots.ts';
import type { Translate } from './translate.ts';
import { fillFirst, fillRest, type Update } from './update.ts';

export interface CopyRequest extends CopyName {
  /** Where the agent starts: a real path in the project. By default its root. */
  readonly cwd?: string | undefined;
  /** What the agent reads as it starts, such as `AGENTS.md`. It is looked for in each directory down to `cwd`. */
  readonly first?: readonly string[] | undefined;
  /** Other absolute spellings of the root, such as one through a symlink. */
  readonly aliases?: readonly string[] | undefined;
  /** What to leave out, in the syntax of `.gitignore`. */
  readonly exclude?: readonly string[] | undefined;
  /** Ends the wait for the name, and the filling until `ready`. */
  readonly signal?: AbortSignal | undefined;
}

export interface RefreshOptions {
  /** Keeps what `leftBehind` would name. */
  readonly keepIgnored?: FindUncovered | undefined;
  readonly signal?: AbortSignal | undefined;
}

/** Its asynchronous functions run one after another, after `ready`. */
export interface WorkingCopy extends HeldCopy {
  /** The place of the request's `cwd` in the copy. */
  readonly cwd: string;
  /** Resolves once everything is there. The limits on size reject it with a CopyError. */
  readonly ready: Promise<void>;
  /** Complete once ready. */
  readonly warnings: readonly CopyWarning[];
  readonly toCopy: Translate;
  readonly environment: (env: NodeJS.ProcessEnv) => NodeJS.ProcessEnv;
  /** The outermost paths that the run changed and no checkpoint covers, such as `node_modules` or `../sibling`. */
  readonly leftBehind: (findUncovered: FindUncovered) => Promise<string[]>;
  /** Makes the copy the same as the project is now. The run's work in it is lost. */
  readonly refresh: (options?: RefreshOptions) => Promise<void>;
}

/** Resolves as soon as an agent can start in the copy. */
export async function openCopy(request: CopyRequest): Promise<WorkingCopy> {
  const { home, root, cwd = root, first = [], aliases = [], exclude = [], signal } = request;
  const slot = await takeSlot(request, signal).catch(explain);
  const layout = layoutOf(home, slot.dir, root, aliases);
  const { copy, records, presentBytes, inTurn, save } = await hold(home, layout, slot);
  const cwdInCopy = join(layout.tree, pathInTree(layout, cwd));
  const toCopy = towardsCopy(layout);
  const rules = new Set(first.map((path) => path.split('/')[0] ?? path));
  const warnings = new Map<CopyWarning['code'], Set<string>>();
  const warn: Warn = (code, path) =>
    warnings.set(code, (warnings.get(code) ?? new Set()).add(relativePath(root, path)));
  const updateAt = (pace: Pace): Update => ({
    layout,
    records,
    exclude,
    rules,
    presentBytes: presentBytes(),
    pace,
    warn,
  });

  async function start(pace: Pace): Promise<string[]> {
    const filled = await fillFirst(pathInTree(layout, cwd), first, updateAt(pace)).catch(explain);
    if (look(cwdInCopy)?.isDirectory()) return filled;
    throw new CopyError(
      'COPY_FAILED',
      `${cwd} is not part of the copy; take it out of copyExclude, or start elsewhere.`,
    );
  }

  async function fillAllBut(kept: readonly string[], pace: Pace): Promise<void> {
    const { tree, neighbours } = await fillRest(kept, updateAt(pace)).catch(explain);
    await save({ bytes: tree.bytes, neighbours }, pace).catch(explain);
  }

  const filled = await inTurn(start, signal).catch(async (error: unknown) => {
    await copy.release();
    throw error;
  });
  return {
    ...copy,
    cwd: cwdInCopy,
    ready: inTurn((pace) => fillAllBut(filled, pace), signal),
    get warnings() {
      return [...warnings].map(([code, paths]) => describeWarning(code, [...paths].sort()));
    },
    toCopy,
    environment: (env) => environmentForCopy(env, root, toCopy),
    leftBehind: (findUncovered) =>
      inTurn(async (pace) => {
        const paths = await findUncoveredChanges(layout, records, findUncovered, pace);
        return paths.map((path) => posix.relative(`/${layout.base}`, `/${path}`));
      }),
    refresh: ({ keepIgnored, signal } = {}) =>
      inTurn(async (pace) => {
        await fillAllBut(keepIgnored ? await findUncoveredChanges(layout, records, keepIgnored, pace) : [], pace);
      }, signal),
  };
}

/** Holds the copy of that name as it stands, to save the work of a host that died. Undefined if the copy is gone. */
export async function resumeCopy(request: CopyName & Pick<CopyRequest, 'signal'>): Promise<HeldCopy | undefined> {
  const { home, root, signal } = request;
  const { dir, claim } = await awaitSlot(request, signal);
  const layout = layoutOf(home, dir, root, []);
  const label = readLabel(dir);
  if (label && look(layout.path)?.isDirectory()) return (await hold(home, layout, { dir, claim, label })).copy;
  claim.release();
  return undefined;
}
