import { closeSync, constants, fstatSync, openSync, readlinkSync, readSync } from 'node:fs';
import type { Retry } from '@dsh-gangway/system';
import { ifReadable } from './errors.ts';
import { isSymlink } from './listing.ts';

const CHUNK_BYTES = 2 ** 20;
// The file may have become a symlink or a pipe since we looked. Windows has neither flag.
const READ_FLAGS = constants.O_RDONLY | (constants.O_NOFOLLOW ?? 0) | (constants.O_NONBLOCK ?? 0);

export interface ContentSink {
  begin(size: number): void;
  /** Receives exactly the announced number of bytes, in pieces that it may keep. */
  write(bytes: Buffer): void | Promise<void>;
}

/**
 * Passes on a file's bytes or a symlink's target. False if it could not be read whole: discard what was sent.
 * With `retry`, it waits for a file that another program has locked.
 */
export async function sendContent(
  path: string | Buffer,
  mode: number,
  sink: ContentSink,
  retry?: Retry,
): Promise<boolean> {
  if (isSymlink(mode)) {
    const target = ifReadable(() => readlinkSync(path, 'buffer'));
    if (target === undefined) return false;
    sink.begin(target.length);
    await sink.write(target);
    return true;
  }
  const open = () => openSync(path, READ_FLAGS);
  const fd = ifReadable(open) ?? (await retry?.(async () => open()).catch(() => undefined));
  if (fd === undefined) return false;
  try {
    const stats = fstatSync(fd);
    let whole = stats.isFile();
    sink.begin(stats.size);
    for (let sent = 0; sent < stats.size; ) {
      const chunk = Buffer.allocUnsafe(Math.min(CHUNK_BYTES, stats.size - sent));
      const length = ifReadable(() => readSync(fd, chunk));
      if (!length) whole = false;
      const piece = length ? chunk.subarray(0, length) : chunk.fill(0);
      sent += piece.length;
      await sink.write(piece);
    }
    return whole;
  } finally {
    closeSync(fd);
  }
}
