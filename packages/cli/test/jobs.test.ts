/** Work side by side and long jobs, from a terminal. */
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { script } from '@dsh-gangway/agy-sim';
import { writeFiles } from '@dsh-gangway/test-kit';
import { expect, it } from 'vitest';
import { createUser } from './user.ts';

const write = (path) => ({ write: path, content: 'agy\n' });

it('runs tasks in parallel, holds their work, applies it, and takes it back with what followed', async () => {
  const { gangway, project, read } = createUser();
  const held = await gangway([
    'parallel',
    script(write('a'), { say: 'First.' }),
    script(write('b'), { say: 'Second.' }),
    '--hold',
  ]);
  const runId = /"gangway apply (\w+)"/.exec(held.stderr)[1];
  expect([held.code, held.stdout, existsSync(join(project, 'a'))]).toEqual([0, 'First.\nSecond.\n', false]);
  await gangway(['run', 'A question', '--mode', 'plan']);
  expect((await gangway(['runs', '--limit', '1'])).stdout).toMatch(
    new RegExp(`\n${runId} .* 2 files, held [^]*\n2 runs, \\d+ tokens\n$`),
  );

  expect((await gangway(['apply', 'a'])).stdout).toMatch(/ {2}a\n1 file still held\.\n$/);
  expect((await gangway(['drop'])).stdout).toMatch(/given up.*\n.* b\n$/);
  await gangway(['run', script(write('c')), '--isolate']);
  expect([read('a'), read('c')]).toEqual(['agy\n', 'agy\n']);
  expect((await gangway(['undo', '--to', runId])).stdout).toMatch(/\n {2}removed .* a\n {2}removed .* c\n$/);
  expect((await gangway(['undo'])).stdout).toMatch(/already undone/);
});

it('detaches a run, says what a second one waits for, steers the first, and shows it whole', async () => {
  const { gangway, start, json, project } = createUser();
  const prompt = `Do it. ${script(write('a'), { hang: true })}`;
  const { code, stdout } = await gangway([
    'run',
    prompt,
    '--detach',
    '--check',
    'node -v',
    '--model',
    'gemini-3.8-flash-low',
  ]);
  const runId = stdout.trim();
  expect([code, runId]).toEqual([0, expect.stringMatching(/^[0-9a-f]{10}$/)]);
  await expect.poll(() => existsSync(join(project, 'a'))).toBe(true);
  expect(await gangway(['diff'])).toMatchObject({
    stdout: expect.stringContaining('+agy'),
    stderr: expect.stringContaining('so far'),
  });

  const second = start(['run', 'Next'], { input: '' });
  await expect.poll(() => second.printed.stderr).toBe(`queued behind ${runId}\n`);
  const waiting = gangway(['wait', runId]);
  const steered = await gangway(['steer', runId, script({ say: 'Corrected.' })]);
  expect(steered).toMatchObject({ code: 0, stdout: 'Corrected.\n', stderr: expect.stringContaining('check passed') });
  expect([await waiting, (await second.ended).code]).toEqual([steered, 0]);

  expect((await gangway(['show', runId])).stdout).toMatch(
    /Model +gemini-3\.8-flash-low\n[^]*Tokens +\d+[^]*Prompt\nDo it\.[^]*Answer\nCorrected\.[^]*Check: passed\n\$ node -v[^]*Changes: 1 file\n/,
  );
  expect(await json(['show', runId])).toMatchObject({
    prompt: expect.stringContaining(`${prompt}\n\n`),
    changes: [{ path: 'a' }],
  });
  expect([(await json(['runs', '--since', '1h'])).length, await json(['runs', '--since', '2999-01-01'])]).toEqual([
    2,
    [],
  ]);
});

it('reviews the uncommitted work and a branch, with file, line and severity', async () => {
  const { gangway, json, project, env, sim } = createUser({ 'src/a.js': 'one\n' });
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=t', '-c', 'user.email=t@example.test', ...args], {
      cwd: project,
      env,
      stdio: 'pipe',
    });
  for (const args of [
    ['init', '-b', 'main'],
    ['add', '.'],
    ['commit', '-m', 'first'],
    ['switch', '-c', 'work'],
  ])
    git(...args);
  expect(await gangway(['review'])).toMatchObject({ code: 0, stderr: 'There are no changes to review.\n' });

  const findings = ['low', 'high'].map((severity) => ({
    file: 'src/a.js',
    line: 1,
    severity,
    message: `A ${severity} one.`,
  }));
  sim.configure({ replies: [{ match: '+two', reply: { output: { summary: 'Two faults.', findings } } }] });
  writeFiles(project, { 'src/a.js': 'two\n' });
  expect((await gangway(['review'])).stdout.replaceAll('\\', '/')).toBe(
    'src/a.js:1: high: A high one.\nsrc/a.js:1: low: A low one.\n',
  );
  git('commit', '-am', 'second');
  expect(await json(['review', 'main'])).toMatchObject({ ok: true, mode: 'plan', findings: findings.toReversed() });
});

it('sends a piped diff that has a Latin-1 byte', async () => {
  const input = Buffer.from('+caf\xe9\n', 'latin1');
  expect(await createUser().gangway(['run', 'Review:', '--stdin'], { input })).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('+caf\ufffd'),
  });
});

it('cleans copies at once, and undo history only when told to', async () => {
  const { gangway, json, project } = createUser({ big: 'x'.repeat(100_000) });
  await gangway(['run', script(write('a')), '--isolate']);
  const cleaned = await gangway(['clean']);
  expect(cleaned.stdout).toMatch(/^Freed \d+ KB of idle copies.*\nUndo history:\n.* 1 run /);
  expect([cleaned.stdout.includes(project), (await json(['runs'])).length]).toEqual([true, 1]);
  await gangway(['clean', '--history']);
  expect(await json(['runs'])).toEqual([]);
});
