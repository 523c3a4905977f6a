/** The watchdog's program. Its stdin ends when its host does. */
import { endPosixTree, removePrivateDir } from './end-tree.ts';
import { relayTrees } from './relay.ts';
import type { TreeNote } from './tree-members.ts';
import { onMessage } from './watchdog.ts';

async function endTrees(): Promise<void> {
  let trees: TreeNote[] = [];
  await onMessage<TreeNote[]>(process.stdin, (latest) => {
    trees = latest;
  });
  await Promise.allSettled(trees.map((tree) => endPosixTree(tree).finally(() => removePrivateDir(tree))));
}

void (process.argv[2] === 'relay' ? relayTrees() : endTrees());
