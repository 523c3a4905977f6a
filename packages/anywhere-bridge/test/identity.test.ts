import { readFileSync } from 'node:fs';
import { testData } from '@dsh-gangway/test-kit';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { bounded } from '../src/timeline/bounded.ts';
import { canonicalJson, contentHashOf } from '../src/wire/canonical-json.ts';
import * as ids from '../src/wire/identity.ts';
import { hasPython, pythonCanonical } from './support/python.ts';

const vectors = (name) => JSON.parse(readFileSync(testData('agents-anywhere-schemas', 'fixtures', name), 'utf8'));

describe.skipIf(!testData())("the protocol's vectors", () => {
  it('reproduces every id', () => {
    const { sessionIds, modelSelections, permissionSelections, timelineIds } = vectors('identity.json');
    const pairs = [
      ...sessionIds.map((v) => [ids.sessionIdOf(v.connectorId, v.externalSessionId), v.sessionId]),
      ...modelSelections.map((v) => [ids.modelSelectionId({ ...v, reasoningEffort: v.effort }), v.selectionId]),
      ...permissionSelections.map((v) => [ids.permissionSelectionId(v.preset), v.selectionId]),
      ...timelineIds.map((v) => [ids.itemIdOf(v.externalSessionId, v.projectionKind, v.businessId), v.itemId]),
    ];
    expect(pairs).toHaveLength(9);
    for (const [ours, theirs] of pairs) expect(ours).toBe(theirs);
  });

  it('reproduces every content hash', () => {
    const items = [...vectors('identity.json').contentHashes, ...vectors('content-hash-extra.json')];
    expect(items).toHaveLength(8);
    for (const item of items) expect(contentHashOf(item)).toBe(item.contentHash);
  });
});

it.skipIf(!hasPython)("writes the same canonical JSON as Python's own, whatever a tool is given", async () => {
  const awkward = fc.constantFrom(
    '9',
    '10',
    '\uff5e',
    '😀',
    '\ud83d',
    '\udc00',
    '\u2028',
    '\x7f',
    '\0',
    '"',
    '\\',
    '__proto__',
  );
  const text = fc.oneof(awkward, fc.string({ unit: fc.oneof(awkward, fc.string({ unit: 'binary', maxLength: 2 })) }));
  const scaled = fc.tuple(fc.integer(), fc.integer({ min: -30, max: 30 })).map(([n, power]) => Number(`${n}e${power}`));
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      fc.oneof(fc.constantFrom(null, undefined, true, -0), fc.double(), scaled, text),
      fc.array(tie('value'), { maxLength: 5 }),
      fc.dictionary(text, tie('value'), { maxKeys: 5 }),
    ),
  }));
  const values = (await fc.sample(value, { seed: 7, numRuns: 2000 })).map((each, index) =>
    bounded(each, index % 2 ? 10_000 : 200),
  );
  expect(values.map(canonicalJson)).toEqual(pythonCanonical(values));
});

it("gives a session begun remotely its own id back, and another Connector's a derived one", () => {
  const externalId = ids.requestedIdOf('mine', 'sess_1');
  expect(ids.sessionIdOf('mine', externalId)).toBe('sess_1');
  expect(ids.sessionIdOf('mine', 'chosen-by-dsh', externalId)).toBe('sess_1');
  expect(ids.sessionIdOf('other', externalId)).toMatch(/^sess_dsh_[0-9a-f]{24}$/);
});

it("recovers a client's message id from the log of its own session only", () => {
  const rpcId = ids.rpcIdOf('session', '消息.1');
  expect([ids.clientMessageIdOf('session', rpcId), ids.clientMessageIdOf('fork', rpcId)]).toEqual([
    '消息.1',
    undefined,
  ]);
});
