import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { script } from '@dsh-gangway/agy-sim';
import { expect, it } from 'vitest';
import { BIN, setUp } from './setup.ts';

const MB = 1024 * 1024;
const SMALL_HEAP = { NODE_OPTIONS: '--max-old-space-size=192', GANGWAY_PREWARM: 'off' };

it('refuses past each limit in a sentence, on a small heap, and goes on serving', async () => {
  const { call } = await setUp({}, SMALL_HEAP).connect();
  const run = async (args) => (await call('agy_run', { mode: 'plan', waitSec: 100, ...args })).text;
  expect(await run({ prompt: 'x'.repeat(30 * MB) })).toMatch(/^status=BAD_ARGS.*\n.*over 10 MB/);
  expect(await run({ prompt: 'x', mode: 'auto', check: 'x'.repeat(8001) })).toMatch(
    /^status=BAD_ARGS.*\n.*at most 8000 characters/,
  );
  expect(await run({ prompt: script({ longLine: 300 }) })).toMatch(/failure=crash .*\n.*longer than 64 MB/);
  expect(await run({ prompt: script({ floodEvents: 100, of: 'tools' }, { floodStderr: 100 }) })).toMatch(
    /^status=SUCCESS/,
  );
  expect(await run({ prompt: '长'.repeat(3 * MB) })).toMatch(/^status=SUCCESS/);
});

it('closes, and says why, on a message over 64 MB', async () => {
  const { env, cwd } = setUp({}, SMALL_HEAP);
  const server = spawn(process.execPath, [BIN], { env, cwd, stdio: ['pipe', 'ignore', 'pipe'] });
  let said = '';
  server.stderr.on('data', (chunk) => (said += chunk));
  server.stdin.on('error', () => {}).write(Buffer.alloc(70 * MB, 'x'));
  await once(server, 'close');
  expect(said).toMatch(/^gangway-agy: .*over 64 MB.*\n$/);
});
