import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { script } from '@dsh-gangway/agy-sim';
import { isAlive, scratchDir, scratchEnv } from '@dsh-gangway/test-kit';
import { describe, expect, it } from 'vitest';
import { runCommand } from '../src/index.ts';
import { setUp } from './setup.ts';

const CHILDREN = [
  { leaveChild: 'group', ignoreSigterm: true, clearEnv: true },
  { leaveChild: 'session', clearEnv: true },
  { leaveChild: 'daemon' },
  { leaveChild: 'stdout' },
];

describe.skipIf(process.platform === 'win32')('no orphans', () => {
  it('a cancel ends an agy that ignores SIGTERM, with every kind of descendant, and keeps what it said', async () => {
    const { pool, launch, sim, alive } = await setUp({ ignoreSigterm: true });
    const controller = new AbortController();
    const onEvent = (event) => event.text && controller.abort();
    const outcome = await pool.run(launch, script(...CHILDREN, { say: ['Half'] }, { hang: true }), {
      signal: controller.signal,
      onEvent,
    });
    expect(outcome).toMatchObject({ stopped: 'cancelled', response: 'Half', conversationId: expect.any(String) });
    expect(sim.log().children).toHaveLength(CHILDREN.length);
    expect(alive()).toEqual([]);
  });

  it.each(['before-init', 'after-init'])('the deadline ends an agy that hangs %s', async (hang) => {
    const { pool, launch, alive } = await setUp({ hang });
    expect(await pool.run(launch, 'hi', { timeoutMs: 400 })).toMatchObject({
      stopped: 'deadline',
      failure: { kind: 'timeout' },
    });
    expect(alive()).toEqual([]);
  });

  it('a child that holds stdout delays neither an answer nor the news of a crash', async () => {
    const { pool, launch, alive } = await setUp();
    const { ok, conversationId } = await pool.run(launch, script({ leaveChild: 'stdout' }, { say: 'served' }));
    expect(ok).toBe(true);
    const crashed = await pool.run(launch, script({ say: 'before' }, { crash: 9 }), { conversationId });
    expect(crashed).toMatchObject({ failure: { kind: 'crash' }, exitCode: 9, response: 'before\n', conversationId });
    expect(alive()).toEqual([]);
  });

  it('a flood on stderr does not block agy, and only its end is kept', async () => {
    const { pool, launch } = await setUp();
    const outcome = await pool.run(launch, script({ floodStderr: 30 }, { say: 'through' }));
    expect(outcome.response).toBe('through\n');
    expect(outcome.stderr.length).toBeLessThanOrEqual(2000);
  });

  it('SIGKILL of the host ends agy and its descendants, and removes the private files', async () => {
    const { launch, sim, alive } = await setUp();
    const started = join(scratchDir(), 'started');
    const prompt = script(...CHILDREN, { touch: started }, { hang: true });
    const host = spawn(process.execPath, [
      '--input-type=module',
      '-e',
      `import { createPool } from '${new URL('../src/index.ts', import.meta.url).href}';
       await createPool().run(...${JSON.stringify([{ ...launch, schema: { type: 'object' } }, prompt])});`,
    ]);
    await expect.poll(() => existsSync(started)).toBe(true);
    expect(alive()).toHaveLength(CHILDREN.length + 1);
    host.kill('SIGKILL');
    await once(host, 'exit');
    await expect.poll(alive).toEqual([]);
    const { argv } = sim.log().starts[0];
    await expect.poll(() => existsSync(argv[argv.indexOf('--json-schema') + 1])).toBe(false);
  });

  it('a command has bounded output, and takes its descendants with it', async () => {
    const cwd = scratchDir();
    const command = 'sleep 300 & echo $! > pid; yes | head -c 3000000; echo end';
    const outcome = await runCommand({ command, shell: true, cwd, env: scratchEnv(), timeoutMs: 60_000, maxBytes: 8 });
    expect(outcome).toMatchObject({ exitCode: 0, stdout: 'y\ny\nend\n' });
    expect(isAlive(Number(readFileSync(join(cwd, 'pid'), 'utf8')))).toBe(false);
    expect(
      (await runCommand({ command: 'sleep', args: ['300'], cwd, env: scratchEnv(), timeoutMs: 50, maxBytes: 8 }))
        .stopped,
    ).toBe('deadline');
  });
});

it('a finished turn does not keep its directory from being deleted', async () => {
  const { pool, launch } = await setUp();
  const cwd = scratchDir();
  expect(await pool.run({ ...launch, cwd }, 'hi')).toMatchObject({ ok: true });
  await pool.prewarm({ ...launch, cwd });
  await expect.poll(() => rmSync(cwd, { recursive: true })).toBeUndefined();
});
