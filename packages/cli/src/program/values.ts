/** Readers for the values of options. */
import { parsePastTime } from '@dsh-gangway/text';
import { InvalidArgumentError, Option } from 'commander';
import { LONGEST_WAIT_SEC, namesOf } from '../setup/names.ts';

export function number(text: string): number {
  if (/^\d+(\.\d+)?$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a plain number, such as 60.');
}

export function wholeNumber(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number from 1.');
}

export function filled(text: string): string {
  if (text.trim() !== '') return text;
  throw new InvalidArgumentError('Give a value, or leave the option out.');
}

export function waitSeconds(text: string): number {
  if (number(text) <= LONGEST_WAIT_SEC) return Number(text);
  throw new InvalidArgumentError(`Give a number from 0 to ${LONGEST_WAIT_SEC}.`);
}

/** Names with commas between them, in one option or several. */
export function listOption(flags: string, description: string, choices: Record<string, string>): Option {
  const names = namesOf(choices);
  return new Option(flags, `${description}: ${names.join(', ')}; or all, or none`).argParser(
    (text, earlier?: string[]) => {
      const given = text.split(',').map((name) => name.trim());
      if (!given.every((name) => [...names, 'all', 'none'].includes(name)))
        throw new InvalidArgumentError(`Choose from ${names.join(', ')}, all and none.`);
      return names.filter((name) => earlier?.includes(name) || given.includes(name) || given.includes('all'));
    },
  );
}

export const collect = (value: string, earlier: string[] = []) => [...earlier, value];

export function pastTime(text: string): string {
  const time = parsePastTime(text);
  if (time) return time;
  throw new InvalidArgumentError('Give a span such as 90m, 12h or 7d, a date such as 2027-01-31, today or yesterday.');
}
