import { statSync, symlinkSync } from 'node:fs';
import { encodePath, nativePath } from './file-names.ts';
import { ifPresent } from './files.ts';

/** `model` leads to the same kind of thing as the link will, which Windows must be told. */
export function createLink(path: string, target: string, model: string): void {
  const type = process.platform === 'win32' ? windowsLinkType(target, model) : undefined;
  symlinkSync(target.isWellFormed() ? target : encodePath(target), nativePath(path), type);
}

/** Only a junction needs no privilege. It leads to a directory by its full path on a drive, and may lead nowhere. */
export function windowsLinkType(target: string, model: string): 'junction' | 'dir' | 'file' {
  const stats = ifPresent(() => statSync(nativePath(model)));
  if (/^[a-z]:[\\/]/i.test(target) && !stats?.isFile()) return 'junction';
  return stats?.isDirectory() ? 'dir' : 'file';
}
