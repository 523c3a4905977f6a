/** Where the history lies. It has a directory of its own, in which release 0.1 deletes nothing. */
import { join } from 'node:path';
import type { Tree } from '@dsh-gangway/checkpoint';
import type { OpenCopy, TreePlace } from './run.ts';

type Folder = 'open' | 'runs' | 'details' | 'texts' | 'journal' | 'checkpoints';

export const historyDir = (home: string, folder: Folder | '' = '') => join(home, 'history', folder);

export function treeAt(home: string, { root, exclude = [] }: TreePlace): Tree {
  return { root, storeDir: historyDir(home, 'checkpoints'), exclude: [home, ...exclude] };
}

/** A copy's checkpoints go into its project's store, so that they can be merged into the project. */
export function copyTree(home: string, { root, dir, key }: Pick<OpenCopy, 'root' | 'dir' | 'key'>): Tree {
  return { ...treeAt(home, { root }), dir, indexKey: key };
}
