import { readdirSync } from 'node:fs';
import { script } from '@dsh-gangway/agy-sim';
import { writeFiles } from '@dsh-gangway/test-kit';
import { listCopies } from '@dsh-gangway/working-copy';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { renderResult } from '../src/contract/index.ts';
import { edit, idOf, lines, pathsOf, pause, setUp, write } from './setup.ts';

const allExist = (...paths) =>
  `node -e "process.exit(+!'${paths.join()}'.split(',').every((path) => fs.existsSync(path)))"`;

it('runs its parts at once, reports them briefly, and is diffed and undone by one id', async () => {
  const { start, ask, undo, cwd } = setUp();
  const pauses = [pause(), pause(), pause(), pause()];
  const prompts = pauses.map(({ actions }, index) =>
    script(write(`src/${index}.ts`), ...actions, { say: 'A long story. '.repeat(99) }),
  );
  const handle = start({ prompts });
  for (const each of pauses) await each.reached();
  expect((await ask('status')).status.running).toBe(4);
  for (const each of pauses) each.go();
  const result = await handle.finished;
  expect(result).toMatchObject({
    status: 'SUCCESS',
    applied: true,
    parts: Array(4).fill({ status: 'SUCCESS', applied: true }),
  });
  expect(new Set(result.parts.flatMap(({ runId, conversationId }) => [runId, conversationId])).size).toBe(8);
  expect(Buffer.byteLength(renderResult(result))).toBeLessThan(1500);
  expect(await ask('runs')).toMatchObject([{ runId: result.runId, files: 4, totalTokens: result.totalTokens }]);
  expect((await ask('diff', { runId: 'latest' })).changes).toHaveLength(4);
  expect([await undo(), readdirSync(cwd)]).toMatchObject([{ runId: result.runId, status: 'UNDONE' }, ['a.txt']]);
});

it('applies the others when one part fails, with more parts than processes and no more copies than that', async () => {
  const { run, ask, read, home } = setUp({ env: { GANGWAY_MAX_CONCURRENT: '2' } });
  const result = await run({
    prompts: [script(write('b'), { fail: 'server' }), script(write('c')), script(write('d')), script(write('e'))],
  });
  expect(result).toMatchObject({ status: 'PARTIAL', ok: false, applied: false, held: 1 });
  expect(renderResult(result)).toMatch(/\npart=ERROR run=\w+ conversation=\S+ applied=false held=1: /);
  expect(['b', 'c', 'd', 'e'].map(read)).toEqual([undefined, 'agy\n', 'agy\n', 'agy\n']);
  expect(listCopies(home).length).toBeLessThanOrEqual(2);
  expect(pathsOf((await ask('apply', { runId: result.runId })).files)).toEqual(['b']);
});

it('checks the merged parts, with one repair, and each part can still be undone alone', async () => {
  const { run, undo, read, sim } = setUp();
  const result = await run({
    prompts: [script(write('b'), { later: write('glue') }), script(write('c'))],
    check: allExist('b', 'c', 'glue'),
  });
  expect(result).toMatchObject({
    status: 'SUCCESS',
    applied: true,
    check: { passed: true },
    parts: [{ applied: true }, { applied: true }],
  });
  expect([pathsOf(result.changes), sim.log().messages.length]).toEqual([['b', 'c', 'glue'], 3]);
  await undo({ runId: result.parts[1].runId });
  expect(['b', 'c', 'glue'].map(read)).toEqual(['agy\n', undefined, 'agy\n']);
});

it('holds every part if the check fails on them together, and a follow-up goes on from them all', async () => {
  const { run, ask, read } = setUp();
  const result = await run({ prompts: [script(write('b')), script(write('c'))], check: allExist('glue') });
  expect([result, read('b')]).toMatchObject([{ status: 'CHECK_FAILED', held: 2 }, undefined]);
  expect((await run({ prompt: script(write('glue')), runId: result.runId })).applied).toBe(true);
  expect([['b', 'c'].map(read), (await ask('runs')).map(({ heldFiles }) => heldFiles)]).toEqual([
    ['agy\n', 'agy\n'],
    [0, 0],
  ]);
});

