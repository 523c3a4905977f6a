/** Each agy gets a directory of its own, outside the project, for the files that it is given. */
import { mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { createTemporaryDir } from '@dsh-gangway/system';

// On Windows the temporary directory often goes by a short name, and on macOS through a link.
const prefix = () => join(realpathSync.native(tmpdir()), 'gangway-agy-');

export function createPrivateDir(): string {
  return createTemporaryDir(prefix());
}

/** Whether this is the real path of something that agy was given, such as a long prompt or an attachment. */
export function isPrivatePath(path: string): boolean {
  return path.startsWith(prefix());
}

export function writePrivate(dir: string, name: string, content: string): string {
  const path = join(dir, name);
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  writeFileSync(path, content, { mode: 0o600 });
  return path;
}
