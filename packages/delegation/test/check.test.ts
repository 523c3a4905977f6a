import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { script } from '@dsh-gangway/agy-sim';
import { describe, expect, it } from 'vitest';
import { renderResult } from '../src/contract/index.ts';
import { setUp, write } from './setup.ts';

describe('check', () => {
  const check = `node -e "console.log('saw', fs.readFileSync('a.txt', 'utf8')); process.exit(+!fs.existsSync('fix'))"`;

  it("gives agy the check's output and one more turn, in the same process", async () => {
    const { run, sim } = setUp({ sim: { queue: [[write('fix'), { say: 'Repaired.' }]] } });
    const result = await run({ prompt: script({ say: 'Done.' }), check });
    expect(result).toMatchObject({
      status: 'SUCCESS',
      response: 'Done.\n\nRepaired.\n',
      numTurns: 2,
      check: { passed: true },
      changes: [{ path: 'fix' }],
    });
    expect(sim.log().messages[1].text).toContain('> saw one');
    expect(sim.log().starts).toHaveLength(1);
  });

  it('decides the status when it fails again', async () => {
    const { run, sim } = setUp();
    expect(await run({ prompt: 'x', check })).toMatchObject({
      ok: false,
      status: 'CHECK_FAILED',
      check: { output: 'saw one\n[exit code 1]' },
    });
    expect(sim.log().messages).toHaveLength(2);
  });

  it('does not run after a failed turn, and can be cancelled', async () => {
    const { run, start, read } = setUp();
    const endless = `node -e "fs.writeFileSync('ran', ''); setInterval(() => {}, 1000)"`;
    expect((await run({ prompt: script({ fail: 'server' }), check: endless })).check).toBeUndefined();
    const handle = start({ prompt: 'x', check: endless });
    await expect.poll(() => read('ran')).toBe('');
    handle.cancel('user');
    expect(await handle.finished).toMatchObject({
      status: 'CANCELLED',
      check: { passed: false, stopped: 'cancelled' },
      changes: [{ path: 'ran', by: 'unknown' }],
    });
    expect(renderResult(await handle.finished)).toMatch(/ check=stopped /);
  });
});

it('spends no repair turn on a check that cannot run', async () => {
  const { run, sim } = setUp();
  const result = await run({ prompt: 'x', check: 'nmp test' });
  expect(result).toMatchObject({
    status: 'CHECK_FAILED',
    check: { unrunnable: true },
    warnings: [expect.stringContaining('could not run the check')],
  });
  expect(sim.log().messages).toHaveLength(1);
});

it.skipIf(process.platform === 'win32')('runs a check in bash', async () => {
  const { run } = setUp({ files: { vars: 'A=1\n' } });
  expect((await run({ prompt: 'x', check: 'source vars && [[ $A == 1 ]]' })).ok).toBe(true);
});

it('keeps a withheld password from agy, the result and the records, and says which variable the check lacked', async () => {
  const env = { DATABASE_URL: 'postgres://u:hunter2hunter2@db/x' };
  const { run, query, sim, home } = setUp({ env, files: { 'a.txt': env.DATABASE_URL } });
  const check = `node -e "console.log(process.env.DATABASE_URL, fs.readFileSync('a.txt', 'utf8')); process.exit(1)"`;
  const result = await run({
    prompt: `Use hunter2hunter2. ${script(write('b', 'hunter2hunter2'), { say: 'It is hunter2hunter2.' })}`,
    check,
  });
  expect(result.check.output).toMatch(/^undefined .*withheld/);
  expect(result.warnings).toEqual([expect.stringMatching(/did not get DATABASE_URL.*passEnv/)]);
  const stored = readdirSync(home, { recursive: true }).filter(
    (name) => /\.(json|txt)$/.test(name) && !name.includes('checkpoints'),
  );
  const everything = [
    result,
    sim.log().messages,
    sim.log().starts,
    stored.map((name) => readFileSync(join(home, name), 'utf8')),
  ];
  expect(JSON.stringify(everything)).not.toContain('hunter2hunter2');
  expect((await query('agy_changes', { runId: 'latest' })).text).toContain('+hunter2hunter2');
});
