import { closeSync, constants, openSync } from 'node:fs';

/** libuv's flag for sharing a file with nobody, which Node passes on without naming it. */
const UV_FS_O_EXLOCK = 0x10000000;

/** On Windows nobody can then replace the file, or read it if it is `locked`. Returns the function that closes it. */
export function holdOpen(path: string, how: 'open' | 'locked'): () => void {
  const fd = openSync(path, constants.O_RDONLY | (how === 'locked' ? UV_FS_O_EXLOCK : 0));
  return () => closeSync(fd);
}
