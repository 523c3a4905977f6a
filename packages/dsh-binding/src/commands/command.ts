/** What each `/agy` command gets, and gives. */
import type { Queries, QueryName } from '@dsh-gangway/delegation/contract';
import type { Reader } from '../words/reader.ts';

export interface Request extends Reader {
  /** What follows the command's name, without the options. */
  readonly words: readonly string[];
  /** By name. One that takes no value has an empty one. */
  readonly options: Readonly<Partial<Record<string, string>>>;
  /** The session's directory. */
  readonly cwd: string;
  readonly query: <Name extends QueryName>(
    name: Name,
    request: Queries[Name]['request'],
  ) => Promise<Queries[Name]['answer']>;
}

export type Line = string | false | undefined;

export interface Answer {
  /** The first is the verdict, since DSH folds a reply to one line. Empty ones are left out. */
  readonly lines: readonly Line[];
  readonly isError?: boolean;
}

export interface Command {
  /** What may follow its name. */
  readonly usage: string;
  readonly maxWords: number;
  /** Undefined if the request makes no sense, and the reader needs the usage. */
  readonly answer: (request: Request) => Promise<Answer | undefined>;
}

const MOST_LINES = 100;

export const facts = (...parts: Line[]) => parts.filter(Boolean).join(' · ');

/** Indented, and no more than anyone would read in a chat. */
export function listOf({ say }: Reader, items: readonly string[]): string[] {
  const more = items.length - MOST_LINES;
  const shown = more > 0 ? [...items.slice(0, MOST_LINES), say(`… and ${more} more`, `…另有 ${more} 项`)] : items;
  return shown.map((item) => `  ${item}`);
}
