/** Makes a preset on disk mount whichever workflow engine a later DSH has, or none. */
import type { YAMLMap, YAMLSeq } from 'yaml';
import yaml from 'yaml';

type Row = YAMLMap<unknown, unknown>;
type Rows = YAMLSeq<Row>;

const JS_TAG = 'tag:yaml.org,2002:js';
const OPTIONS = { customTags: [{ tag: JS_TAG, resolve: (source: string) => source }] };

/** These wait for an engine, and a row that waits for ever fails the preset. */
const NEED_AN_ENGINE: readonly unknown[] = ['@deepseek-ai/dsh-tool-workflow', '@deepseek-ai/dsh-tool-ralph'];

/** `standard`, with its engine's row replaced by the guarded ones. Everything else stays as the host wrote it. */
export function guardWorkflowEngine(standard: string, workflowRows: string): string {
  const preset = yaml.parseDocument(standard, OPTIONS);
  const engines = yaml.parseDocument<Rows, false>(workflowRows, OPTIONS).contents.items;
  const isEngine = (row: Row) => engines.some((engine) => engine.get('name') === row.get('name'));
  const withoutEngine = engines.map((engine) => `(${String(engine.get('disabled'))})`).join(' && ');

  const groups = rowLists(preset.contents);
  const group = groups.find(({ items }) => items.some(isEngine));
  const hosts = group?.items.find(isEngine);
  if (group && hosts) {
    const guarded = engines.map((engine) => {
      const row = hosts.clone() as Row;
      for (const key of ['id', 'name']) row.set(key, engine.get(key));
      disableWhen(row, String(engine.get('disabled')));
      return row;
    });
    group.items = group.items.flatMap((row) => (row === hosts ? guarded : isEngine(row) ? [] : [row]));
    for (const row of groups.flatMap(({ items }) => items)) {
      if (NEED_AN_ENGINE.includes(row.get('name'))) disableWhen(row, withoutEngine);
    }
  }
  return preset.toString({ lineWidth: 0 });
}

/** The preset's own list of rows, and that of each group in it. */
function rowLists(node: unknown): Rows[] {
  if (!yaml.isSeq<Row>(node) || !node.items.every(yaml.isMap)) return [];
  return [node, ...node.items.flatMap((row) => rowLists(row.get('config')))];
}

function disableWhen(row: Row, condition: string): void {
  const already = row.get('disabled');
  if (already === true) return;
  const guard = new yaml.Scalar(typeof already === 'string' ? `(${already}) || (${condition})` : condition);
  guard.tag = JS_TAG;
  row.set('disabled', guard);
}
