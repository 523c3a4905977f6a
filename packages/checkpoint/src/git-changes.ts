// What happened in a tree's repositories between two Git states, with the hashes that would bring it back.
import { listRepositories, readParts } from './git-state.ts';
import type { Tree } from './repository.ts';
import type { Head, Refs } from './user-repository.ts';

type Change =
  | { readonly kind: 'head-moved' | 'switched'; readonly from: Head; readonly to: Head }
  | { readonly kind: 'branch-moved' | 'tag-moved'; readonly name: string; readonly from: string; readonly to: string }
  | { readonly kind: 'branch-deleted' | 'tag-deleted'; readonly name: string; readonly from: string }
  | { readonly kind: 'stash-dropped' | 'stash-added'; readonly commit: string }
  | { readonly kind: 'repository-removed' | 'repository-added'; readonly head: Head };

/** `repository` is the directory of its work tree, and '' for the tree's own. */
export type GitChange = { readonly repository: string } & Change;

export async function compareGitStates(tree: Tree, before: string, after: string): Promise<GitChange[]> {
  if (before === after) return [];
  const [earlier, later] = await Promise.all([listRepositories(tree, before), listRepositories(tree, after)]);
  const changes: GitChange[] = [];
  for (const repository of [...new Set([...earlier.keys(), ...later.keys()])].sort()) {
    const ids = [earlier.get(repository)?.refs, later.get(repository)?.refs];
    if (ids[0] === ids[1]) continue;
    const [from, to] = (await readParts(tree, ids)).map((part) => part && (JSON.parse(part.toString()) as Refs));
    if (from && to) for (const change of compareRefs(from, to)) changes.push({ repository, ...change });
    else if (!later.has(repository)) changes.push({ repository, kind: 'repository-removed', head: from?.head ?? {} });
    else if (!earlier.has(repository)) changes.push({ repository, kind: 'repository-added', head: to?.head ?? {} });
  }
  return changes;
}

function* compareRefs(before: Refs, after: Refs): Generator<Change> {
  const heads = { from: before.head, to: after.head };
  const isSwitched = before.head.branch !== after.head.branch;
  if (isSwitched) yield { kind: 'switched', ...heads };
  else if (before.head.commit !== after.head.commit) yield { kind: 'head-moved', ...heads };

  for (const [ref, from] of Object.entries(before.targets)) {
    const [what, name] = [ref.startsWith('refs/tags/') ? 'tag' : 'branch', ref.replace(/^refs\/\w+\//, '')] as const;
    const to = after.targets[ref];
    const isHead = what === 'branch' && name === after.head.branch && !isSwitched;
    if (to === undefined) yield { kind: `${what}-deleted`, name, from };
    // Work in another worktree moves its branch, and is none of this tree's doing.
    else if (to !== from && !isHead && !after.elsewhere.includes(ref)) yield { kind: `${what}-moved`, name, from, to };
  }
  for (const commit of before.stashes) if (!after.stashes.includes(commit)) yield { kind: 'stash-dropped', commit };
  for (const commit of after.stashes) if (!before.stashes.includes(commit)) yield { kind: 'stash-added', commit };
}
