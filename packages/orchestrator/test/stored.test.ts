/** The small files of tasks: what is pruned, and what happens to those that cannot be read. */
import { existsSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { scratchDir } from '@dsh-gangway/test-kit';
import { expect, it } from 'vitest';
import { asRefusal } from '../src/refusal.ts';
import { claimWorkspace, hasClaim } from '../src/task/claims.ts';
import { lastKnownPath, noteExecution } from '../src/task/last-known.ts';
import { pruneTasks } from '../src/task/prune.ts';
import { saveTask, taskPath } from '../src/task/records.ts';

const UNREADABLE = ['{"taskId":', '{"format":1,"execution":7}', '{"format":2}'];
const linkTo = (home) => ({ home, settings: { timeoutMs: 1000 } });
let count = 0;

async function storedTask(home, { finished = true, cwd = scratchDir() } = {}) {
  const taskId = `dsh_${String(++count).padStart(12, '0')}`;
  const record = { taskId, sessionId: 's', cwd, mode: 'exclusive-write', createdAt: 0, origin: '' };
  await claimWorkspace(linkTo(home), record, () => saveTask(home, record));
  noteExecution(home, record, finished ? 'turn_completed' : 'running', finished ? { finishedAt: 1 } : {});
  const files = [taskPath(home, taskId), lastKnownPath(home, taskId)];
  return {
    record,
    files,
    age(days) {
      const time = Date.now() / 1000 - days * 86_400;
      for (const file of files) utimesSync(file, time, time);
    },
    kept: () => [...files.map(existsSync), hasClaim(home, taskId)],
  };
}

it('forgets a task that was last used over 30 days ago, unless it may still be at work', async () => {
  const home = scratchDir();
  const tasks = [await storedTask(home), await storedTask(home), await storedTask(home, { finished: false })];
  for (const [index, days] of [31, 29, 31].entries()) tasks[index].age(days);
  pruneTasks(home);
  expect(tasks.map((task) => task.kept())).toEqual([Array(3).fill(false), Array(3).fill(true), Array(3).fill(true)]);
});

it.each(UNREADABLE)('prunes nothing of a task that has a file holding %s', async (content) => {
  const home = scratchDir();
  for (const index of [0, 1]) {
    const task = await storedTask(home);
    writeFileSync(task.files[index], content);
    task.age(400);
    pruneTasks(home);
    expect(task.kept()).toEqual([true, true, true]);
  }
});

it.each(UNREADABLE)('leaves its directory to a task whose record holds %s, and names the file', async (content) => {
  const home = scratchDir();
  const holder = await storedTask(home);
  writeFileSync(holder.files[0], content);
  const refusal = await storedTask(home, { cwd: holder.record.cwd }).catch(asRefusal);
  expect(refusal).toMatchObject({ code: 'state_unusable', message: expect.stringContaining(holder.files[0]) });
  expect(holder.kept()).toEqual([true, true, true]);
});

it('writes over no last known state from a later Gangway', async () => {
  const home = scratchDir();
  const { record, files } = await storedTask(home);
  writeFileSync(files[1], '{"format":2}');
  noteExecution(home, record, 'running');
  expect(readFileSync(files[1], 'utf8')).toBe('{"format":2}');
});
