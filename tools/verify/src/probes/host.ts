import { join } from 'node:path';
import type { Packed } from '../release.ts';
import { runNode } from './run.ts';

/** What a plugin's host half did when it was started. */
export interface HostReport {
  readonly routes: readonly string[];
  /** The text of each preset that it wrote. */
  readonly presets: readonly string[];
}

const reports = new WeakMap<Packed, Promise<HostReport>>();

async function probe(packed: Packed): Promise<HostReport> {
  const entry = packed.manifest.exports?.['.'];
  if (typeof entry !== 'string') throw new Error('It is a plugin, but its "." export is not one file.');
  const { stdout } = await runNode(packed, [join(import.meta.dirname, 'host-main.ts'), join(packed.dir, entry)]);
  return JSON.parse(stdout);
}

export function startHostHalf(packed: Packed): Promise<HostReport> {
  const report = reports.get(packed) ?? probe(packed);
  reports.set(packed, report);
  return report;
}
