import { addParagraph, cutParagraph, type Format, withLineEndsOf } from './format.ts';

/** The whole file is the value. */
export const wholeFile: Format = {
  read: (text) => (text === '' ? undefined : text.replaceAll('\r\n', '\n')),
  write: (_text, _key, value) => (typeof value === 'string' ? value : ''),
};

/** Lines of Markdown between two comments that carry the key. */
export const markdownBlock: Format = {
  read: (text, key, path) => findBlock(text, key, path)?.content.replaceAll('\r\n', '\n').trim(),
  write(text, key, value, path) {
    const found = findBlock(text, key, path);
    if (typeof value !== 'string') return found ? cutParagraph(text, found.start, found.end) : text;
    const [opening, closing] = markers(key);
    const block = `${opening}\n${value}\n${closing}`;
    return found
      ? text.slice(0, found.start) + withLineEndsOf(text, block) + text.slice(found.end)
      : addParagraph(text, block);
  },
};

const markers = ([name]: readonly string[]) => [`<!-- ${name}:begin -->`, `<!-- ${name}:end -->`] as const;

function findBlock(text: string, key: readonly string[], path: string) {
  const [opening, closing] = markers(key);
  const [start, last] = [text.indexOf(opening), text.indexOf(closing)];
  if (start < 0 && last < 0) return undefined;
  if (start < 0 || last < start || text.includes(opening, start + 1))
    throw new Error(
      `${path} must have "${opening}" and then "${closing}" once each, or neither; correct it, and try again.`,
    );
  return { start, end: last + closing.length, content: text.slice(start + opening.length, last) };
}