it.each([undefined, allExist('a')])('gives agy a turn where two parts overlap (check: %s)', async (check) => {
  const { run, undo, read } = setUp({ files: { a: lines() } });
  const part = (name) => script(edit('a', 'line 2.', name), { later: write('a', lines({ 2: 'both' })) });
  expect(await run({ prompts: [part('one'), part('two')], check })).toMatchObject({ status: 'SUCCESS', applied: true });
  expect(read('a')).toBe(lines({ 2: 'both' }));
  expect([(await undo()).status, read('a')]).toEqual(['UNDONE', lines()]);
});

it('names the parts to apply one at a time, where held ones overlap', async () => {
  const { run, query } = setUp();
  const { runId, parts } = await run({
    prompts: [script(write('a.txt', '1')), script(write('a.txt', '2'))],
    hold: true,
  });
  expect((await query('agy_apply', { runId })).text).toContain(`one at a time: ${parts[0].runId}, ${parts[1].runId}.`);
  await query('agy_apply', { runId: parts[0].runId });
  expect((await query('agy_apply', { runId })).text).toContain(`agy_continue and runId ${parts[1].runId}.`);
});

it('advises no follow-up where the quota has stopped a part', async () => {
  const { run } = setUp({ sim: { failModels: { gemini: 'quota' } } });
  expect(renderResult(await run({ prompts: ['a', 'b'] }))).toMatch(
    /\nNext: Tell the user, and finish the task without agy/,
  );
});

it('is cancelled by its id, from another host, and cannot be steered by it', async () => {
  const { start, run, host, alive } = setUp();
  const pauses = [pause(), pause()];
  const handle = start({ prompts: pauses.map(({ actions }, index) => script(write(`${index}`), ...actions)) });
  for (const each of pauses) await each.reached();
  const runId = await idOf(handle);
  expect((await run({ prompt: 'x', runId, interrupt: true })).failure.message).toMatch(
    /parallel call; name one of its parts: \w+, \w+\.$/,
  );
  expect(await host().ask('cancel', { runId, by: 'user' })).toMatchObject({
    status: 'CANCELLED',
    held: 2,
    parts: Array(2).fill({ status: 'CANCELLED' }),
  });
  expect(alive()).toEqual([]);
});

it('loses no line, whatever the parts and the user edit at once', async () => {
  const FILES = ['a', 'b'];
  const edits = (most) =>
    fc.uniqueArray(fc.tuple(fc.constantFrom(...FILES), fc.integer({ min: 1, max: 12 })), {
      minLength: 1,
      maxLength: most,
      selector: String,
    });
  const saved = (userEdits, file) =>
    lines(Object.fromEntries(userEdits.filter(([name]) => name === file).map(([, line]) => [line, `user ${line}!`])));
  const { start, ask, undo, read, cwd } = setUp();

  async function holds(parts, userEdits, check) {
    writeFiles(cwd, { a: lines(), b: lines() });
    const pauses = parts.map(() => pause());
    const prompts = parts.map((own, index) =>
      script(
        ...own.map(([file, line]) => edit(file, `line ${line}.`, `part ${index} ${line}!`)),
        ...pauses[index].actions,
      ),
    );
    const handle = start({ prompts, check });
    for (const each of pauses) await each.reached();
    writeFiles(cwd, { a: saved(userEdits, 'a'), b: saved(userEdits, 'b') });
    for (const each of pauses) each.go();
    const { runId, parts: results } = await handle.finished;

    for (const [file, line] of userEdits) expect(read(file)).toContain(`user ${line}!`);
    expect(FILES.map(read).join()).not.toMatch(/<<<|>>>/);
    for (const [index, own] of parts.entries()) {
      const { applied, held, runId: partId } = results[index];
      const { patch } = await ask('diff', { runId: partId });
      for (const [file, line] of own) {
        expect(read(file).includes(`part ${index} ${line}!`)).toBe(applied);
        expect(patch).toContain(`+part ${index} ${line}!`);
      }
      expect(held).toBe(applied ? undefined : new Set(own.map(([file]) => file)).size);
    }
    expect((await undo({ runId })).ok).toBe(true);
    expect(FILES.map(read)).toEqual(FILES.map((file) => saved(userEdits, file)));
  }

  const property = fc.asyncProperty(
    fc.array(edits(2), { minLength: 2, maxLength: 3 }),
    edits(2),
    fc.constantFrom(undefined, allExist('a')),
    holds,
  );
  await fc.assert(property, {
    seed: Number(process.env.GANGWAY_TEST_SEED ?? 1),
    numRuns: Number(process.env.GANGWAY_TEST_RUNS ?? 8),
    endOnFailure: true,
  });
});
