import { join } from 'node:path';
import { script } from '@dsh-gangway/agy-sim';
import { scratchDir, writeFiles } from '@dsh-gangway/test-kit';
import { expect, it } from 'vitest';
import { setUp, write } from './setup.ts';

it('shows agy the diff that it is asked about, and cannot write', async () => {
  const { consult, git, sim, cwd, read } = setUp();
  for (const args of [['init'], ['add', '.'], ['commit', '-m', 'first']]) git(...args);
  expect((await consult({ prompt: 'Review', diff: 'uncommitted' })).failure.code).toBe('nothing-to-review');
  expect((await consult({ prompt: 'Review', diff: 'nowhere...HEAD' })).status).toBe('BAD_ARGS');
  writeFiles(cwd, { 'a.txt': 'two\n' });
  expect(await consult({ prompt: script(write('b')), diff: 'uncommitted' })).toMatchObject({ ok: true, mode: 'plan' });
  expect([sim.log().messages[0].text, read('b')]).toEqual([expect.stringMatching(/-one\n.*\+two/), undefined]);
});

it.each(['plan', 'accept-edits'])('hands agy a file from elsewhere in mode %s', async (mode) => {
  const file = join(writeFiles(scratchDir(), { 'notes.txt': 'attached words' }), 'notes.txt');
  const result = await setUp().run({
    prompt: script({ readNamedFiles: true }, { sayToolOutput: true }),
    files: [file],
    mode,
  });
  expect([result.response, result.warnings]).toEqual(['1 lines, 14 bytes\n', []]);
});

it('reports a read outside its directories', async () => {
  const file = join(writeFiles(scratchDir(), { secret: '' }), 'secret');
  const { warnings } = await setUp().consult({ prompt: script({ read: file, force: true }) });
  expect(warnings).toEqual([`agy read outside the run's directories: ${file}.`]);
});

it('implements its own plan in a new conversation, which is told the old one', async () => {
  const { run, consult, sim, read } = setUp({ sim: { queue: ['The plan: write b.'] } });
  const plan = await consult({ prompt: 'Make a plan' });
  const work = await run({ prompt: script(write('b')), conversationId: plan.conversationId, mode: 'accept-edits' });
  expect([read('b'), work.warnings]).toEqual([
    'agy\n',
    [expect.stringContaining(`${plan.conversationId} goes on as ${work.conversationId}`)],
  ]);
  expect(sim.log().messages[1].text).toMatch(/Make a plan[^]*The plan: write b\./);
  expect((await run({ prompt: script(write('c')), latest: true })).changes).toMatchObject([{ path: 'c' }]);
});

it('answers a question in an editing conversation read-only, which then edits again', async () => {
  const { run, consult, read } = setUp();
  const { conversationId } = await run({ prompt: script(write('b')) });
  expect([await consult({ prompt: script(write('c')), conversationId }), read('c')]).toMatchObject([
    { conversationId, mode: 'plan' },
    undefined,
  ]);
  expect(await run({ prompt: script(write('c')), conversationId })).toMatchObject({
    conversationId,
    changes: [{ path: 'c' }],
  });
});
