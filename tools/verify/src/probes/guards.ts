import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Packed } from '../release.ts';
import type { Row } from '../rows.ts';
import { runNode } from './run.ts';

/** The rows that DSH would load in a tree with just these packages. Our own NODE_PATH would add the real DSH's. */
export async function enabledRows(packed: Packed, rows: readonly Row[], installed: readonly string[]): Promise<Row[]> {
  const tree = mkdtempSync(`${packed.dir}-tree-`);
  for (const name of installed) {
    mkdirSync(join(tree, 'node_modules', name), { recursive: true });
    writeFileSync(join(tree, 'node_modules', name, 'index.js'), '');
  }
  const guards = rows.map(({ disabled }) => (typeof disabled === 'object' ? disabled.js : String(disabled)));
  const { stdout } = await runNode(packed, [join(import.meta.dirname, 'guards-main.ts'), JSON.stringify(guards)], tree);
  const isDisabled: boolean[] = JSON.parse(stdout);
  return rows.filter((_, index) => !isDisabled[index]);
}
