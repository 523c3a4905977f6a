import { script } from '@dsh-gangway/agy-sim';
import { listClaims, readStatus } from '@dsh-gangway/store';
import { scratchDir, writeFiles } from '@dsh-gangway/test-kit';
import { describe, expect, it } from 'vitest';
import { idOf, pause, person, setUp } from './setup.ts';

const statesIn = (home) =>
  readStatus(home)
    .projects.flatMap(({ activities }) => activities.map(({ state }) => state))
    .sort();

describe('queueing', () => {
  it('lets one writer into a tree, in order, while plan runs go alongside and a waiter leaves', async () => {
    const { start, run, host, home, sim } = setUp({ files: { 'sub/a': '' } });
    const held = pause();
    start({ prompt: script(...held.actions) });
    await held.reached();
    const other = host();
    const waiters = [];
    for (const prompt of ['first', 'leaves', 'last']) {
      waiters.push(other.start({ prompt, cwd: prompt === 'last' ? '.' : 'sub' }));
      await expect.poll(() => statesIn(home).filter((state) => state === 'queued')).toHaveLength(waiters.length);
    }
    expect((await run({ prompt: 'reads', mode: 'plan' })).ok).toBe(true);
    expect((await host().ask('cancel', { runId: await idOf(waiters[1]), by: 'user' })).status).toBe('CANCELLED');
    held.go();
    await waiters[2].finished;
    expect(
      sim
        .log()
        .messages.slice(1)
        .map(({ text }) => text.split('\n')[0]),
    ).toEqual(['reads', 'first', 'last']);
    expect(listClaims(home, 'agy')).toEqual([]);
  });

  it('says that a run only waits, and for which, and starts its agy meanwhile', async () => {
    const { start, query, sim } = setUp();
    const held = pause();
    const first = await idOf(start({ prompt: script(...held.actions) }));
    await held.reached();
    const waiter = start({ prompt: 'second' });
    const { text } = await query('agy_wait', { runId: await idOf(waiter), waitSec: 0 });
    expect(text).toMatch(new RegExp(`doing="queued behind ${first}"[^]*Next: The run has not begun`));
    await expect.poll(() => sim.log().inits).toHaveLength(2);
    held.go();
    await waiter.finished;
    expect(sim.log().messages[1].pid).toBe(sim.log().starts[1].pid);
  });

  it('gives a conversation one turn at a time, from its very first', async () => {
    const { start, host, home, ask } = setUp();
    const held = pause();
    const first = start({ prompt: script(...held.actions), mode: 'plan' });
    const runId = await idOf(first);
    await expect.poll(async () => (await ask('wait', { runId, waitSec: 0 })).conversationId).toBeTruthy();
    const second = host().start({ prompt: 'next', latest: true });
    await expect.poll(() => statesIn(home)).toEqual(['queued', 'running']);
    held.go();
    expect(await second.finished).toMatchObject({ numTurns: 2, conversationId: (await first.finished).conversationId });
  });

  it('does not hold a tree while it waits for a process', async () => {
    const { start, host, home } = setUp({ env: { GANGWAY_MAX_CONCURRENT: '1' } });
    const held = pause();
    start({ prompt: script(...held.actions), cwd: scratchDir() });
    await held.reached();
    const waiter = start({ prompt: 'waits' });
    await expect.poll(() => statesIn(home)).toEqual(['queued', 'running']);
    expect((await host().run({ prompt: 'overtakes' })).ok).toBe(true);
    held.go();
    expect((await waiter.finished).ok).toBe(true);
  });

  it('hands a process to whoever has waited longest', async () => {
    const { start, sim, home } = setUp({ env: { GANGWAY_MAX_CONCURRENT: '1' } });
    const held = pause();
    start({ prompt: script(...held.actions) });
    await held.reached();
    const waiters = [];
    for (const mode of ['plan', 'accept-edits', 'auto']) {
      waiters.push(start({ prompt: mode, mode, cwd: scratchDir() }).finished);
      await expect.poll(() => statesIn(home).filter((state) => state === 'queued')).toHaveLength(waiters.length);
    }
    held.go();
    await Promise.all(waiters);
    expect(
      sim
        .log()
        .messages.slice(1)
        .map(({ text }) => text.split('\n')[0]),
    ).toEqual(['plan', 'accept-edits', 'auto']);
  });

  it("keeps projects apart in the status, and names the directory's last runs, with what a cancelled one left", async () => {
    const { start, run, query, cwd } = setUp();
    const held = pause();
    const handle = start({ prompt: script({ write: 'b' }, ...held.actions) });
    await held.reached();
    handle.cancel('caller');
    const { runId } = await handle.finished;
    await run({ prompt: 'Elsewhere', cwd: scratchDir() });
    const [totals, ...rest] = (await query('agy_status', {})).text.split('\n');
    expect(totals).toMatch(/^state=\w+ running=0$/);
    expect(rest.slice(-2)).toEqual([
      `The last runs in ${cwd}:`,
      expect.stringMatching(`^  run=${runId} status=CANCELLED conversation=\\S+ files=1 `),
    ]);
  });

  it('shows a run to other hosts, which can wait for it', async () => {
    const { start, host } = setUp();
    const held = pause();
    const runId = await idOf(start({ prompt: script({ read: 'a.txt' }, ...held.actions, { say: 'end' }) }));
    const other = host();
    await expect
      .poll(async () => (await other.query('agy_status', {})).text)
      .toMatch(/^state=running running=1 current=thinking[^]*trail: read_file a.txt/);
    const wait = async (which) => (await other.query('agy_wait', { ...which, waitSec: 0 })).text;
    for (const which of [{ runId: 'latest' }, { latest: true }])
      expect(await wait(which)).toMatch(/^status=RUNNING .* doing=thinking/);
    for (const which of [{}, { runId, latest: true }]) expect(await wait(which)).toContain('either runId or latest');
    held.go();
    expect((await other.ask('wait', { runId })).response).toBe('end\n');
  });
});

