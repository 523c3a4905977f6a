/** What is fixed for the life of this process. The launcher puts the home before agy's own arguments. */
import { readOptions } from '../state.ts';

export const [home = '', ...argv] = process.argv.slice(2);
export const invocation = { argv, cwd: process.cwd(), env: process.env };
export const startOptions = readOptions(home);
export const version = startOptions.version ?? '1.5.23';

/** Whether the simulated version is this one or later. */
export function since(first: string): boolean {
  return rank(version) >= rank(first);
}

function rank(dotted: string): number {
  return dotted.split('.').reduce((sum, part) => sum * 1000 + Number.parseInt(part, 10), 0);
}

/** Ends the process with a line on stderr and nothing on stdout, as a bad flag or file does. */
export class Refusal extends Error {
  readonly exitCode: number;
  constructor(exitCode: number, line: string) {
    super(line);
    this.exitCode = exitCode;
  }
}
