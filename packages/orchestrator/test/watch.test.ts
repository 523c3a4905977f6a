/** Moments that a real DSH cannot be made to stop at. */
import { scratchDir } from '@dsh-gangway/test-kit';
import { expect, it, onTestFinished, vi } from 'vitest';
import { followTasks } from '../src/task/follow.ts';
import { saveTask } from '../src/task/records.ts';
import { watchTask } from '../src/task/watch.ts';

const EVENTS = [
  { type: 'turn/start', data: { turn: 1 } },
  { type: 'tool/call', data: { callId: 'c', name: 'subagent', arguments: '{}' } },
  { type: 'turn/end', data: { turn: 1, reason: { kind: 'completed' } } },
].map((event, seq) => ({ ...event, seq, time: 1 }));

async function watching(children, events = EVENTS) {
  const history = async () => ({ events, hasMore: false });
  const listSessions = async () => [{ sessionId: 'root', running: true }];
  const host = { history, listSessions, children: async (parent) => children(parent.sessionId ?? parent) };
  const watch = watchTask({ host, feed: { follow: history }, pending: new Map() }, 'root');
  await watch.loaded;
  return watch;
}

it('does not settle while DSH is slow to save a subagent that has ended', async () => {
  const child = { sessionId: 'child', running: true };
  const watch = await watching(() => [{ ...child }]);
  expect((await watch.snapshot()).atRest).toBe(false);

  // The disk takes a second: any shorter wait runs out at once, and the root wakes during a longer one.
  const timeout = vi.spyOn(AbortSignal, 'timeout').mockImplementation((ms) => {
    if (ms < 1000) return AbortSignal.abort();
    watch.onEvent({
      type: 'event',
      sessionId: 'root',
      event: { type: 'turn/start', data: { turn: 2 }, seq: 3, time: 2 },
    });
    return new AbortController().signal;
  });
  onTestFinished(() => timeout.mockRestore());
  child.running = false;
  watch.onEvent({ type: 'status', sessionId: 'child', running: false });
  expect((await watch.snapshot()).atRest).toBe(false);
});

it('does not settle when a subagent hands back to its parent while the two are being listed', async () => {
  let handedBack = false;
  const watch = await watching((parent) => {
    if (parent === 'root') return [{ sessionId: 'child', running: handedBack, hasChildren: true }];
    handedBack = true;
    return [{ sessionId: 'grandchild', running: false }];
  });
  expect((await watch.snapshot()).atRest).toBe(false);
});

it.each([
  ['still runs, as during a compaction', true, [], undefined],
  ['is idle', false, [], 'canceled'],
  ['is idle, and its feed is late with the end', false, [EVENTS[2]], 'completed'],
])('knows how a turn stands that is silent between two steps, when DSH %s', async (_how, running, late, outcome) => {
  const logOf = (...events) => ({ events: events.map((event, seq) => ({ ...event, seq, time: 1 })), hasMore: false });
  const heard = [EVENTS[0], { type: 'step/start', data: {} }, { type: 'step/end', data: {} }];
  const listSessions = vi.fn(async () => [{ sessionId: 'root', running }]);
  const host = { listSessions, history: async () => logOf(...heard, ...late) };
  const watch = watchTask({ host, feed: { follow: async () => logOf(...heard) }, pending: new Map() }, 'root');
  await watch.loaded;
  await watch.snapshot();
  const { atRest, log } = await watch.snapshot();
  expect([atRest, log.turn.end?.outcome, listSessions.mock.calls.length]).toEqual([!running, outcome, 1]);
});

it('gives the log as it stood when the task was at rest, whatever is heard a moment later', async () => {
  const watch = await watching(() => []);
  const { atRest, log } = await watch.snapshot();
  const inserted = [{ id: 'm', source: { kind: 'user', rpcId: 'next' } }];
  const event = { type: 'agent/inbox/spliced', data: { target: 'next-turn', start: 0, inserted }, seq: 3, time: 2 };
  watch.onEvent({ type: 'event', sessionId: 'root', event });
  expect([atRest, log.inbox, log.prompts.size, watch.log.prompts.size]).toEqual([true, {}, 0, 1]);
});

it('goes on waiting over a new connection when the old one closed while the task was being read', async () => {
  const home = scratchDir();
  const { taskId } = saveTask(home, {
    taskId: 'dsh_000000000000',
    sessionId: 'root',
    cwd: home,
    mode: 'read-only',
    createdAt: 0,
    origin: '',
  });
  const connectionTo = async (events, isClosed) => {
    const watch = await watching(() => [], events);
    return { watch: async () => watch, isClosed: () => isClosed };
  };
  const connections = [await connectionTo(EVENTS.slice(0, 1), true), await connectionTo(EVENTS, false)];
  const caller = new AbortController();
  // Progress is reported only before a sleep, from which a closed connection would never wake the wait.
  const options = { signal: caller.signal, onProgress: () => queueMicrotask(() => caller.abort()) };
  const link = { home, settings: { timeoutMs: 1000 }, connect: async () => connections.shift() };
  const { views } = await followTasks(link, [taskId], options);
  expect([views[0].execution, caller.signal.aborted]).toEqual(['turn_completed', false]);
});
