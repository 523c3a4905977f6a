/** A picture whose content only a model that sees it can tell. */
import { crc32, deflateSync } from 'node:zlib';

type Rgb = readonly [number, number, number];

export const COLOURS: Record<string, Rgb> = {
  red: [255, 0, 0],
  green: [0, 160, 0],
  blue: [0, 0, 255],
  yellow: [255, 255, 0],
  black: [0, 0, 0],
  white: [255, 255, 255],
};

const WIDTH = 192;
const STRIPE_HEIGHT = 64;
const SIGNATURE = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');
const EIGHT_BIT_RGB = [8, 2, 0, 0, 0];
const NO_FILTER = 0;

export function stripedPng(stripes: readonly Rgb[]): Buffer {
  const rowOf = (colour: Rgb) => Buffer.concat([Buffer.of(NO_FILTER), Buffer.alloc(WIDTH * 3, Buffer.from(colour))]);
  const rows = stripes.flatMap((colour) => Array<Buffer>(STRIPE_HEIGHT).fill(rowOf(colour)));
  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', Buffer.concat([uint32(WIDTH), uint32(rows.length), Buffer.from(EIGHT_BIT_RGB)])),
    chunk('IDAT', deflateSync(Buffer.concat(rows))),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

function chunk(type: string, data: Buffer): Buffer {
  const typed = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([uint32(data.length), typed, uint32(crc32(typed))]);
}

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}
