/** Changes keys in the text of a YAML file that a person also edits, and leaves all their other lines as they are. */
import { isDeepStrictEqual } from 'node:util';
import type { Document } from 'yaml';

export type Yaml = typeof import('yaml');

/** A line that has something on it, with the blank lines above it. */
const LINE = /\s*\S.*(\n|$)/g;

/** `document` is `text`, parsed. Null leaves a key without a value. */
export function editYaml(yaml: Yaml, text: string, document: Document, changes: readonly [string, unknown][]): string {
  for (const [key, value] of changes) setInPlace(yaml, document, key, value);
  if (!document.contents) return text;
  if (yaml.isMap(document.contents)) document.contents.flow = false;
  const original = text.replaceAll('\r\n', '\n');
  const indent = /^( *)- /m.exec(original)?.[1]?.length ?? 2;
  const style = { indent: indent || 2, indentSeq: indent > 0, flowCollectionPadding: false };
  const printed = document.toString({ ...style, lineWidth: 0, nullStr: '' }).replaceAll('\r', '');
  // The printer has its own ideas of spacing. The person's win unless, as with mixed indents, they change the meaning.
  const restored = withSpacingOf(original, printed);
  const reread = yaml.parseDocument(restored);
  const edited =
    reread.errors.length === 0 && isDeepStrictEqual(reread.toJS(), yaml.parse(printed)) ? restored : printed;
  return text.includes('\r\n') ? edited.replaceAll('\n', '\r\n') : edited;
}

/** Comments hang on nodes, so every node that can stay does. */
function setInPlace(yaml: Yaml, document: Document, key: string, value: unknown): void {
  const node = document.get(key, true);
  const wanted: unknown[] = Array.isArray(value) ? value : [];
  if (yaml.isSeq(node)) {
    node.items = wanted.map((item) => node.items.find((old) => yaml.isScalar(old) && old.value === item) ?? item);
  } else if (yaml.isScalar(node) && Array.isArray(value)) {
    document.set(key, Object.assign(document.createNode(wanted), { commentBefore: node.comment }));
  } else {
    document.set(key, value);
  }
}

function withSpacingOf(original: string, printed: string): string {
  const unused = new Map<string, string[]>();
  for (const line of original.replace(/\n?$/, '\n').match(LINE) ?? []) {
    const alike = unused.get(withoutSpaces(line));
    if (alike) alike.push(line);
    else unused.set(withoutSpaces(line), [line]);
  }
  return printed.replace(LINE, (line) => unused.get(withoutSpaces(line))?.shift() ?? line);
}

function withoutSpaces(line: string): string {
  return line.replace(/\s/g, '');
}
