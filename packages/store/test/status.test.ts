import { statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { readmeExample, scratchDir, writeFiles } from '@dsh-gangway/test-kit';
import { afterEach, expect, it, vi } from 'vitest';
import * as v from 'valibot';
import { ACTIVITY } from '../src/activity.ts';
import {
  beginActivity,
  endActivity,
  readActivity,
  inspectState,
  requireState,
  stateKind,
  readStatus,
  requestCancel,
  watchStatus,
  writeState,
} from '../src/index.ts';

afterEach(() => vi.useRealTimers());

function begin(home, id, project, onCancel = () => {}) {
  const activity = beginActivity(home, {
    id,
    kind: 'run',
    project: resolve(project),
    onCancel,
    draft: () => 'private',
  });
  activity.save();
  return activity;
}

it('goes through running, ok and idle, and keeps the last twelve steps', () => {
  vi.useFakeTimers();
  const home = scratchDir();
  const activity = begin(home, 'r1', '/a');
  for (let step = 1; step <= 20; step++) activity.step(`step ${step}`);
  activity.step('thinking', 'passing');
  vi.advanceTimersByTime(100);
  const running = readStatus(home);
  expect(running).toMatchObject({ state: 'running', running: 1, current: 'thinking' });
  expect([running.trail.length, running.trail.at(-1)]).toEqual([12, 'step 20']);
  expect(JSON.stringify(running)).not.toContain('private');

  endActivity(home, activity.stop(), { status: 'SUCCESS', conversationId: 'c1' });
  expect(readStatus(home)).toMatchObject({ state: 'ok', running: 0, lastStatus: 'SUCCESS', lastConversationId: 'c1' });
  vi.advanceTimersByTime(8001);
  expect(readStatus(home).state).toBe('idle');
});

it('lists projects newest first, and narrows to a directory', () => {
  vi.useFakeTimers();
  const home = scratchDir();
  endActivity(home, begin(home, 'r1', '/a').stop(), { status: 'ERROR' });
  vi.advanceTimersByTime(10);
  begin(home, 'r2', '/b').save('queued');
  expect(readStatus(home).projects.map(({ state }) => state)).toEqual(['queued', 'failed']);
  expect(readStatus(home, resolve('/a/src')).projects.map(({ project }) => project)).toEqual([resolve('/a')]);
});

it('never shows a dead process as running', () => {
  const home = scratchDir();
  begin(home, 'r1', '/a').stop();
  writeState(ACTIVITY, join(home, 'live', 'r1.json'), {
    ...readActivity(home, 'r1'),
    holder: { pid: process.pid, start: '1' },
  });
  expect(readStatus(home)).toMatchObject({ state: 'failed', running: 0, lastStatus: 'ERROR' });
});

it('tells a watcher of changes, and a holder of a request to cancel', async () => {
  const home = scratchDir();
  const seen = [];
  const unwatch = watchStatus(home, ({ state }) => seen.push(state));
  const onCancel = vi.fn();
  const activity = begin(home, 'r1', '/a', onCancel);
  await expect.poll(() => seen).toEqual(['idle', 'running']);
  requestCancel(home, 'r1', 'user');
  await expect.poll(() => onCancel.mock.calls.length).toBeGreaterThan(0);
  activity.stop();
  unwatch();
});

const SAMPLE = stateKind(3, v.object({ a: v.number() }));

it('keeps state private, with the fields that its shape does not know', () => {
  const path = join(scratchDir(), 'new', 'state.json');
  writeState(SAMPLE, path, { a: 1, later: true });
  expect(inspectState(SAMPLE, path)).toEqual({ found: 'value', value: { a: 1, later: true } });
  if (process.platform !== 'win32')
    expect([path, join(path, '..')].map((each) => statSync(each).mode & 0o777)).toEqual([0o600, 0o700]);
});

it('tells missing, damaged and newer state apart', () => {
  const path = join(scratchDir(), 'state.json');
  expect(inspectState(SAMPLE, path)).toEqual({ found: 'missing' });
  expect(requireState(SAMPLE, path)).toBeUndefined();
  for (const text of ['', '{"a":', 'null', '7', '{"format":3,"a":"one"}', '{"a":1}']) {
    writeFileSync(path, text);
    expect(inspectState(SAMPLE, path)).toEqual({ found: 'damaged' });
  }
  expect(() => requireState(SAMPLE, path)).toThrow(/is damaged/);
  writeFileSync(path, '{"format":4}');
  expect(inspectState(SAMPLE, path)).toEqual({ found: 'newer' });
  expect(() => requireState(SAMPLE, path)).toThrow(/written by a later Gangway; update this one/);
});

it('says in one sentence that the home cannot be written', () => {
  const home = join(writeFiles(scratchDir(), { file: '' }), 'file');
  expect(() => writeState(SAMPLE, join(home, 'a.json'), { a: 1 })).toThrow(
    /^Cannot write to .*; make it a writable directory, or set GANGWAY_HOME/,
  );
});

it("runs its README's example", async () => {
  expect(await readmeExample('store')).toBe('3600 idle\n');
});
