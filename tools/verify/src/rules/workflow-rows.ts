/** DSH renamed its workflow engine. A preset on disk must mount with the old package, the new one, both or neither. */
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { compileFunction } from 'node:vm';
import { startHostHalf } from '../probes/host.ts';
import { flatten, parseRows, type Row } from '../rows.ts';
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

/** Makes a profile directory that has these packages, and returns its URL. */
function plantTree(prefix: string, installed: readonly string[]): string {
  const dir = mkdtempSync(prefix);
  for (const name of installed) {
    mkdirSync(join(dir, 'node_modules', name), { recursive: true });
    writeFileSync(join(dir, 'node_modules', name, 'index.js'), '');
  }
  return `${pathToFileURL(dir).href}/`;
}

function enabledNames(rows: readonly Row[], baseUrl: string): string[] {
  const isDisabled = ({ disabled }: Row) =>
    typeof disabled === 'object'
      ? compileFunction(`return (${disabled.js})`, ['ctx'])({ root: { baseUrl } })
      : disabled;
  return rows.flatMap((row) => (row.name?.startsWith('@') && !isDisabled(row) ? row.name : [])).sort();
}

const listed = (names: readonly string[]) => names.join(', ') || 'nothing';

export const workflowRows = eachPackage(async function* (packed) {
  if (basename(packed.sourceDir) !== 'preset') return;
  const shipped = parseRows(packed.files.get(FILE) ?? '[]');
  const lacking = [OLD, NEW].filter((engine) => !shipped.some(({ name }) => name === engine));
  if (lacking.length > 0) {
    yield [`It ships no row for ${listed(lacking)}.`, `Keep both guarded rows in ${FILE}, and that file in "files".`];
    return;
  }

  const [preset] = (await startHostHalf(packed)).presets;
  if (preset === undefined) yield ['It wrote no preset for a DSH that keeps them in folders.', 'Mend its apply().'];

  for (const { label, installed, engines } of TREES) {
    const tree = plantTree(`${packed.dir}-tree-`, installed);
    const cases = [
      { what: FILE, text: packed.files.get(FILE), wanted: engines },
      { what: 'the preset that it writes', text: preset, wanted: engines.flatMap((one) => [one, ...NEED_AN_ENGINE]) },
    ];
    for (const { what, text, wanted } of cases) {
      if (text === undefined) continue;
      const enabled = listed(enabledNames(flatten(parseRows(text)), tree));
      if (enabled !== listed(wanted.toSorted()))
        yield [
          `With ${label} installed, ${what} enables ${enabled}.`,
          `Mend the guards, so that it enables ${listed(wanted)}.`,
        ];
    }
  }
});
