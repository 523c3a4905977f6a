import { expect, it } from 'vitest';
import { replayLog } from '../src/sessions/log.ts';

const fold = (...events) =>
  replayLog(
    { id: 's', createdAt: 0 },
    events.map(([type, data], seq) => ({ type, data, seq, time: seq })),
  );

it('tells the phone that a turn which ran out of tokens failed, and why', () => {
  const log = fold(['turn/start', { turn: 1 }], ['turn/end', { turn: 1, reason: { kind: 'max-tokens' } }]);
  expect(log.turnEnds).toMatchObject([{ outcome: 'failed' }]);
  expect(log.timeline.entries()).toMatchObject([
    { status: 'failed', content: { text: 'The turn failed (max-tokens).' } },
  ]);
});

it("shows a later DSH's nested patch as a change of files, under the program that made it", () => {
  const input = '*** Begin Patch\n*** Add File: a.txt\n+new\n*** Update File: b.txt\n-old\n+new\n*** End Patch';
  const [program, patch] = fold(
    ['tool/call', { callId: 'root', name: 'run_code', arguments: '{}' }],
    ['tool/ptc-dispatch-start', { rootCallId: 'root', subCallId: 'sub', name: 'apply_patch', arguments: { input } }],
    ['tool/ptc-dispatch', { subCallId: 'sub', content: [], isError: false }],
  ).timeline.entries();
  expect(patch.content).toMatchObject({
    kind: 'file_change',
    parentItemId: program.id,
    changes: [
      { path: 'a.txt', kind: 'add', diff: '+new' },
      { path: 'b.txt', kind: 'update', diff: '-old\n+new' },
    ],
  });
});
