/** A patch as text that a person can read, whatever the encoding of its files. */
import type { Diff } from '@dsh-gangway/delegation/contract';
import type { Reader } from './reader.ts';

export interface ReadablePatch {
  readonly text: string;
  /** The encoding that was guessed for the lines that are not UTF-8. */
  readonly guessed?: string;
}

/** Line by line, since a run that converts a file has both encodings in one hunk. */
export function readablePatch({ patch, encoding }: Pick<Diff, 'patch' | 'encoding'>): ReadablePatch {
  if (encoding === 'utf8') return { text: patch };
  const utf8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
  const lines = patch.split('\n').map((raw) => {
    const bytes = Uint8Array.from(raw, (byte) => byte.charCodeAt(0));
    try {
      return { raw, bytes, text: utf8.decode(bytes) };
    } catch {
      return { raw, bytes };
    }
  });
  const guessed = guessEncoding(lines.flatMap(({ raw, text }) => (text === undefined ? raw : [])).join('\n'));
  const other = new TextDecoder(guessed);
  return { text: lines.map(({ bytes, text }) => text ?? other.decode(bytes)).join('\n'), guessed };
}

/** In Chinese text the high bytes come in pairs, and in Western text mostly alone. */
function guessEncoding(bytes: string): string {
  const stretches = bytes.match(/[\x80-\xff]+/g) ?? [];
  const alone = stretches.filter(({ length }) => length === 1);
  return alone.length * 2 < stretches.length ? 'GBK' : 'Windows-1252';
}

export function wordEncoding({ say }: Reader, guessed: string): string {
  return say(
    `This text is not UTF-8. It is shown as ${guessed}, which is a guess; the file keeps its own bytes.`,
    `此文本不是 UTF-8 编码，这里按推测的 ${guessed} 显示；文件本身的字节不受影响。`,
  );
}
