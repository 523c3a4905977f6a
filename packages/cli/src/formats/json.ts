import { applyEdits, modify, type ParseError, parse, printParseErrorCode } from 'jsonc-parser';
import { type Format, lineEndOf, valueAt } from './format.ts';

/**
 * Undefined for a blank text. `lenient` also takes comments and trailing commas; a file that another program
 * reads is held to that program's standard. `name` goes into the error.
 */
export function parseJson(text: string, name: string, syntax: 'strict' | 'lenient' = 'strict'): unknown {
  const lenient = syntax === 'lenient';
  const errors: ParseError[] = [];
  const value = parse(text, errors, {
    allowEmptyContent: true,
    allowTrailingComma: lenient,
    disallowComments: !lenient,
  });
  if (!errors[0]) return value;
  const line = text.slice(0, errors[0].offset).split('\n').length;
  const reason = printParseErrorCode(errors[0].error)
    .replace(/(?<=.)[A-Z]/g, ' $&')
    .toLowerCase();
  throw new Error(`${name} is not valid JSON (line ${line}: ${reason}); correct it, and try again.`);
}

export const json: Format = {
  read: (text, key, path) => valueAt(parseJson(text, path), key, path),
  write(text, key, value, path) {
    const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
    const formattingOptions = { eol: lineEndOf(text), insertSpaces: indent[0] === ' ', tabSize: indent.length };
    const source = text.trim() === '' ? '{}\n' : text;
    try {
      return applyEdits(source, modify(source, [...key], value, { formattingOptions }));
    } catch (cause) {
      throw new Error(`${path} has null where "${key.join('.')}" belongs; remove that, and try again.`, { cause });
    }
  },
};
