/** DSH's two kinds of YAML file. */
import { type Document, isAlias, isMap, isSeq, parseDocument } from 'yaml';
import { type Format, valueAt, withLineEndsOf } from './format.ts';

export const yaml: Format = {
  read: (text, key, path) => valueAt(parse(text, path).toJS(), key, path),
  write(text, key, value, path) {
    const document = parse(text, path);
    const parent = key.slice(0, -1);
    if (isAlias(document.getIn(parent)))
      throw new Error(`"${parent.join('.')}" in ${path} is an alias; write its values out, and try again.`);
    if (value === undefined) document.deleteIn(key);
    else if (isMap(document.getIn(parent))) document.setIn(key, value);
    else document.setIn(parent, document.createNode({ [key.at(-1) ?? '']: value }));
    return print(document, text);
  },
};

/** A list of rows. The key is a row's id and a name in its `config`. */
export const patchRows: Format = {
  read(text, [id, name], path) {
    const document = parse(text, path);
    return document.getIn([rowIndex(document, id, path), 'config', name]);
  },
  write(text, [id, name], value, path) {
    const document = parse(text, path);
    const index = rowIndex(document, id, path);
    if (value === undefined) document.deleteIn([index, 'config', name]);
    // A patch replaces a row's whole config, and the one row that we patch requires `default`.
    else if (!document.has(index))
      document.add(document.createNode({ id, config: { default: 'standard', [name ?? '']: value } }));
    else document.setIn([index, 'config', name], value);
    return print(document, text);
  },
};

function parse(text: string, path: string): Document {
  const document: Document = parseDocument(text);
  const [error] = document.errors;
  if (error) throw new Error(`${path} is not valid YAML (line ${error.linePos?.[0].line}); correct it, and try again.`);
  return document;
}

function print(document: Document, original: string): string {
  return withLineEndsOf(original, document.toString({ lineWidth: 0 }));
}

/** The last row with this id, which is the one that counts, or else the place of a new one. */
function rowIndex(document: Document, id: string | undefined, path: string): number {
  const rows = (document.contents ??= document.createNode([]));
  if (!isSeq(rows)) throw new Error(`${path} is not a list of rows; correct it, and try again.`);
  if (rows.items.length === 0) rows.flow = false;
  const index = rows.items.findLastIndex((row) => isMap(row) && row.get('id') === id);
  return index < 0 ? rows.items.length : index;
}
