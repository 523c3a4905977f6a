import type { Release } from './release.ts';
import { type Fault, type Rule, unexamined } from './rule.ts';
import { browserHalf } from './rules/browser-half.ts';
import { leaks, licence, notices, size } from './rules/contents.ts';
import { entries, imports, noDsh } from './rules/entries.ts';
import { bundlePatch, uniqueIds } from './rules/ids.ts';
import { knip, publint } from './rules/linters.ts';
import { bundledVersions, changelog, ranges, reportedVersion } from './rules/versions.ts';
import { workflowRows } from './rules/workflow-rows.ts';

export const RULES = {
  knip,
  changelog,
  'reported-version': reportedVersion,
  ranges,
  'bundled-versions': bundledVersions,
  'browser-half': browserHalf,
  'bundle-patch': bundlePatch,
  'unique-ids': uniqueIds,
  entries,
  imports,
  'no-dsh': noDsh,
  'workflow-rows': workflowRows,
  publint,
  licence,
  notices,
  leaks,
  size,
} satisfies Record<string, Rule>;

type RuleName = keyof typeof RULES;

export async function verify(
  release: Release,
  names = Object.keys(RULES) as RuleName[],
): Promise<(Fault & { rule: RuleName })[]> {
  const run = async (rule: RuleName) => {
    const faults = await RULES[rule](release).catch((error) => [unexamined('the workspace', error)]);
    return faults.map((fault) => ({ ...fault, rule }));
  };
  return (await Promise.all(names.map(run))).flat();
}
