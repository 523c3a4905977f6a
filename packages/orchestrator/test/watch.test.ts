/** Moments around a subagent's end that a real DSH cannot be made to stop at. */
import { expect, it, onTestFinished, vi } from 'vitest';
import { watchTask } from '../src/task/watch.ts';

const EVENTS = [
  { type: 'turn/start', data: { turn: 1 } },
  { type: 'tool/call', data: { callId: 'c', name: 'subagent', arguments: '{}' } },
  { type: 'turn/end', data: { turn: 1, reason: { kind: 'completed' } } },
].map((event, seq) => ({ ...event, seq, time: 1 }));

async function watching(children) {
  const history = async () => ({ events: EVENTS, hasMore: false });
  const host = { history, children: async (parent) => children(parent.sessionId ?? parent) };
  const watch = watchTask({ host, feed: { follow: history }, pending: new Map() }, { sessionId: 'root' });
  await watch.loaded;
  return watch;
}

it('does not settle while DSH is slow to save a subagent that has ended', async () => {
  const child = { sessionId: 'child', running: true };
  const watch = await watching(() => [{ ...child }]);
  expect((await watch.standing()).atRest).toBe(false);

  // The disk takes a second: any shorter wait runs out at once, and the root wakes during a longer one.
  const timeout = vi.spyOn(AbortSignal, 'timeout').mockImplementation((ms) => {
    if (ms < 1000) return AbortSignal.abort();
    watch.hear({ type: 'event', sessionId: 'root', event: { type: 'turn/start', data: { turn: 2 }, seq: 3, time: 2 } });
    return new AbortController().signal;
  });
  onTestFinished(() => timeout.mockRestore());
  child.running = false;
  watch.hear({ type: 'status', sessionId: 'child', running: false });
  expect((await watch.standing()).atRest).toBe(false);
});

it('does not settle when a subagent hands back to its parent while the two are being listed', async () => {
  let handedBack = false;
  const watch = await watching((parent) => {
    if (parent === 'root') return [{ sessionId: 'child', running: handedBack, hasChildren: true }];
    handedBack = true;
    return [{ sessionId: 'grandchild', running: false }];
  });
  expect((await watch.standing()).atRest).toBe(false);
});
