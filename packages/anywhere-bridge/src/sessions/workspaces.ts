import { realpath, stat } from 'node:fs/promises';
import { isAbsolute } from 'node:path';
import { isTopLevel } from '@dsh-gangway/dsh-host';
import type { InProcessHost } from '@dsh-gangway/dsh-host/in-process';
import { isRequestedId } from '../wire/identity.ts';
import type { Origins } from './origins.ts';

/** The real path of an existing directory. DSH itself would create one that is missing. */
export async function existingDirectory(path: string): Promise<string | undefined> {
  const real = isAbsolute(path) ? await realpath(path).catch(() => undefined) : undefined;
  return real !== undefined && (await stat(real)).isDirectory() ? real : undefined;
}

/** Puts the sessions that Agents Anywhere began, and that DSH lists as ungrouped, under their directory's workspace. */
export async function groupRemoteSessions(
  host: InProcessHost,
  origins: Origins,
  onError: (error: unknown) => void,
): Promise<void> {
  const { items, archivedSessionIds } = host.workspaces();
  const placed = new Set([...archivedSessionIds, ...items.flatMap(({ sessionIds }) => sessionIds)]);
  for (const { id, cwd = '', origin } of await host.headers()) {
    if (!isTopLevel({ origin }) || placed.has(id) || !isRequestedId(origins.requestedIdOf(id))) continue;
    const path = await existingDirectory(cwd);
    if (path) await host.joinWorkspace(id, path).catch(onError);
  }
}
