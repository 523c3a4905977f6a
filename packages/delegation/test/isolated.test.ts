import { existsSync, readdirSync, readlinkSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { script } from '@dsh-gangway/agy-sim';
import { scratchDir, writeFiles } from '@dsh-gangway/test-kit';
import { describe, expect, it } from 'vitest';
import { renderResult } from '../src/contract/index.ts';
import { edit, idOf, lines, node, pathsOf, pause, setUp, write } from './setup.ts';

const exists = (path) => `node -e "process.exit(+!fs.existsSync('${path}'))"`;

/** Runs these actions in a copy, while the user saves `files` in the project. */
async function whileUserSaves({ start, cwd }, files, actions, args = {}) {
  const held = pause();
  const handle = start({ prompt: script(...actions, ...held.actions), isolate: true, ...args });
  await held.reached();
  writeFiles(cwd, files);
  held.go();
  return handle.finished;
}

describe('an isolated run', () => {
  it('leaves the tree alone while it works, merges with what the user did, and is undone without a question', async () => {
    const bed = setUp({ files: { a: lines() } });
    const { read, undo, sim, cwd } = bed;
    const actions = [edit('a', 'line 2.', 'agy'), node("fs.writeFileSync('by-command', '')")];
    const result = await whileUserSaves(bed, { a: lines({ 11: 'user' }), mine: '' }, actions);
    expect(result).toMatchObject({
      status: 'SUCCESS',
      applied: true,
      cwd,
      warnings: [],
      changes: [
        { path: 'a', by: 'agy' },
        { path: 'by-command', by: 'agy' },
      ],
    });
    expect([read('a'), sim.log().starts[0].cwd === cwd]).toEqual([lines({ 2: 'agy', 11: 'user' }), false]);
    expect([(await undo()).status, read('a'), readdirSync(cwd)]).toEqual([
      'UNDONE',
      lines({ 11: 'user' }),
      ['a', 'mine'],
    ]);
  });

  it("works below the root, sees ignored files, and speaks in the user's paths", async () => {
    const { run, read, git, sim, cwd, home } = setUp({
      files: { '.gitignore': '.env\n', '.env': 'local', 'sub/a': '' },
    });
    git('init');
    const result = await run({
      prompt: `See ${join(cwd, 'sub/a')}. ${script(write('../.env', 'changed'), node("fs.writeFileSync('where', process.cwd()); console.log(process.cwd())"), { sayToolOutput: true })}`,
      check: `node -p "process.cwd() + fs.existsSync('../.env')"`,
      cwd: 'sub',
      isolate: true,
    });
    expect(sim.log().messages[0].text).toContain(`See ${join(sim.log().starts[0].cwd, 'a')}.`);
    expect(result).toMatchObject({
      applied: true,
      changes: [{ path: 'where' }],
      warnings: [expect.stringMatching(/stay in the copy.*: \.\.\/\.env\.$/)],
    });
    expect([read('sub/where'), read('.env'), result.response.includes(join(cwd, 'sub'))]).toEqual([
      join(cwd, 'sub'),
      'local',
      true,
    ]);
    expect(JSON.stringify(result)).not.toContain(home);
  });

  it.skipIf(process.platform === 'win32')(
    'does not count a link that was pointed at the copy as a change',
    async () => {
      const { run, cwd, read } = setUp();
      symlinkSync(join(cwd, 'a.txt'), join(cwd, 'link'));
      const { changes } = await run({ prompt: script(node("fs.writeFileSync('link', 'through')")), hold: true });
      expect([pathsOf(changes), read('a.txt'), readlinkSync(join(cwd, 'link'))]).toEqual([
        ['a.txt'],
        'one\n',
        join(cwd, 'a.txt'),
      ]);
    },
  );

  it('is ended by an edit of the original, and says so', async () => {
    const { run, cwd, read } = setUp();
    const result = await run({ prompt: script(write('b'), write(join(cwd, 'a.txt')), { hang: true }), isolate: true });
    expect(result).toMatchObject({
      status: 'ERROR',
      applied: false,
      failure: { message: expect.stringContaining('edit a.txt in the project itself') },
    });
    expect(read('b')).toBeUndefined();
  });

  it.each([
    ['failed', { prompt: script(write('b'), { fail: 'server' }) }, 'ERROR'],
    ['failed its check', { prompt: script(write('b')), check: exists('never') }, 'CHECK_FAILED'],
  ])('keeps work that %s, and does not apply it', async (_, args, status) => {
    const { run, read } = setUp();
    expect(await run({ ...args, isolate: true })).toMatchObject({
      status,
      applied: false,
      held: 1,
      changes: [{ path: 'b' }],
    });
    expect(read('b')).toBeUndefined();
  });

  it('is not applied once the session has turned read-only', async () => {
    const { start, read } = setUp();
    const held = pause();
    let edits = 'always';
    const handle = start(
      { prompt: script(write('b'), ...held.actions), isolate: true },
      { permission: () => ({ edits }) },
    );
    await held.reached();
    edits = 'never';
    held.go();
    expect([await handle.finished, read('b')]).toMatchObject([{ status: 'NOT_PERMITTED', held: 1 }, undefined]);
  });

  it('stays applied if the check fails only in the tree, names what stayed in the copy, and repairs nothing', async () => {
    const { run, read, sim, git } = setUp({ files: { '.gitignore': 'node_modules\n', 'node_modules/old/x': '' } });
    git('init');
    const install = node("fs.mkdirSync('node_modules/new')");
    const check = `node -e "const has = fs.existsSync('node_modules/new'); has || fs.writeFileSync('report', ''); process.exit(+!has)"`;
    const result = await run({ prompt: script(write('b'), install), check, isolate: true });
    expect(result).toMatchObject({
      status: 'CHECK_FAILED',
      applied: true,
      changes: [
        { path: 'b', by: 'agy' },
        { path: 'report', by: 'unknown' },
      ],
    });
    expect(renderResult(result)).toMatch(
      new RegExp(`stayed in the copy.*node_modules[^]*agy_undo of run ${result.runId}`),
    );
    expect([read('b'), sim.log().messages.length]).toEqual(['agy\n', 1]);
  });
});

describe('where the user has edited the same lines', () => {
  const conflicting = (...later) => [edit('a', 'line 2.', 'agy'), write('b'), ...later];

  it('agy gets one turn to resolve that in its copy', async () => {
    const bed = setUp({ files: { a: lines() } });
    const result = await whileUserSaves(
      bed,
      { a: lines({ 2: 'user' }) },
      conflicting({ later: write('a', lines({ 2: 'both' })) }),
    );
    expect(bed.sim.log().messages[1].text).toMatch(/between conflict markers:\n"a"\n/);
    expect([result.applied, bed.read('a'), bed.read('b')]).toEqual([true, lines({ 2: 'both' }), 'agy\n']);
    await bed.undo();
    expect([bed.read('a'), bed.read('b')]).toEqual([lines({ 2: 'user' }), undefined]);
  });

  it('work that stays in conflict is held whole, and no marker reaches the tree', async () => {
    const bed = setUp({ files: { a: lines() } });
    const { run, ask, read, sim } = bed;
    const result = await whileUserSaves(bed, { a: lines({ 2: 'user' }) }, conflicting());
    expect(result).toMatchObject({ status: 'MERGE_CONFLICT', applied: false, held: 2 });
    expect([sim.log().messages.length, (await ask('diff', { runId: result.runId })).patch]).toEqual([
      2,
      expect.stringContaining('-line 2.\n+agy\n'),
    ]);

    const question = await run({ prompt: 'Why?', latest: true });
    expect(question.status).toBe('MERGE_CONFLICT');
    for (const { runId } of [result, question]) expect((await ask('apply', { runId })).status).toBe('MERGE_CONFLICT');
    expect([read('a'), read('b')]).toEqual([lines({ 2: 'user' }), undefined]);

    expect((await run({ prompt: script(write('a', lines({ 2: 'both' }))), latest: true })).applied).toBe(true);
    expect([read('a'), read('b')]).toEqual([lines({ 2: 'both' }), 'agy\n']);
    expect((await ask('runs')).map(({ heldFiles }) => heldFiles)).toEqual([0, 0, 0]);
  });

  it('a binary file costs no turn', async () => {
    const bed = setUp({ files: { a: '\0one' } });
    const result = await whileUserSaves(bed, { a: '\0user' }, [write('a', '\0agy')]);
    expect([result.status, result.held, bed.read('a'), bed.sim.log().messages.length]).toEqual([
      'MERGE_CONFLICT',
      1,
      '\0user',
      1,
    ]);
    expect(renderResult(result)).toMatch(/Next: agy cannot merge those files/);
    expect((await bed.ask('apply', { runId: result.runId })).conflict.remedy).toBe('by-hand');
  });
});

describe('held work', () => {
  it('is listed until it is applied, path by path, and then checked in the tree', async () => {
    const { run, query, ask, read } = setUp();
    const result = await run({ prompt: script(write('b'), write('c')), hold: true, check: exists('c') });
    expect(renderResult(result)).toMatch(/ applied=false held=2 [^]*Held changes:\nadded b[^]*then call agy_apply\.$/);
    await ask('clean');
    expect((await query('agy_changes', { runId: 'latest' })).text).toMatch(/files=2[^]*\+\+\+ b\/c/);
    expect((await query('agy_undo', { runId: 'latest' })).text).toMatch(
      /^status=NOTHING_TO_DO.*\nThis run's work is held/,
    );
    expect((await query('agy_apply', { runId: 'latest', paths: ['b'] })).text).toMatch(
      /^status=APPLIED run=\w+ files=1 held=1 cwd/,
    );
    expect([read('b'), read('c')]).toEqual(['agy\n', undefined]);
    expect((await query('agy_status', {})).text).toMatch(/files=2 held=1/);
    expect((await query('agy_apply', { runId: result.runId })).text).toMatch(/^status=APPLIED .*check=passed/);
    expect(await ask('show', { runId: 'latest' })).toMatchObject({ applied: true });
    await query('agy_undo', { runId: 'latest' });
    expect([read('b'), read('c')]).toEqual([undefined, undefined]);
  });

  it('does not bring back a project that has been removed', async () => {
    const { run, ask } = setUp();
    const cwd = scratchDir();
    const { runId } = await run({ prompt: script(write('b')), hold: true, cwd });
    rmSync(cwd, { recursive: true });
    await expect(ask('apply', { runId })).rejects.toMatchObject({ code: 'no-tree' });
    expect(existsSync(cwd)).toBe(false);
  });

  it('never keeps a check that holds a secret', async () => {
    const { run } = setUp({ env: { API_TOKEN: 'abc123def456' } });
    expect((await run({ prompt: 'x', hold: true, check: 'echo abc123def456' })).failure.code).toBe('secret-in-check');
  });

  it('is to be applied before anyone runs a check by hand', async () => {
    const { run, query } = setUp();
    const result = await run({ prompt: script(write('b')), isolate: true, check: 'nmp test' });
    expect(renderResult(result)).toMatch(/Next: The work is held\. Call agy_apply\./);
    expect((await query('agy_apply', { runId: result.runId })).text).toMatch(/Next: Run the right check yourself\.$/);
  });

  it('is not said to be given up while a follow-up goes on from it', async () => {
    const { run, start, ask } = setUp();
    const { runId } = await run({ prompt: script(write('b')), hold: true });
    const held = pause();
    start({ prompt: script(...held.actions), runId, hold: false });
    await held.reached();
    await expect(ask('drop', { runId })).rejects.toMatchObject({ code: 'work-taken-up' });
  });

  it('can be dropped', async () => {
    const { run, ask } = setUp();
    const { runId } = await run({ prompt: script(write('b')), hold: true });
    expect(await ask('drop', { runId: 'latest' })).toMatchObject({ status: 'DROPPED', held: 0 });
    expect([(await ask('apply', { runId })).status, (await ask('runs'))[0].fate]).toEqual(['NOTHING_TO_DO', 'dropped']);
  });

  it("goes on at the same path, with the user's newer edits, in a run that takes its place", async () => {
    const { run, consult, ask, read, sim, cwd } = setUp();
    const first = await run({ prompt: script(write('b')), hold: true });
    const { conversationId } = first;
    // It takes over the idle copy.
    await run({ prompt: script(write('other')), hold: true });
    writeFiles(cwd, { newer: 'by the user' });
    const look = script({ read: 'b' }, { read: 'newer' }, { sayToolOutput: true });
    expect((await consult({ prompt: look, conversationId })).response).toMatch(/ 4 bytes\n.* 11 bytes\n$/);
    const next = await run({ prompt: script(node("fs.copyFileSync('newer', 'c')")), conversationId });
    expect(next).toMatchObject({ applied: false, held: 2, changes: [{ path: 'b' }, { path: 'c' }] });
    expect([sim.log().starts.at(-1).cwd, read('b')]).toEqual([sim.log().starts[0].cwd, undefined]);
    expect((await ask('apply', { runId: first.runId })).message).toContain(`part of run ${next.runId}`);
  });

  it('is not applied by a mere question after its check has rejected it', async () => {
    const { run, read } = setUp();
    await run({ prompt: script(write('b')), isolate: true, check: exists('fix') });
    expect([(await run({ prompt: 'Why?', latest: true })).status, read('b')]).toEqual(['CHECK_FAILED', undefined]);
    expect((await run({ prompt: script(write('fix')), latest: true })).applied).toBe(true);
    expect([read('b'), (await run({ prompt: 'Thanks', latest: true })).check]).toEqual(['agy\n', undefined]);
  });

  it('of another directory cannot be applied from a confined session', async () => {
    const { run, query } = setUp();
    const { runId } = await run({ prompt: script(write('b')), hold: true });
    const permission = () => ({ edits: 'always', workspace: scratchDir() });
    expect((await query('agy_apply', { runId }, { permission })).text).toMatch(/^status=NOT_PERMITTED/);
  });
});

describe('follow-ups that queue behind their conversation', () => {
  /** Queues them one after another, while the conversation's first run is at work. */
  async function queued({ start, ask }, first, ...followUps) {
    const held = pause();
    const runId = await idOf(start({ prompt: script(...held.actions), ...first }));
    await expect.poll(async () => (await ask('show', { runId })).conversationId).toBeTruthy();
    const handles = [];
    for (const args of followUps) {
      handles.push(start({ runId, ...args }));
      await handles.at(-1).admitted;
    }
    held.go();
    return Promise.all(handles.map(({ finished }) => finished));
  }

  it("begin with each other's work, and inherit a check that has rejected it", async () => {
    const bed = setUp();
    const rejected = { prompt: script(write('b')), check: exists('never') };
    const [, last] = await queued(bed, { isolate: true }, rejected, { prompt: script(write('c')) });
    expect([last.status, pathsOf(last.changes), bed.read('b')]).toEqual(['CHECK_FAILED', ['b', 'c'], undefined]);
  });

  it('do not keep the run ahead from applying its work', async () => {
    const { run, start } = setUp();
    const { conversationId } = await run({ prompt: 'x' });
    const held = pause();
    let ahead;
    // It has been settled as a run in place when its dialog lets the isolated one go first.
    async function ask() {
      ahead = start({ prompt: script(write('b'), ...held.actions), conversationId, isolate: true });
      await held.reached();
      return 'once';
    }
    const behind = start({ prompt: 'y', conversationId }, { ask, permission: () => ({ edits: 'trusted' }) });
    await behind.admitted;
    held.go();
    expect([await ahead.finished, await behind.finished]).toMatchObject([{ applied: true }, { ok: true }]);
  });

  it('stay isolated after one of them has moved into a copy, which agy is told once', async () => {
    const bed = setUp();
    const results = await queued(
      bed,
      {},
      { prompt: script(write('b')), isolate: true },
      { prompt: script(write('c')) },
    );
    expect(results).toMatchObject([{ applied: true }, { applied: true }]);
    expect(bed.sim.log().messages.map(({ text }) => text.startsWith('From now on'))).toEqual([false, true, false]);
  });
});
