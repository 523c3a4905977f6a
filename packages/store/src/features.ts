import { join } from 'node:path';
import * as v from 'valibot';
import { pathKey } from './paths.ts';
import { readStates, stateKind, writeHint } from './state.ts';

/** What a plugin found in the DSH that it last ran in, for `gangway doctor`. */
export interface FeatureReport {
  readonly plugin: string;
  readonly updatedAt: string;
  /** Each seam, and the branch that was taken there. */
  readonly found: Readonly<Record<string, string>>;
  /** Each feature that does not work, and why. */
  readonly missing: Readonly<Record<string, string>>;
}

const texts = v.record(v.string(), v.string());
const REPORT = stateKind<FeatureReport>(
  1,
  v.object({ plugin: v.string(), updatedAt: v.string(), found: texts, missing: texts }),
);

export function saveFeatureReport(home: string, report: Omit<FeatureReport, 'updatedAt'>): void {
  writeHint(REPORT, join(home, 'features', `${pathKey(report.plugin)}.json`), {
    ...report,
    updatedAt: new Date().toISOString(),
  });
}

export function readFeatureReports(home: string): FeatureReport[] {
  return readStates(REPORT, join(home, 'features')).sort((a, b) => a.plugin.localeCompare(b.plugin));
}
