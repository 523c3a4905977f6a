import type { Packed, Release } from './release.ts';

export interface Fault {
  /** A package's name, or a file's path in the workspace. */
  readonly where: string;
  readonly problem: string;
  readonly remedy: string;
}

export type Rule = (release: Release) => Promise<Fault[]>;

export type Finding = readonly [problem: string, remedy: string];
export type Findings = Iterable<Finding> | AsyncIterable<Finding>;

/** Makes a rule that looks at each package. One that cannot be examined is a fault, and hides no other. */
export function eachPackage(check: (packed: Packed, release: Release) => Findings): Rule {
  async function faultsOf(packed: Packed, release: Release): Promise<Fault[]> {
    const faults: Fault[] = [];
    try {
      for await (const [problem, remedy] of check(packed, release))
        faults.push({ where: packed.name, problem, remedy });
    } catch (error) {
      faults.push(unexamined(packed.name, error));
    }
    return faults;
  }
  return async (release) => (await Promise.all(release.packages.map((packed) => faultsOf(packed, release)))).flat();
}

export function unexamined(where: string, error: unknown): Fault {
  // An error from a vm context is no instance of this side's Error.
  const message = String((error as { message?: unknown } | null)?.message ?? error);
  return { where, problem: message.trim(), remedy: 'Mend that, then run "pnpm build" and "pnpm verify" again.' };
}
