/** A file in the place of one of Gangway's directories fails every write there, as a full disk would. */
import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { script } from '@dsh-gangway/agy-sim';
import { writeFiles } from '@dsh-gangway/test-kit';
import { describe, expect, it } from 'vitest';
import { edit, lines, pause, person, setUp, write } from './setup.ts';

/** Gives the function that mends it. */
function obstruct(home, folder) {
  const dir = join(home, folder);
  if (existsSync(dir)) renameSync(dir, `${dir}.aside`);
  writeFileSync(dir, '');
  return () => {
    rmSync(dir);
    if (existsSync(`${dir}.aside`)) renameSync(`${dir}.aside`, dir);
  };
}

describe('work that cannot be saved', () => {
  async function unsaved({ start, home }, args, ending = [], caller = {}) {
    const held = pause();
    const handle = start({ prompt: script(write('b'), ...held.actions, ...ending), ...args }, caller);
    await held.reached();
    const mend = obstruct(home, 'claims/stores');
    held.go();
    return { result: await handle.finished, mend };
  }

  it.each([
    ['held', { hold: true }, []],
    ['to be applied', { isolate: true }, []],
    ['cut off, with a person to ask', { isolate: true }, [{ fail: 'server' }]],
  ])('is no success, keeps its copy, and is held once it can be (%s)', async (_, args, ending) => {
    const bed = setUp();
    const { run, ask, read } = bed;
    const { result, mend } = await unsaved(bed, args, ending, person('retry'));
    expect(result).toMatchObject({ ok: false, status: 'ERROR', failure: { code: 'work-not-saved' } });
    await ask('clean', { runIds: [result.runId] });
    expect((await run({ prompt: 'Takes the idle copy', isolate: true })).failure.code).toBe('unsaved-work');
    await expect(ask('apply', { runId: 'latest' })).rejects.toMatchObject({ code: 'unsaved-work' });
    mend();
    expect([(await ask('apply', { runId: 'latest' })).status, read('b')]).toEqual(['APPLIED', 'agy\n']);
  });

  it('can be given up', async () => {
    const bed = setUp();
    const { mend } = await unsaved(bed, { hold: true });
    expect((await bed.ask('drop', { runId: 'latest' })).status).toBe('DROPPED');
    mend();
    expect(await bed.ask('runs')).toMatchObject([{ heldFiles: 0 }]);
  });
});

describe('an apply that cannot be recorded', () => {
  it('is recorded later, although its run has ended meanwhile, and can then be undone', async () => {
    const { run, undo, read, home } = setUp();
    let mend;
    const onStep = (step) => step === 'applying' && (mend = obstruct(home, 'history/open'));
    expect((await run({ prompt: script(write('b')), isolate: true }, { onStep })).failure.code).toBe('half-done');
    rmSync(join(home, 'history/open.aside'), { recursive: true });
    mend();
    expect([read('b'), (await undo()).status, read('b')]).toEqual(['agy\n', 'UNDONE', undefined]);
  });

  it('is taken back if the user has meanwhile edited the same lines', async () => {
    const { run, ask, read, home, cwd } = setUp({ files: { a: lines() } });
    const { runId } = await run({ prompt: script(edit('a', 'line 2.', 'agy'), write('b')), hold: true });
    const obstacle = join(home, 'history', 'details', `.${process.pid}.tmp`);
    mkdirSync(obstacle);
    await expect(ask('apply', { runId })).rejects.toMatchObject({ code: 'half-done' });
    rmSync(obstacle, { recursive: true });
    writeFiles(cwd, { a: lines({ 2: 'user' }) });
    expect([await ask('runs'), read('a'), read('b')]).toMatchObject([
      [{ heldFiles: 2 }],
      lines({ 2: 'user' }),
      undefined,
    ]);
  });
});

it('takes back a later run too, whose last checkpoint had failed', async () => {
  const { run, start, undo, read, home } = setUp();
  const { runId } = await run({ prompt: script(write('b')) });
  const held = pause();
  const handle = start({ prompt: script(write('c'), ...held.actions) });
  await held.reached();
  const mend = obstruct(home, 'history/checkpoints');
  held.go();
  await handle.finished;
  mend();
  expect([(await undo({ runId, since: true, all: true })).status, read('b'), read('c')]).toEqual([
    'UNDONE',
    undefined,
    undefined,
  ]);
});

it('lists and diffs ended runs where no claim can be written', async () => {
  const { run, ask, home } = setUp();
  const { runId } = await run({ prompt: script(write('b')) });
  obstruct(home, 'claims');
  expect([(await ask('runs')).length, (await ask('diff', { runId })).changes.length]).toEqual([1, 1]);
});
