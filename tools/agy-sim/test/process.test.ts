import { once } from 'node:events';
import { isAlive, writeFiles } from '@dsh-gangway/test-kit';
import { expect, it, onTestFinished } from 'vitest';
import { script } from '../src/index.ts';
import { SKIP, STREAM, setUp } from './drive.ts';

const MB = 1024 * 1024;

it('is the process that was spawned, and answers a signal while idle with an extra result', async () => {
  const { sim, start } = setUp({ startupMs: 1 });
  const { child, seen, done } = start(STREAM);
  await expect.poll(() => seen.events).toMatchObject([{ type: 'init' }]);
  expect(sim.log().starts[0].pid).toBe(child.pid);
  child.kill();
  expect(await done).toMatchObject({ exitCode: 1, stderr: 'error: stream input cancelled: context canceled\n' });
});

it('kills its command when interrupted, and keeps the partial text', async () => {
  const { sim, start } = setUp();
  const { child, send, done } = start([...STREAM, SKIP]);
  send(script({ say: 'Working' }, { run: 'sleep 100' }));
  await expect.poll(() => sim.log().children).toHaveLength(1);
  child.kill('SIGINT');
  expect(await done).toMatchObject({
    exitCode: 1,
    verdicts: [{ response: 'Working\n', failure: { kind: 'cancelled' } }],
  });
  await expect.poll(() => isAlive(sim.log().children[0].pid)).toBe(false);
});

it('can hang before init, until a signal', async () => {
  const { sim, start } = setUp({ hang: 'before-init' });
  const { child, done } = start(STREAM);
  await expect.poll(() => sim.log().starts).toHaveLength(1);
  child.kill();
  expect((await done).events).toMatchObject([{ result: { conversationId: '', error: 'context canceled' } }]);
});

it('can ignore SIGTERM, and finishes its turn after its stdin has closed', async () => {
  const { cwd, start } = setUp({ ignoreSigterm: true });
  const { child, seen, send, done } = start(STREAM);
  send(script({ waitForFile: 'go' }));
  child.stdin.end();
  await expect.poll(() => seen.turns[0].accepted).toBe(true);
  child.kill();
  writeFiles(cwd, { go: '' });
  expect(await done).toMatchObject({ exitCode: 0, outcomes: ['Done.\n'] });
});

it('goes stale before accepting a message, while a new process works', async () => {
  const { sim, start, talk } = setUp({ afterFailure: 'exit-3' });
  const spare = start(STREAM);
  await expect.poll(() => sim.log().inits).toHaveLength(1);
  sim.makeStale();
  spare.send('hi');
  expect(await spare.done).toMatchObject({ exitCode: 3, outcomes: ['server'], turns: [{ accepted: false }] });
  expect((await talk('hi')).outcomes).toEqual(['Echo: hi\n']);
});

it.each([
  [2, { exitCode: 2 }],
  ['SIGKILL', { signal: 'SIGKILL' }],
])('crashes mid-turn with %s', async (crash, exit) => {
  expect(await setUp().talk(script({ say: 'Half' }, { crash }))).toMatchObject({
    ...exit,
    outcomes: ['crash'],
    turns: [{ text: 'Half\n' }],
  });
});

it('leaves children behind, one of them holding its stdout', async () => {
  const { sim, start } = setUp();
  const { child, send } = start(STREAM);
  onTestFinished(() => sim.log().children.forEach(({ pid }) => process.kill(pid, 'SIGKILL')));
  send(script(...['group', 'stdout', 'session', 'daemon'].map((leaveChild) => ({ leaveChild, ignoreSigterm: true }))));
  child.stdin.end();
  await once(child, 'exit');
  for (const { pid } of sim.log().children) process.kill(pid);
  expect(sim.log().children.map(({ pid }) => isAlive(pid))).toEqual([true, true, true, true]);
  expect(child.stdout.readableEnded).toBe(false);
});

it('floods both pipes and prints a long line, then still answers', async () => {
  const prompt = script({ floodStderr: 2 }, { floodEvents: 2 }, { floodEvents: 1, of: 'text' }, { longLine: 2 });
  const { stdout, stderr, events, turns } = await setUp().talk(prompt);
  expect(stderr.length).toBe(2 * MB);
  expect(Buffer.byteLength(stdout)).toBeGreaterThan(5 * MB);
  expect(events.length).toBe(stdout.split('\n').length - 1);
  expect(events.some(({ tool }) => tool?.output?.length === 2 * MB)).toBe(true);
  expect(turns[0].text.endsWith('Done.\n') && turns[0].text === turns[0].result.response).toBe(true);
});

it('signed out, fails at once when resident but waits for a code with a prompt in argv', async () => {
  const { start, talk } = setUp({ startupFailure: 'auth' });
  const { child, seen, done } = start(['-p', 'hi']);
  expect((await talk('hi')).outcomes).toEqual(['auth']);
  await expect.poll(() => seen.stderr).toContain('Please visit the URL');
  child.kill('SIGKILL');
  expect((await done).signal).toBe('SIGKILL');
});

it('can hang after init, and outlive its stdin', async () => {
  const { sim, start } = setUp({ nextProcesses: [{ hang: 'after-init' }, { ignoreStdinEnd: true }] });
  const runs = [start(STREAM), start(STREAM)];
  for (const { send, child } of runs) {
    send('hi');
    child.stdin.end();
  }
  await expect
    .poll(() => runs.flatMap(({ seen }) => seen.events).filter(({ type }) => type !== 'step'))
    .toHaveLength(3);
  for (const { child } of runs) child.kill('SIGKILL');
  expect(await Promise.all(runs.map(({ done }) => done))).toMatchObject([{ signal: 'SIGKILL' }, { signal: 'SIGKILL' }]);
  expect(sim.log().messages).toHaveLength(1);
});
