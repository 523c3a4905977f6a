import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { encodeFrame, frameReader, MAX_FRAME_BYTES } from '../src/wire/frames.ts';

const LIMIT = 120;
const request = (id, text) => JSON.stringify({ jsonrpc: '2.0', id, method: 'ping', params: { text } });
const summary = (frame) => frame.error?.code ?? frame.params.text;

function readAll(bytes, cuts, limit = LIMIT) {
  const read = frameReader(() => limit);
  const edges = [0, ...cuts.map((cut) => cut % (bytes.length + 1)).sort((a, b) => a - b), bytes.length];
  return edges.slice(1).flatMap((end, index) => [...read(bytes.subarray(edges[index], end))]);
}

it('finds every good request among junk and oversized lines, wherever the socket cuts the bytes', async () => {
  const good = fc
    .string({ unit: 'binary', maxLength: 8 })
    .map((text) => ({ bytes: Buffer.from(request('aa-1', text)), text }));
  const noise = fc
    .uint8Array({ maxLength: 3 * LIMIT, size: 'max' })
    .map((bytes) => Buffer.from(bytes.filter((byte) => byte !== 10)));
  const notACall = fc.json({ maxDepth: 2 }).map((json) => Buffer.from(json));
  const cutShort = fc.nat(50).map((length) => Buffer.from(request(1, 'cut').slice(0, length)));
  const bad = fc.oneof(noise, notACall, cutShort).map((bytes) => ({ bytes }));
  const expected = ({ bytes, text }) =>
    text ?? (bytes.length >= LIMIT ? 'FRAME_TOO_LARGE' : expect.stringMatching(/^(PARSE_ERROR|INVALID_REQUEST)$/));

  await fc.assert(
    fc.property(fc.array(fc.oneof(good, bad)), fc.array(fc.nat()), (lines, cuts) => {
      const bytes = Buffer.concat(lines.flatMap((line) => [line.bytes, Buffer.from('\n')]));
      expect(readAll(bytes, cuts).map(summary)).toEqual(lines.map(expected));
    }),
    { seed: 11, numRuns: 500 },
  );
});

it('takes a frame of exactly 8 MiB, with its line feed, and not one byte more', () => {
  const padding = MAX_FRAME_BYTES - 1 - request(1, '').length;
  const codes = [padding, padding + 1].map((length) => {
    const [frame] = readAll(Buffer.from(`${request(1, 'x'.repeat(length))}\n`), [], MAX_FRAME_BYTES);
    return frame.error?.code;
  });
  expect(codes).toEqual([undefined, 'FRAME_TOO_LARGE']);
});

it('refuses an endless line as soon as it passes the limit, and only once', () => {
  expect(readAll(Buffer.alloc(10 * LIMIT, 'x'), [LIMIT, 2 * LIMIT]).map(summary)).toEqual(['FRAME_TOO_LARGE']);
});

it('reads CRLF, and answers a malformed call under its own id', () => {
  const frames = readAll(Buffer.from(`${request(1, 'a')}\r\n{"id":"aa-2","method":"ping"}\n`), []);
  expect(frames).toMatchObject([{ params: { text: 'a' } }, { id: 'aa-2', error: { code: 'INVALID_REQUEST' } }]);
});

it('sends no lone surrogate, and leaves text that only looks like one alone', () => {
  const { result } = JSON.parse(
    encodeFrame({ result: { '\udc00': ['\ud83d', '\\ud83d', '\\\ud83d', '😀'] } }).toString(),
  );
  expect(result).toEqual({ '\ufffd': ['\ufffd', '\\ud83d', '\\\ufffd', '😀'] });
});
