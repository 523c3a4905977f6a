import { join } from 'node:path';
import { pathKey } from './paths.ts';
import { readStates, writeHint } from './state.ts';

/** What a plugin found in the DSH that it last ran in, for `gangway doctor`. */
export interface FeatureReport {
  readonly plugin: string;
  readonly updatedAt: string;
  /** Each seam, and the branch that was taken there. */
  readonly found: Readonly<Record<string, string>>;
  /** Each feature that does not work, and why. */
  readonly missing: Readonly<Record<string, string>>;
}

export function saveFeatureReport(home: string, report: Omit<FeatureReport, 'updatedAt'>): void {
  writeHint(join(home, 'features', `${pathKey(report.plugin)}.json`), {
    ...report,
    updatedAt: new Date().toISOString(),
  });
}

export function readFeatureReports(home: string): FeatureReport[] {
  return readStates<FeatureReport>(join(home, 'features')).sort((a, b) => a.plugin.localeCompare(b.plugin));
}
