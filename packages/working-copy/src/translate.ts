/** Replaces one directory's path with another's in text, by whole segments and in the spelling that the text uses. */
import { pathToFileURL } from 'node:url';

export type Translate = (text: string) => string;

interface Options {
  /** For paths so particular that they count whatever comes before them, as in `a/<path>` in a diff. */
  readonly anywhere?: boolean;
  readonly platform?: NodeJS.Platform;
}

/** These scripts put no space between a path and the next word. */
const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]`;
const NAME_ENDS = String.raw`(?!(?!${UNSPACED})[\p{L}\p{N}\p{M}_-]|[.+@~]\w)`;
/** Text after which a slash only continues a longer path. */
const INSIDE_PATH = /[\w.~/)}%-]$|\/\*+$/;
/** Exceptions to that: a URL's scheme, a flag such as `-I`, a shell's default, an escaped newline, a colour. */
const BEFORE_PATH = /(:\/\/\/?|(^|[\s"'=,])-[A-Za-z]+|:-|(^|\s)[-+]|\\[nrt]|\[[\d;]*[mK])$/;

/** The longest match wins, so a pair of equal paths shields that path from a shorter pair. */
export function translator(pairs: readonly (readonly [from: string, to: string])[], options: Options = {}): Translate {
  const { anywhere, platform = process.platform } = options;
  const ignoresCase = platform === 'win32' || platform === 'darwin';
  const replacements = pairs
    .flatMap(([from, to]) => spellings(platform).map((spell) => [spell(from), spell(to)] as const))
    .sort(([a], [b]) => b.length - a.length);
  const groups = replacements.map(([from]) => `(${from.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')})`);
  const pattern = new RegExp(`(?:${groups.join('|')})${NAME_ENDS}`, ignoresCase ? 'giu' : 'gu');

  return (text) =>
    text.replace(pattern, (found, ...rest: unknown[]) => {
      const at = rest[groups.length] as number;
      if (!anywhere && !beginsPath(text.slice(Math.max(0, at - 24), at), found)) return found;
      return replacements[rest.indexOf(found)]?.[1] ?? found;
    });
}

function beginsPath(before: string, path: string): boolean {
  return BEFORE_PATH.test(before) || !(path.startsWith('/') ? INSIDE_PATH : /\w$/).test(before);
}

/** The plain spelling comes first, and so wins where two are alike. */
function spellings(platform: NodeJS.Platform): Translate[] {
  const windows = platform === 'win32';
  const common: Translate[] = [
    (path) => path,
    (path) => JSON.stringify(path).slice(1, -1),
    (path) => (path.startsWith('~') ? path : pathToFileURL(path, { windows }).href),
  ];
  if (!windows) return [...common, (path) => path.replaceAll(' ', '\\ ')];
  const forward: Translate = (path) => path.replaceAll('\\', '/');
  const gitBash: Translate = (path) => forward(path).replace(/^(\w):/, (_, drive: string) => `/${drive.toLowerCase()}`);
  return [...common, forward, gitBash];
}
