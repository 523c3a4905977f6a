// Asks Git for the hunks of changed files. Its headers are of no use, since they know only our stored names.
import type { Change } from './change.ts';
import { batchesOf } from './git.ts';
import { toStoredPath } from './paths.ts';
import { startStoreGit, type Tree } from './repository.ts';

export interface Patch {
  /** The hunks, or Git's line about a binary file. One character is one byte. */
  readonly text: string;
  readonly cut: boolean;
}

interface PatchRequest {
  readonly before: string;
  readonly after: string;
  readonly maxBytes: number;
}

const storedNames = ({ path, from = path }: Change) => [toStoredPath(from), toStoredPath(path)];

/** One patch for each of these files, in their order. */
export async function* readPatches(
  tree: Tree,
  request: PatchRequest,
  files: readonly Change[],
): AsyncGenerator<Patch, undefined> {
  const diffTree = (renames: string, some: readonly Change[]) => {
    const names = new Set(some.flatMap(storedNames));
    return readSections(
      tree,
      ['diff-tree', '-r', '--patch', renames, request.before, request.after, '--', ...names],
      request.maxBytes,
    );
  };
  for (const batch of batchesOf(files, (file) => storedNames(file).join())) {
    const sections = await diffTree(batch.some((file) => file.from) ? '--find-renames' : '--no-renames', batch);
    for (const file of batch) {
      const found = sections.get(storedNames(file).join(' b/'));
      // Git may have paired these files in another way than among all, or have been stopped before this one's end.
      if (found && (!found.cut || batch.length === 1)) yield found;
      else
        yield [...(await readSections(tree, alone(request, file), request.maxBytes)).values()][0] ?? {
          text: '',
          cut: true,
        };
    }
  }
}

function alone({ before, after }: PatchRequest, file: Change): string[] {
  if (file.before && file.after) return ['diff', file.before.blob, file.after.blob];
  return ['diff-tree', '-r', '--patch', before, after, '--', toStoredPath(file.path)];
}

/** By their first line, which is `<old name> b/<new name>`. Git is stopped once it has said more than can be used. */
async function readSections(tree: Tree, args: readonly string[], maxBytes: number): Promise<Map<string, Patch>> {
  const git = startStoreGit(tree, args);
  const budget = maxBytes + 4 * args.join().length + 200 * args.length; // Git's headers do not count.
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of git.stdout as AsyncIterable<Buffer>) {
    chunks.push(chunk);
    bytes += chunk.length;
    if (bytes > budget) break;
  }
  const stopped = bytes > budget;
  await (stopped ? git.stop() : git.finished);
  const sections = Buffer.concat(chunks)
    .toString('latin1')
    .split(/(?<=^|\n)diff --git a\//)
    .slice(1);
  return new Map(
    sections.map((section, i) => {
      const start = section.search(/(?<=\n)(@@|Binary files) /);
      const patch = { text: start < 0 ? '' : section.slice(start), cut: stopped && i === sections.length - 1 };
      return [section.slice(0, section.indexOf('\n')), patch];
    }),
  );
}
