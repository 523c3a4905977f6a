/** All that the commands print. Text from agy, a file name or a user passes through `visible` or `visibleLine`. */
import picocolors from 'picocolors';

export type Colors = ReturnType<typeof picocolors.createColors>;

// Left to itself, picocolors also colours a pipe on Windows and in CI.
const colorsFor = (stream: NodeJS.WriteStream) => picocolors.createColors(Boolean(stream.isTTY && stream.hasColors()));

export const outColors = colorsFor(process.stdout);
export const errColors = colorsFor(process.stderr);

/** Whether a person can see a question and answer it. */
export const isInteractive = () => Boolean(process.stdin.isTTY && process.stdout.isTTY);

const hex = (character: string, digits: number) => character.charCodeAt(0).toString(16).padStart(digits, '0');
const spellOut = (character: string) => `\\x${hex(character, 2)}`;

/** Spells out each character that a terminal would act on. Tabs and line ends stay. */
export function visible(text: string): string {
  return text.replace(/[^\P{Cc}\t\n\r]|\r(?!\n)/gu, spellOut);
}

/** The same for a name, which must not start a line of its own either. */
export function visibleLine(text: string): string {
  return text.replace(/\p{Cc}/gu, spellOut);
}

const endLine = (text: string) => (text === '' || text.endsWith('\n') ? text : `${text}\n`);

/** What the command was asked for, on stdout. */
export function print(text: string): void {
  process.stdout.write(endLine(text));
}

/** What a person wants to know beside it, on stderr. */
export function note(text: string): void {
  process.stderr.write(endLine(text));
}

export function warn(warning: string): void {
  note(errColors.yellow(`Warning: ${visibleLine(warning)}`));
}

export function complain(sentence: string): void {
  note(errColors.red(visible(sentence)));
}

/** JSON leaves DEL and the C1 controls as they are, and a terminal acts on those too. */
export function jsonText(value: unknown, indent = 0): string {
  return JSON.stringify(value, null, indent).replace(/[\x7f-\x9f]/g, (character) => `\\u${hex(character, 4)}`);
}

export function printJson(value: unknown): void {
  print(jsonText(value, process.stdout.isTTY ? 2 : 0));
}

/** A reader that has gone, such as `head` or a closed terminal, is no failure. Output that is lost otherwise is. */
export function guardOutput(): void {
  process.stderr.on('error', () => {});
  process.stdout.on('error', ({ code }: NodeJS.ErrnoException) => {
    if (code === 'EPIPE' || code === 'ECONNRESET' || (code === 'EIO' && process.stdout.isTTY)) return;
    process.exitCode = 1;
    complain(`The output could not be written (${code}); send it somewhere else.`);
  });
}
