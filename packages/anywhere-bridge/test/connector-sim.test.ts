/** The other tests count on the simulated Connector to notice a broken rule. Here the bridge is made to break each. */
import { startConnector } from '@dsh-gangway/connector-sim';
import { expect, it, onTestFinished, vi } from 'vitest';
import { fakeDsh } from './support/fake-dsh.ts';

const tampering = vi.hoisted(() => ({ from: '', to: '' }));

vi.mock('../src/wire/frames.ts', async (original) => ({
  ...(await original()),
  encodeFrame: (frame) => Buffer.from(JSON.stringify(frame).replace(tampering.from, tampering.to)),
}));

it.each([
  ['a first frame other than hello', '"kind":"hello"', '"kind":"ping"'],
  ['a registration on the client connection', '"role":"server"', '"role":"client"'],
  ['another service', 'aa.dsh.v2.Bridge', 'aa.dsh.v2.Other'],
  ['sync as a unary call', 'server_stream', 'unary'],
  ['an item out of sequence', '"sequence":0', '"sequence":1'],
  ['a result that is no object', /"call.result","payload":.*,"call_id"/, '"call.result","payload":1,"call_id"'],
  ['the error code unavailable', /"call.result".*,"call_id"/, '"call.error","error":{"code":"unavailable"},"call_id"'],
  ['a deadline on an upload', '"method":"ingestBatch"', '"timeout_ms":1000,"method":"ingestBatch"'],
  ['a batch that is not wrapped', /\{"batch":(.*)\}\}$/, '$1}'],
  ['a gap in batchSeq', '"batchSeq":2', '"batchSeq":3'],
  ['a batch without operations', /"operations":.*\]/, '"operations":[]'],
  ['a snapshot as an operation', '"kind":"notifications"', '"kind":"snapshot.begin"'],
  ['an unknown subscription', '"subscriptionId":"', '"subscriptionId":"old'],
  ['an unknown key in a snapshot', '"request":{', '"request":{"totalItems":1,'],
  ['a page of another capture', /"captureId":"(?=[^"]+","items")/, '"captureId":"old'],
  ['an empty page', /"items":.*\]/, '"items":[]'],
  ['a wrong hash', '"text":"Hello"', '"text":"Hullo"'],
  ['a lone surrogate', '"cwd":"', '"cwd":"\\ud83d'],
])('fails on %s', async (_, from, to) => {
  Object.assign(tampering, { from, to });
  await using dsh = await fakeDsh();
  dsh.begin('a');
  const connector = await startConnector(dsh.home);
  onTestFinished(() => connector.close().catch(() => {}));
  await connector.synced().catch(() => {});
  expect(connector.fault()).toBeInstanceOf(Error);
  expect(connector.fault()).not.toBeInstanceOf(SyntaxError);
});
