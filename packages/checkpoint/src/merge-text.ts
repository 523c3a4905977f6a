// Merges three versions of a text through `git merge-file`, which compares lines as bytes and so keeps any encoding.
import { mkdir, mkdtemp, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { remove, repositoryOf, runStoreGit, TEMPORARY_DIR, type Tree } from './repository.ts';

/** What the conflict markers call the two sides. */
export interface MarkerLabels {
  /** The file on disk. */
  readonly current: string;
  /** The step's version. */
  readonly incoming: string;
}

export interface MergedText {
  readonly content: Buffer;
  /** Where edits overlap: the three lines that mark such a place in `content`. */
  readonly markers?: string[];
}

interface Encoding {
  readonly byteOrderMark: Buffer;
  toLines(bytes: Buffer): Buffer;
  fromLines(bytes: Buffer): Buffer;
}

/** A larger file counts as binary, as it does in a diff. */
export const MAX_TEXT_BYTES = 8 * 2 ** 20;

const asIs = (bytes: Buffer) => bytes;
const fromUtf16 = (bytes: Buffer) => Buffer.from(bytes.toString('utf16le'));
const toUtf16 = (bytes: Buffer) => Buffer.from(bytes.toString(), 'utf16le');
const swapped = (bytes: Buffer) => Buffer.from(bytes.subarray(0, bytes.length & ~1)).swap16();
const PLAIN: Encoding = { byteOrderMark: Buffer.of(), toLines: asIs, fromLines: asIs };
// Git takes UTF-16 for binary, and would leave a byte order mark behind a conflict marker.
const ENCODINGS: readonly Encoding[] = [
  { byteOrderMark: Buffer.of(0xef, 0xbb, 0xbf), toLines: asIs, fromLines: asIs },
  { byteOrderMark: Buffer.of(0xff, 0xfe), toLines: fromUtf16, fromLines: toUtf16 },
  {
    byteOrderMark: Buffer.of(0xfe, 0xff),
    toLines: (bytes) => fromUtf16(swapped(bytes)),
    fromLines: (bytes) => swapped(toUtf16(bytes)),
  },
];

const encodingOf = (bytes: Buffer) =>
  ENCODINGS.find(({ byteOrderMark }) => byteOrderMark.equals(bytes.subarray(0, byteOrderMark.length))) ?? PLAIN;
const decode = (bytes: Buffer, encoding: Encoding) => encoding.toLines(bytes.subarray(encoding.byteOrderMark.length));
const encode = (lines: Buffer, encoding: Encoding) =>
  Buffer.concat([encoding.byteOrderMark, encoding.fromLines(lines)]);

/** The lines of a text, without the space around each. */
export function trimmedLines(bytes: Buffer): string[] {
  return decode(bytes, encodingOf(bytes))
    .toString()
    .split('\n')
    .map((line) => line.trim());
}

/** Applies the change from `base` to `incoming` to `current`. Undefined if one of them is not text. */
export async function mergeText(
  tree: Tree,
  { current, base, incoming }: Record<'current' | 'base' | 'incoming', Buffer>,
  labels: MarkerLabels = { current: 'current', incoming: 'incoming' },
): Promise<MergedText | undefined> {
  const versions = [current, base, incoming];
  const [shared = PLAIN, ...others] = new Set(versions.filter(({ length }) => length > 0).map(encodingOf));
  const encoding = others.length === 0 ? shared : PLAIN;
  const texts = versions.map((bytes) => decode(bytes, encoding));
  const survives = (bytes: Buffer) => bytes.length === 0 || encode(decode(bytes, encoding), encoding).equals(bytes);
  if (texts.some((text) => text.includes(0)) || !versions.every(survives)) return undefined;

  const size = unusedMarkerSize(versions);
  const temporary = join(repositoryOf(tree), TEMPORARY_DIR);
  await mkdir(temporary, { recursive: true });
  const dir = await mkdtemp(join(temporary, 'merge-'));
  try {
    const files = texts.map((text, i) => ({ text, path: join(dir, String(i)) }));
    await Promise.all(files.map(({ path, text }) => writeFile(path, text)));
    const options = [`--marker-size=${size}`, '-L', labels.current, '-L', 'base', '-L', labels.incoming];
    const isClean = await runStoreGit(tree, ['merge-file', ...options, ...files.map(({ path }) => path)]).then(
      () => true,
      (error: { exitCode?: number }) => {
        // Up to 127, the exit code is the number of conflicts.
        if (error.exitCode === undefined || error.exitCode > 127) throw error;
        return false;
      },
    );
    const content = encode(await readFile(join(dir, '0')), encoding);
    if (isClean) return { content };
    const markers = [
      `${'<'.repeat(size)} ${labels.current}`,
      '='.repeat(size),
      `${'>'.repeat(size)} ${labels.incoming}`,
    ];
    return { content, markers: markers.map((line) => line.trim()) };
  } finally {
    await remove(dir);
  }
}

/** Our markers must differ from lines that the file has anyway, such as an underlined heading. */
function unusedMarkerSize(versions: readonly Buffer[]): number {
  const used = new Set(versions.flatMap(trimmedLines).map((line) => /^(?:<+|=+|>+)/.exec(line)?.[0].length));
  let size = 7;
  while (used.has(size)) size += 1;
  return size;
}
