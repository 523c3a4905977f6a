/** Agents Anywhere's own DSH plugin. With both attached, the router would give each of us half of the calls. */
import { existsSync, readFileSync } from 'node:fs';
import { uptime } from 'node:os';
import { join } from 'node:path';
import { type Dsh, service } from '@dsh-gangway/dsh-compat';
import type { LinkStatus } from './report.ts';

const PACKAGE = '@agents-anywhere/dsh-bridge-next';
const LOCK_FILE = '.manager-lock.json';

interface Loader {
  entries(): Iterable<{ readonly options: { readonly name?: string }; readonly disabled: boolean }>;
}

/** Undefined if it is not in our way. */
export function findOfficialPlugin(dsh: Dsh, connectorDir: string): LinkStatus | undefined {
  const rows = [...(service<Loader>(dsh, 'loader')?.entries() ?? [])];
  if (rows.some((row) => row.options.name === PACKAGE && !row.disabled)) return { state: 'officialHere' };
  const pid = lockHolder(join(connectorDir, LOCK_FILE));
  return pid === undefined ? undefined : { state: 'officialElsewhere', pid };
}

/** The lock also names a port that proves its holder. We stay away from it: a reset there could end that DSH. */
function lockHolder(path: string): number | undefined {
  if (!existsSync(path)) return undefined;
  try {
    const { pid, startedAt } = JSON.parse(readFileSync(path, 'utf8'));
    const isFromThisBoot = Date.parse(startedAt) > Date.now() - 1000 * uptime();
    return pid > 0 && isFromThisBoot && process.kill(pid, 0) ? pid : undefined;
  } catch {
    // The file is half written, or its process has gone.
    return undefined;
  }
}
