import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { createHostBed } from '../src/index.ts';

const homeFiles = { '.codex/AGENTS.override.md': 'The user says hello.\n' };
const bed = await createHostBed('codex', { homeFiles, setup: ['--policy'] });
afterAll(() => bed.close());

/** The first request of a session, with these arguments put before those of the server. */
async function firstRequest(nodeArgs) {
  const path = join(bed.home, '.codex/config.toml');
  const config = readFileSync(path, 'utf8');
  writeFileSync(path, config.replace('args = [', `args = [ ${JSON.stringify(nodeArgs).slice(1, -1)},`));
  const session = await bed.start();
  await session.finish();
  writeFileSync(path, config);
  return session.requests[0];
}

it("waits for a server that is slow to start, and reads the policy beside the user's override", async () => {
  const { tools, text } = await firstRequest([
    '--import',
    'data:text/javascript,await new Promise(r=>setTimeout(r,1200))',
  ]);
  expect(tools).toContain('agy_run');
  for (const part of ['## Delegating to agy', 'The user says hello.']) expect(text).toContain(part);
});

it('still works once Gangway has been removed', async () => {
  expect((await firstRequest(['gone.js'])).tools).not.toContain('agy_run');
});
