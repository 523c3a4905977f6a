// Paths are relative to the root, with `/`; the root itself is ''. A byte that is not UTF-8 is carried as a lone
// surrogate, U+DC80 to U+DCFF, so that every name survives JSON and finds its file again.
import { decodePath, encodePath, nativePath } from '@dsh-gangway/system';

/** A restore writes each file under this name first. It is never recorded. */
export const TEMPORARY_NAME = '.gangway-restore.tmp';

/** What to hand to `node:fs`. */
export function onDisk(root: string, path: string): string | Buffer {
  return nativePath(path === '' ? root : `${root}/${path}`);
}

export function childOf(dir: string, name: string): string {
  return dir === '' ? name : `${dir}/${name}`;
}

export function parentOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** A key is a path that ends in `/` if it names a directory. */
export function pathOf(key: string): string {
  return key.endsWith('/') ? key.slice(0, -1) : key;
}

/** From the root down to the parent. Those of a directory's key include that directory. */
export function ancestorsOf(path: string): string[] {
  return path === '' ? [] : [...ancestorsOf(parentOf(path)), parentOf(path)];
}

/** Whether a name is Git's own, also as the default file systems of macOS and Windows read it. */
export function isGitName(name: string, platform = process.platform): boolean {
  if (name.length !== 4) return false;
  return (platform === 'darwin' || platform === 'win32' ? name.toLowerCase() : name) === '.git';
}

/** Ignored files are stored apart, so that Git can compare the others without reading them. */
export const AREAS = ['files', 'ignored'] as const;
export type Area = (typeof AREAS)[number];

/**
 * A file's place in a stored tree. It is plain ASCII, so Git has no name to quote, refuse or give a meaning to.
 * Files are spread over buckets, because Git's time for one directory grows with the square of its size.
 */
export function toStoredPath(path: string, area: Area = 'files'): string {
  const percent = (text: string) => encodePath(text).toString('hex').replace(/../g, '%$&');
  const name = path.replace(/[^\w./-]+|^\./g, percent).replaceAll('/', ',');
  let hash = 0x811c9dc5; // FNV-1a
  for (let i = 0; i < name.length; i++) hash = Math.imul(hash ^ name.charCodeAt(i), 0x01000193);
  return `${area}/${hash & 63}/${(hash >>> 6) & 31}/${name}`;
}

export function fromStoredPath(stored: string): string {
  return nameOf(stored)
    .replaceAll(',', '/')
    .replace(/(?:%..)+/g, (run) => decodePath(Buffer.from(run.replaceAll('%', ''), 'hex')));
}
