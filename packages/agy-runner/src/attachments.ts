/** Files from anywhere reach agy as copies, so that it needs no access to the folders that they are in. */
import { accessSync, constants, statSync } from 'node:fs';
import { copyFile, mkdir } from 'node:fs/promises';
import { basename, join } from 'node:path';

const MAX_FILES = 20;
const MAX_FILE_MB = 50;

export class AttachmentError extends Error {
  override readonly name = 'AttachmentError';
  readonly code = 'BAD_ATTACHMENT';
  readonly path: string;
  constructor(path: string, fault: string, options?: ErrorOptions) {
    super(`Cannot attach ${path}: ${fault}.`, options);
    this.path = path;
  }
}

/** Throws an AttachmentError for the first file that cannot be attached. */
export function checkAttachments(paths: readonly string[]): void {
  for (const [index, path] of paths.entries()) {
    const fault =
      index < MAX_FILES ? faultOf(path) : `at most ${MAX_FILES} files can be attached; name their folder in addDirs`;
    if (fault) throw new AttachmentError(path, fault);
  }
}

/** Returns the paths of the copies. Each has a folder of its own, so that it can keep its name. */
export function copyAttachments(paths: readonly string[], into: string): Promise<string[]> {
  checkAttachments(paths);
  return Promise.all(
    paths.map(async (path, index) => {
      const folder = join(into, `file-${index + 1}`);
      const copy = join(folder, basename(path));
      try {
        await mkdir(folder, { recursive: true, mode: 0o700 });
        await copyFile(path, copy, constants.COPYFILE_FICLONE);
        return copy;
      } catch (cause) {
        throw new AttachmentError(path, `copying it failed (${(cause as Error).message}); try again`, { cause });
      }
    }),
  );
}

function faultOf(path: string): string | undefined {
  try {
    const stats = statSync(path);
    if (stats.isDirectory()) return 'it is a directory; name files, or give it in addDirs';
    if (!stats.isFile()) return 'it is not a regular file; save its content in one';
    if (stats.size > MAX_FILE_MB * 1024 * 1024) return `it is over ${MAX_FILE_MB} MB; attach the part that matters`;
    accessSync(path, constants.R_OK);
    return undefined;
  } catch (error) {
    const missing = (error as NodeJS.ErrnoException).code === 'ENOENT';
    return missing ? 'there is no such file; check the path' : 'it cannot be read; check the path and its permissions';
  }
}
