/** Reads what follows a command's name as a terminal would. */
import type { Command, Request } from './command.ts';

/** A Chinese keyboard types curly quotes. A quote inside a word, as in `it's.txt`, is a part of it. */
const WORD = /"([^"]*)"|'([^']*)'|“([^”]*)”|\S+/g;

export function splitWords(input: string): string[] {
  return [...input.matchAll(WORD)].map(([word, ...quoted]) => quoted.find((text) => text !== undefined) ?? word);
}

/** The options are those in the command's usage. Undefined if the words do not fit it. */
export function parseWords(
  given: readonly string[],
  { usage, maxWords }: Command,
): Pick<Request, 'words' | 'options'> | undefined {
  const rest = [...given];
  const words: string[] = [];
  const options: Record<string, string> = {};
  for (let word; (word = rest.shift()) !== undefined; ) {
    const [, name, attached] = /^--([^=]+)(?:=(.*))?$/s.exec(word) ?? [];
    if (word === '--') words.push(...rest.splice(0));
    else if (name === undefined) words.push(word);
    else if (usage.includes(`[--${name}]`) && attached === undefined) options[name] = '';
    else {
      const value = attached ?? rest.shift();
      if (!usage.includes(`[--${name} `) || !value) return undefined;
      options[name] = value;
    }
  }
  return words.length > maxWords || words.includes('') ? undefined : { words, options };
}
