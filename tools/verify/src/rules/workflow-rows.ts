/** DSH renamed its workflow engine. A preset on disk must mount with the old package, the new one, both or neither. */
import { basename } from 'node:path';
import { enabledRows } from '../probes/guards.ts';
import { startHostHalf } from '../probes/host.ts';
import { flatten, parseRows } from '../rows.ts';
import { eachPackage } from '../rule.ts';

const FILE = 'workflow-rows.yml';
const OLD = '@deepseek-ai/dsh-workflow-worker-thread';
const NEW = '@deepseek-ai/dsh-workflow-ptc';
const NEED_AN_ENGINE = ['@deepseek-ai/dsh-tool-workflow', '@deepseek-ai/dsh-tool-ralph'];

const TREES = [
  { label: 'the old engine', installed: [OLD], engines: [OLD] },
  { label: 'the new engine', installed: [NEW], engines: [NEW] },
  { label: 'both engines', installed: [OLD, NEW], engines: [NEW] },
  { label: 'neither engine', installed: [], engines: [] },
];

const listed = (names: readonly string[]) => names.toSorted().join(', ') || 'nothing';

export const workflowRows = eachPackage(async function* (packed) {
  if (basename(packed.sourceDir) !== 'preset') return;
  const shipped = parseRows(packed.files.get(FILE) ?? '[]');
  const lacking = [OLD, NEW].filter((engine) => !shipped.some(({ name }) => name === engine));
  if (lacking.length > 0) {
    yield [`It ships no row for ${listed(lacking)}.`, `Keep both guarded rows in ${FILE}, and that file in "files".`];
    return;
  }

  const [preset] = (await startHostHalf(packed)).presets;
  if (preset === undefined) {
    yield ['It wrote no preset for a DSH that keeps them in folders.', 'Mend its apply().'];
    return;
  }
  const written = flatten(parseRows(preset)).filter(({ name }) => name !== 'cordis:group');

  for (const { label, installed, engines } of TREES) {
    const enabled = await enabledRows(packed, [...shipped, ...written], installed);
    const cases = [
      { what: FILE, rows: shipped, wanted: engines },
      { what: 'the preset that it writes', rows: written, wanted: engines.flatMap((one) => [one, ...NEED_AN_ENGINE]) },
    ];
    for (const { what, rows, wanted } of cases) {
      const found = listed(rows.flatMap((row) => (enabled.includes(row) ? String(row.name) : [])));
      if (found !== listed(wanted))
        yield [
          `With ${label} installed, ${what} enables ${found}.`,
          `Mend the guards, so that it enables ${listed(wanted)}.`,
        ];
    }
  }
});
