import { byteSize } from '@dsh-gangway/text';
import { query } from '../backend.ts';
import { confirm } from '../terminal/confirm.ts';
import { count, table } from '../terminal/format.ts';
import { isInteractive, note, print, visibleLine } from '../terminal/output.ts';

export async function clean({ history }: { readonly history?: boolean }): Promise<void> {
  print(`Freed ${byteSize(await query('clean', {}, 'Cleaning'))} of idle copies and unused checkpoints.`);
  const trees = (await query('storage', {})).trees.filter(({ runIds }) => runIds.length > 0);
  if (trees.length === 0) return;

  print('Undo history:');
  print(
    table(
      trees.map(({ root, bytes, runIds }) => [byteSize(bytes), count(runIds.length, 'run'), visibleLine(root)]),
      '  ',
    ),
  );
  if (!history && !isInteractive())
    return note('It is kept; "gangway clean --history" deletes it. Held work always stays.');
  if (!history && !(await confirm('Delete it? These runs can then be neither shown nor undone. Held work stays.')))
    return;
  // By their ids, since other runs may have ended while the question was open.
  const runIds = trees.flatMap((tree) => tree.runIds);
  print(`Deleted it, which freed ${byteSize(await query('clean', { runIds }, 'Deleting'))}.`);
}
