/** A program's output as text. On Windows some programs write UTF-8 and others the system's code page, in one stream. */
import { isUtf8 } from 'node:buffer';
import { execFile } from 'node:child_process';
import { DOS_PAGES } from './dos-pages.ts';
import { windowsProgram } from './programs.ts';
import type { Tail } from './tail.ts';

const ENCODINGS: Record<string, string> = {
  866: 'ibm866',
  874: 'windows-874',
  932: 'shift_jis',
  936: 'gbk',
  949: 'euc-kr',
  950: 'big5',
  1258: 'windows-1258',
  54936: 'gb18030',
};

let codePage: Promise<string> | undefined;

export async function decodeOutput(tail: Tail, platform = process.platform, ask = askCodePage): Promise<string> {
  const bytes = tail.bytes();
  const decode = platform === 'win32' && !isUtf8(bytes) ? decoderFor(await ask()) : undefined;
  if (!decode) return tail.text();
  const lines = bytes
    .toString('latin1')
    .split('\n')
    .map((line) => Buffer.from(line, 'latin1'));
  // A cut can fall inside a character, and leave no way to tell the encoding of that line.
  if (tail.isCut() && lines.length > 1) lines.shift();
  return lines.map((line) => (isUtf8(line) ? line.toString() : decode(line))).join('\n');
}

function decoderFor(page: string): ((bytes: Buffer) => string) | undefined {
  const [encoding, upperHalf] = [ENCODINGS[page], DOS_PAGES[page]];
  if (encoding) return (bytes) => new TextDecoder(encoding).decode(bytes);
  if (!upperHalf) return undefined;
  return (bytes) =>
    bytes.toString('latin1').replace(/[\x80-\xff]/g, (byte) => upperHalf.charAt(byte.charCodeAt(0) - 128));
}

function askCodePage(): Promise<string> {
  return (codePage ??= new Promise((resolve) => {
    const options = { windowsHide: true, timeout: 10_000, encoding: 'latin1' } as const;
    execFile(windowsProgram('chcp.com'), options, (_, said) => resolve(/(\d+)\D*$/.exec(said)?.[1] ?? ''));
  }));
}
