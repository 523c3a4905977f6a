import { join } from 'node:path';
import { scratchDir, writeFiles } from '@dsh-gangway/test-kit';
import { expect, it } from 'vitest';
import { readConnectorFile } from '../src/wire/connector-file.ts';
import { decodeFrame, encodeFrame, MAX_FRAME_BYTES } from '../src/wire/frames.ts';

it('sends a frame of exactly 7 MiB, and not one byte more', () => {
  const padded = (length) => ({ kind: 'ping', nonce: 'x'.repeat(length) });
  const room = MAX_FRAME_BYTES - encodeFrame(padded(0)).length;
  expect(encodeFrame(padded(room))).toHaveLength(7 * 1024 * 1024);
  expect(() => encodeFrame(padded(room + 1))).toThrow(expect.objectContaining({ code: 'FRAME_TOO_LARGE' }));
});

it('sends no lone surrogate, and leaves text that only looks like one alone', () => {
  const { payload } = JSON.parse(encodeFrame({ payload: { '\udc00': ['\ud83d', '\\ud83d', '\\\ud83d', '😀'] } }));
  expect(payload).toEqual({ '\ufffd': ['\ufffd', '\\ud83d', '\\\ufffd', '😀'] });
});

it('ignores an unknown field of a frame, but not an unknown kind or protocol', () => {
  expect(decodeFrame('{"kind":"ping","nonce":"1","later":true}')).toEqual({ kind: 'ping', nonce: '1' });
  const bad = ['', '[]', '{"kind":"later"}', '{"kind":"hello.ack","protocol":"meshcall/2"}'];
  expect(bad.map(decodeFrame)).toEqual(bad.map(() => undefined));
});

it.each([
  ['linux', { endpoint: { unixPath: '/home dir/a:b?.sock' } }, '/home dir/a:b?.sock'],
  ['win32', { endpoint: { pipe: 'agents-anywhere-1f' } }, '\\\\.\\pipe\\agents-anywhere-1f'],
  ['linux', { endpoint: { unixPath: '8080' } }, undefined],
  ['linux', { endpoint: { pipe: 'agents-anywhere-1f' } }, undefined],
  ['linux', { endpoint: 'ws://example.invalid/' }, undefined],
  ['win32', { endpoint: { unixPath: '//example.invalid/pipe/a' } }, undefined],
  ['win32', { endpoint: { pipe: '..\\UNC\\example.invalid\\pipe\\a' } }, undefined],
  ['linux', { key: 'mk_a\r\nHeader: b' }, undefined],
  ['linux', { version: 3 }, undefined],
  ['linux', { instanceId: '' }, undefined],
])("on %s, reads a Connector's file with %j as the address %s", (platform, fields, path) => {
  const usual = { version: 2, protocol: 'meshcall', instanceId: '1f', pid: 1, key: 'mk_dsh-bridge_00' };
  const text = JSON.stringify({ ...usual, endpoint: { unixPath: '/a.sock' }, ...fields });
  const address = readConnectorFile(join(writeFiles(scratchDir(), { file: text }), 'file'), platform);
  expect(address).toEqual(path ? { instanceId: '1f', key: usual.key, path } : 'unusable');
});
