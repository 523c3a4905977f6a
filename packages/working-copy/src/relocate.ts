import { decodePath, encodePath } from '@dsh-gangway/system';
import type { Translate } from './translate.ts';

/** Linux reads no further into a script's first line. */
const MAX_HEADER = 255;

/** A file's content with its paths translated, or undefined if that changes nothing. Binary files stay as they are. */
export function relocate(content: Buffer, translate: Translate): Buffer | undefined {
  if (content.includes(0)) return relocateLauncher(content, translate);
  const lossy = content.toString();
  if (translate(lossy) === lossy) return undefined;
  return encodePath(translate(quoteWhereNeeded(decodePath(content), translate)));
}

/** A virtualenv quotes its path only if it must. The new path may need what the old one did not. */
function quoteWhereNeeded(text: string, translate: Translate): string {
  const gainsSpace = (path: string) => /\s/.test(translate(path));
  return text
    .replace(/^#!(\/\S+\/(?:python|pypy)[\w.]*)( .*)?\n/, (header, python: string, flags = '') =>
      gainsSpace(python) || Buffer.byteLength(translate(header)) > MAX_HEADER
        ? `#!/bin/sh\n'''exec' "${python}"${flags} "$0" "$@"\n' '''\n`
        : header,
    )
    .replace(/(?<=^[ \t]*(?:export |setenv |set -gx )?VIRTUAL_ENV[= ])\/\S+$/gm, (path) =>
      gainsSpace(path) ? `"${path}"` : path,
    );
}

/** On Windows, pip's scripts are a program, then a header that names Python, then a zip archive. */
function relocateLauncher(content: Buffer, translate: Translate): Buffer | undefined {
  if (content.toString('latin1', 0, 2) !== 'MZ') return undefined;
  const header = /(?<=#!)"?([^\0\r\n"]{1,1000}\.exe)"?(?=[\r\n]+PK)/.exec(content.toString('latin1'));
  if (!header?.[1]) return undefined;
  const python = Buffer.from(header[1], 'latin1').toString();
  if (translate(python) === python) return undefined;
  const after = content.subarray(header.index + header[0].length);
  return Buffer.concat([content.subarray(0, header.index), Buffer.from(`"${translate(python)}"`), after]);
}
