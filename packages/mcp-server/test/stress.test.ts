import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { script } from '@dsh-gangway/agy-sim';
import { isAlive, scratchDir, seeded, writeFiles } from '@dsh-gangway/test-kit';
import { expect, it } from 'vitest';
import { setUp } from './setup.ts';

const posix = process.platform !== 'win32';

it.runIf(posix)(
  'serves 32 calls at once from four servers, with one probe and never two writers in a tree',
  async () => {
    const { connect, sim } = setUp();
    const servers = await Promise.all([1, 2, 3, 4].map(() => connect()));
    const trees = [scratchDir(), scratchDir(), scratchDir()];
    const alone = { run: 'mkdir writer || touch clash; sleep 0.02; rmdir writer' };
    const prompts = Array.from({ length: 32 }, (_, n) =>
      script(alone, { write: `${n}.txt`, content: '' }, { say: `answer ${n}` }),
    );
    const replies = await Promise.all(
      prompts.map((prompt, n) => servers[n % 4].call('agy_run', { prompt, cwd: trees[n % 3], waitSec: 100 })),
    );
    const { messages, probes } = sim.log();
    for (const [n, { text, conversation }] of replies.entries()) {
      expect(text).toMatch(new RegExp(`^status=SUCCESS.*\\nChanged files:\\nadded ${n}.txt\\n\\nanswer ${n}$`));
      expect(messages.filter((message) => message.conversationId === conversation)).toMatchObject([
        { text: prompts[n] },
      ]);
    }
    expect(trees.filter((tree) => existsSync(join(tree, 'clash')))).toEqual([]);
    expect(probes.filter(({ name }) => name === 'usage')).toHaveLength(1);
  },
);

it.runIf(posix)(
  'records the run of a killed server as a crash that can be inspected, undone and continued',
  async () => {
    const { connect, cwd, alive } = setUp({ ignoreSigterm: true }, { GANGWAY_PREWARM: 'off' });
    const doomed = await connect();
    const prompt = script(
      { write: 'a.txt', content: 'two\n' },
      { say: 'Half' },
      { run: 'while :; do date > busy; sleep 0.01; done' },
    );
    const { run } = await doomed.call('agy_run', { prompt, waitSec: 0 });
    await expect.poll(async () => (await doomed.call('agy_status')).text).toContain('run_command');
    await expect.poll(() => existsSync(join(cwd, 'busy'))).toBe(true);
    process.kill(doomed.pid, 'SIGKILL');

    const { call } = await connect();
    const next = await call('agy_continue', { latest: true, prompt: script({ write: 'later', content: '' }) });
    expect(next.text).toMatch(/^status=SUCCESS.*\nChanged files:\nadded later\n\n/);
    expect(alive('starts', 'children')).toHaveLength(1);
    const crashed = await call('agy_wait', { runId: run });
    expect(crashed).toMatchObject({ status: 'ERROR', failure: 'crash', conversation: next.conversation });
    expect(crashed.text).toMatch(/modified a.txt[^]*Partial answer:\nHalf/);
    expect((await call('agy_undo', { runId: run })).status).toBe('NEEDS_CONFIRMATION');
    await call('agy_undo', { runId: run, all: true });
    expect([readdirSync(cwd).sort(), readFileSync(join(cwd, 'a.txt'), 'utf8')]).toEqual([['a.txt', 'later'], 'one\n']);
  },
);

it.runIf(posix)(
  'loses nothing when it is killed at 50 random moments of a run and of an undo',
  { timeout: 400_000 },
  async () => {
    const { connect, cwd, home, alive } = setUp({}, { GANGWAY_PREWARM: 'off' });
    const random = seeded(20_261_231);
    const original = Object.fromEntries(Array.from({ length: 12 }, (_, n) => [`file-${n}`, `original ${n}\n`]));
    rmSync(join(cwd, 'a.txt'));
    writeFiles(cwd, original);
    const tree = () =>
      Object.fromEntries(readdirSync(cwd).map((name) => [name, readFileSync(join(cwd, name), 'utf8')]));
    const edits = Object.keys(original).map((name) => ({ write: name, content: 'by agy\n' }));
    const prompt = script({ leaveChild: 'daemon' }, ...edits, { run: 'rm file-0 file-1; echo new > added' });
    const timed = async (work) => {
      const begun = performance.now();
      return [await work, performance.now() - begun];
    };

    // The kills are spread over however long a run and an undo take on this machine.
    let server = await connect();
    const [first, runMs] = await timed(server.call('agy_run', { prompt }));
    const [, undoMs] = await timed(server.call('agy_undo', { runId: first.run, all: true }));

    for (let kill = 0; kill < 50; kill++) {
      const duringUndo = kill % 2 === 1;
      const { run: runId } = await server.call('agy_run', { prompt, waitSec: duringUndo ? 100 : 0 });
      if (duringUndo) server.call('agy_undo', { runId, all: true }).catch(() => {});
      await sleep(random() * (duringUndo ? undoMs : runMs * 0.7));
      const { pid } = server;
      process.kill(pid, 'SIGKILL');
      server = await connect();
      await expect.poll(() => [...alive(), ...[pid].filter(isAlive)]).toEqual([]);

      expect((await server.call('agy_undo', { runId, all: true })).status).toMatch(/UNDONE|NOTHING_TO_DO/);
      expect(tree()).toEqual(original);
    }

    expect((await server.call('agy_run', { prompt: 'still works' })).status).toBe('SUCCESS');
    const states = readdirSync(home, { recursive: true }).filter((name) => name.endsWith('.json'));
    for (const name of states.filter((each) => !each.includes('checkpoints'))) {
      expect(JSON.parse(readFileSync(join(home, name), 'utf8')).format).toBe(1);
    }
    expect(states.filter((name) => name.startsWith('live'))).toEqual([]);
  },
);
