/** The watchdog's program: once its stdin ends, it ends the process trees that the last line names. */
import { createInterface } from 'node:readline';
import { endTree, type TreeNote } from './end-tree.ts';

let last = '[]';
createInterface({ input: process.stdin })
  .on('line', (line) => {
    last = line;
  })
  .on('close', () => {
    for (const tree of JSON.parse(last) as TreeNote[]) void endTree(tree);
  });
