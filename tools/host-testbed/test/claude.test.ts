import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { script } from '@dsh-gangway/agy-sim';
import { afterAll, expect, it } from 'vitest';
import { createHostBed } from '../src/index.ts';

const files = { 'a.txt': 'one\n', 'AGENTS.md': 'The project says hello.\n' };
const bed = await createHostBed('claude', { files, setup: ['--project', '--policy'] });
afterAll(() => bed.close());
const session = await bed.start();

it("reads the policy, and still the project's AGENTS.md", () => {
  for (const part of ['## Delegating to agy', 'The project says hello.'])
    expect(session.requests[0].text).toContain(part);
});

it('edits the worktree that it has entered, and not the main checkout', async () => {
  expect(await session.call('agy_run', { prompt: 'Hello.', mode: 'plan' })).toContain('status=SUCCESS');
  await session.call('EnterWorktree', { name: 'side' });
  expect(await session.call('agy_run', { prompt: script({ write: 'a.txt', content: 'two\n' }) })).toContain('SUCCESS');
  expect(readFileSync(join(bed.project, '.claude/worktrees/side/a.txt'), 'utf8')).toBe('two\n');
  expect(bed.read('a.txt')).toBe('one\n');
});
