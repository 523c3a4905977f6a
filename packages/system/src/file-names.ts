/**
 * A byte of a name that is not UTF-8 is carried as a lone surrogate, U+DC80 to U+DCFF, so that every name survives JSON
 * and finds its file again.
 */
import { isUtf8 } from 'node:buffer';
import { readdirSync } from 'node:fs';
import { toNamespacedPath } from 'node:path';

const STRAY_BYTE = /([\udc80-\udcff])/u;

export function decodePath(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  let path = '';
  for (let at = 0; at < bytes.length; ) {
    const length = [1, 2, 3, 4].find((count) => isUtf8(bytes.subarray(at, at + count)));
    path += length ? bytes.toString('utf8', at, at + length) : String.fromCharCode(0xdc00 + bytes.readUint8(at));
    at += length ?? 1;
  }
  return path;
}

export function encodePath(path: string): Buffer {
  const parts = path.split(STRAY_BYTE);
  return Buffer.concat(parts.map((part, i) => (i % 2 ? Buffer.of(part.charCodeAt(0) - 0xdc00) : Buffer.from(part))));
}

/** What to hand to `node:fs`. */
export function nativePath(path: string): string | Buffer {
  if (process.platform === 'win32') return toNamespacedPath(path);
  return path.isWellFormed() ? path : encodePath(path);
}

export function readDirectory(dir: string): string[] {
  const names = readdirSync(nativePath(dir));
  if (!names.some((name) => name.includes('\ufffd'))) return names;
  return readdirSync(nativePath(dir), 'buffer').map(decodePath);
}