describe('spares', () => {
  const auto = { env: { GANGWAY_PREWARM: 'auto' } };

  it('has one ready for each next task, also when idle conversations fill the pool', async () => {
    const { run, sim, alive } = setUp({ env: { ...auto.env, GANGWAY_MAX_CONCURRENT: '2' } });
    for (const count of [1, 2, 3, 4]) {
      await run({ prompt: 'task' });
      expect(sim.log().messages.at(-1).pid).toBe(sim.log().starts[count - 1].pid);
      await expect.poll(() => sim.log().inits).toHaveLength(count + 1);
      expect(alive()).toHaveLength(2);
    }
  });

  it('starts one with a server only where a run succeeded lately and there is none yet', async () => {
    const { run, host, delegation, sim, cwd, home } = setUp(auto);
    await delegation.prewarm({ cwd }, 'possible');
    expect(listClaims(home, 'spares')).toEqual([]);
    await run({ prompt: 'task' });
    await expect.poll(() => sim.log().inits).toHaveLength(2);
    await host().delegation.prewarm({ cwd }, 'possible');
    expect(listClaims(home, 'spares')).toHaveLength(1);
    await delegation.close();
    const next = host();
    await next.delegation.prewarm({ cwd }, 'possible');
    await next.run({ prompt: 'task' });
    expect(sim.log().messages[1].pid).toBe(sim.log().starts[2].pid);
  });

  it('starts a wanted one while another request for one is still being turned down', async () => {
    const { delegation, cwd, home } = setUp(auto);
    await Promise.all([delegation.prewarm({ cwd: scratchDir() }, 'possible'), delegation.prewarm({ cwd }, 'likely')]);
    expect(listClaims(home, 'spares')).toMatchObject([{ keys: [cwd] }]);
  });

  it("does not use one that started before agy's own settings changed", async () => {
    const { run, delegation, sim, cwd, env } = setUp(auto);
    await delegation.prewarm({ cwd }, 'likely');
    await expect.poll(() => sim.log().inits).toHaveLength(1);
    writeFiles(env.HOME, { '.gemini/antigravity-cli/settings.json': '{"permissions":{"deny":["command(*)"]}}' });
    await run({ prompt: 'task' });
    expect(sim.log().messages[0].pid).toBe(sim.log().starts[1].pid);
  });

  it('starts none where the run would have to ask, or after a failure', async () => {
    const { run, delegation, cwd, home } = setUp(auto);
    const caller = { cwd, permission: () => ({ edits: 'trusted', workspace: cwd }), ...person('once') };
    await delegation.prewarm(caller, 'likely');
    await run({ prompt: 'task' }, caller);
    await run({ prompt: script({ fail: 'server' }) });
    expect([listClaims(home, 'spares'), caller.questions.length]).toEqual([[], 1]);
    await delegation.prewarm({ cwd }, 'likely');
    expect(listClaims(home, 'spares')).toHaveLength(1);
  });
});
