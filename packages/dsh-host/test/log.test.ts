import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { decodeEvent, gatewayHost, HostError, pathsEditedBy } from '../src/index.ts';

const decode = (type, data) => decodeEvent({ type, data, seq: 0, time: 0 });

it.each([
  [{ kind: 'completed' }, 'completed'],
  [{ kind: 'aborted', reason: { kind: 'user' } }, 'canceled'],
  [{ kind: 'interrupted' }, 'interrupted'],
  [{ kind: 'error', error: { code: 'QUOTA', message: 'No credit' } }, 'failed', 'QUOTA'],
  [{ kind: 'error', error: 'odd' }, 'failed', 'UNKNOWN'],
  [{ kind: 'max-tokens' }, 'failed', 'max-tokens'],
  [{ kind: 'constructor' }, 'failed', 'constructor'],
])('takes the ending %j for %s', (reason, outcome, code) => {
  const end = decode('turn/end', { turn: 1, reason });
  expect([end.outcome, end.failure?.code]).toEqual([outcome, code]);
});

it('reads a result alike in the shapes of early and of later versions', () => {
  const output = { content: [{ type: 'text', text: 'No.' }], isError: true };
  const source = { callId: 'c' };
  const facts = [
    decode('tool/result', { message: { source, content: [{ type: 'tool-result', ...output }] } }),
    decode('tool/result', { message: { source, ...output } }),
    decode('tool/code-dispatch', { subCallId: 'c', ...output }),
    decode('tool/ptc-dispatch', { subCallId: 'c', ...output }),
  ];
  expect(facts).toEqual(Array(4).fill({ kind: 'result', callId: 'c', blocks: output.content, isError: true }));
});

it('never throws, whatever an event holds', async () => {
  const type = fc.constantFrom('turn/end', 'tool/call', 'tool/result', 'assistant/chunk', 'user/message', 'toString');
  for (const [name, data] of await fc.sample(fc.tuple(type, fc.jsonValue()), { seed: 12, numRuns: 200 })) {
    expect(() => decode(name, data)).not.toThrow();
  }
});

const PATCH = `<<'EOF'
*** Begin Patch
  *** Add File: new file.txt
+*** Add File: only text
*** Update File: old.ts
*** Move to: moved.ts
@@
 *** Delete File: only context
-a
+b
*** End of File
*** Delete File: gone.txt
*** End Patch
EOF`;

it.each([
  ['write', { file_path: 'a' }, ['a']],
  ['read', { file_path: 'a' }, []],
  ['str_replace_editor', { command: 'insert', path: '/a' }, ['/a']],
  ['str_replace_editor', { command: 'view', path: '/a' }, []],
  ['apply_patch', { input: PATCH }, ['new file.txt', 'old.ts', 'moved.ts', 'gone.txt']],
  ['apply_patch', { input: PATCH.replaceAll('\n', '\r\n') }, ['new file.txt', 'old.ts', 'moved.ts', 'gone.txt']],
  ['apply_patch', null, []],
])('names the paths that %s edits (%#)', (name, args, paths) => {
  expect(pathsEditedBy({ name, args: JSON.stringify(args) })).toEqual(paths);
});

it('interrupts a subagent on a gateway that has only the earlier method, and kills no job there', async () => {
  const calls = [];
  const host = gatewayHost({
    async call(method, { args }) {
      if (method !== 'subagents/interruptByParent') throw new HostError('unknown-method', 'No such method.');
      calls.push(args);
    },
  });
  await host.interruptChild({ sessionId: 'c', parentSessionId: 'p', mode: 'continuable' });
  expect(calls).toEqual([{ childSessionId: 'c', parentSessionId: 'p', mode: 'continuable' }]);
  expect(await host.killJob('p', 'bash-1')).toBe(false);
});
