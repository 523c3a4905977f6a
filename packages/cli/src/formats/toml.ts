/** Whole tables and single lines of a TOML file, cut out and put in as text, since no library keeps both comments and layout. */
import { stringify } from 'smol-toml';
import { type AST, getStaticTOMLValue, ParseError, parseTOML } from 'toml-eslint-parser';
import { addParagraph, cutParagraph, type Format, valueAt, withLineEndsOf } from './format.ts';

export const toml: Format = {
  read: (text, key, path) => valueAt(getStaticTOMLValue(parse(text, path)), key, path),
  write(text, key, value, path) {
    const nodes = parse(text, path).body[0].body;
    refuseInline(nodes, key, path);
    const tables = nodes.filter((node) => node.type === 'TOMLTable' && startsWith(node.resolvedKey, key));
    const written =
      value === undefined ? undefined : stringify(key.reduceRight((inner, name) => ({ [name]: inner }), value)).trim();
    if (written && tables.length === 0) return addParagraph(text, written);
    // From the end, so that the offsets before it hold.
    return tables.reduceRight((rest, { range: [start, last] }, index) => {
      const end = endOfLine(rest, last);
      if (index > 0 || !written) return cutParagraph(rest, start, end);
      return rest.slice(0, start) + withLineEndsOf(text, written) + rest.slice(end);
    }, text);
  },
};

/** One plain value at the top level, where it must stand before the first table. */
export const tomlKey: Format = {
  read: toml.read,
  write(text, [name = ''], value, path) {
    const pairs = parse(text, path).body[0].body.filter((node) => node.type === 'TOMLKeyValue');
    const line = value === undefined ? '' : stringify({ [name]: value }).trim();
    const own = pairs.find(({ key }) => getStaticTOMLValue(key).join() === name);
    if (own) {
      const [before, after] = [text.slice(0, own.range[0]), text.slice(endOfLine(text, own.range[1]))];
      if (line) return before + line + after;
      return before === '' ? after.replace(/^(\r?\n){1,2}/, '') : before.replace(/\r?\n[ \t]*$/, '') + after;
    }
    if (!line) return text;
    // An editor finds the file's schema only in its first line.
    const previous = pairs.at(-1)?.range[1] ?? (text.startsWith('#:schema') ? 0 : undefined);
    if (previous === undefined) return withLineEndsOf(text, `${line}\n\n`) + text;
    const at = endOfLine(text, previous);
    return text.slice(0, at) + withLineEndsOf(text, `\n${line}`) + text.slice(at);
  },
};

const endOfLine = (text: string, offset: number) => offset + text.slice(offset).search(/\r?\n|$/);

function parse(text: string, path: string): AST.TOMLProgram {
  try {
    return parseTOML(text, { tomlVersion: '1.1' });
  } catch (cause) {
    if (!(cause instanceof ParseError)) throw cause;
    const fault = `near line ${cause.lineNumber}: ${cause.message.toLowerCase()}`;
    throw new Error(`${path} is not valid TOML (${fault}); correct it, and try again.`, { cause });
  }
}

const startsWith = (whole: readonly unknown[], start: readonly unknown[]) =>
  start.every((name, index) => whole[index] === name);

/** A `[table]` header cannot add to, or stand for, what was written as `key = { ... }` or with dotted keys. */
function refuseInline(nodes: AST.TOMLTopLevelTable['body'], key: readonly string[], path: string): void {
  for (const node of nodes) {
    const [table, pairs] = node.type === 'TOMLTable' ? [node.resolvedKey, node.body] : [[], [node]];
    if (startsWith(table, key)) continue;
    for (const pair of pairs) {
      const full = [...table, ...getStaticTOMLValue(pair.key)];
      if (!startsWith(key, full) && !startsWith(full, key)) continue;
      const fault = `${path}, line ${pair.loc.start.line}, sets ${key[0]} inline`;
      throw new Error(`${fault}; write each entry as a [${key[0]}.<name>] table, and try again.`);
    }
  }
}
