import { writeFiles } from '@dsh-gangway/test-kit';
import { describe, expect, it } from 'vitest';
import { closedToCmd, environmentForCmd, isUnknownToCmd, misreadByCmd } from '../src/cmd.ts';
import { decodeOutput } from '../src/decode.ts';
import { createTail, findShell, runShell } from '../src/index.ts';
import { limits, WINDOWS } from './support.ts';

async function run(line, shell) {
  const spec = limits();
  writeFiles(spec.cwd, { 'env.sh': 'ANSWER=42\n', 'inner.sh': 'nmp test\n' });
  return runShell({ ...spec, line }, shell);
}

it.each([
  ['node -e "console.error(\'配额\')"', { exitCode: 0, output: '配额\n' }, undefined],
  ['node -e "process.exit(127)"', { exitCode: 127 }, undefined],
  ['node -e "process.exit(2)" && nmp test', { exitCode: 2 }, undefined],
  ['nmp test', { output: expect.stringContaining('nmp') }, 'not-found'],
  ['node -v && nmp test', {}, 'not-found'],
  ["node -e 'process.exit(1)'", { exitCode: WINDOWS ? null : 1 }, WINDOWS ? 'syntax' : undefined],
])('%s', async (line, expected, couldNotRun) => {
  const outcome = await run(line);
  expect(outcome).toMatchObject(expected);
  expect(outcome.couldNotRun).toBe(couldNotRun);
});

describe.skipIf(WINDOWS)('on Linux and macOS', () => {
  it('takes bash', async () => {
    expect(findShell({ PATH: '.' }).name).toBe('bash');
    expect(await run('source env.sh && [[ $ANSWER == 4* ]]')).toMatchObject({ exitCode: 0 });
  });

  it.each([
    ['echo "open', 'syntax'],
    ['if true; then', 'syntax'],
    ['nmp test', 'not-found'],
    ['./not-written-yet.sh', undefined],
    ['sh inner.sh', undefined],
    ['--version', 'not-found'],
    ['nmp; false', undefined],
  ])('%s could not run: %s', async (line, couldNotRun) => {
    for (const shell of [findShell(), { name: 'sh', path: '/bin/sh' }]) {
      const outcome = await run(line, shell);
      expect([outcome.exitCode > 0, outcome.couldNotRun]).toEqual([true, couldNotRun]);
    }
  });
});

it.each([
  ["node -e 'process.exit(1)'", 'use double quotes'],
  ['echo start; exit 1', 'join them with &&'],
  ['echo start\nexit 1', 'join the commands with &&'],
  ['echo $CI', '%NAME%'],
  ['node --test # all', 'leave the comment out'],
])('refuses %j for cmd.exe, with the remedy', (line, remedy) => {
  expect(misreadByCmd(line)).toContain(remedy);
});

it.each(['npm test && npm run lint\r\n', `node -e "require('a'); f(\\"$x\\")"`, '.\\gradlew.bat -Dtest=A#b %CI%'])(
  'lets cmd.exe run %j',
  (line) => expect(misreadByCmd(line)).toBeUndefined(),
);

it('keeps cmd.exe out of a network directory, and has it look in the current one last', () => {
  expect([closedToCmd('\\\\nas\\work'), closedToCmd('C:\\work')]).toEqual([expect.stringContaining('nas'), undefined]);
  expect(environmentForCmd({ Path: '.;C:\\bin;' })).toEqual({
    PATH: 'C:\\bin;.',
    NoDefaultCurrentDirectoryInExePath: '1',
  });
});

it.each([
  ['437', '8294e1', 'éöß'],
  ['850', '418fb7c6', 'AÅÀã'],
  ['852', '9d88', 'Łł'],
  ['866', '8ee8a8a1aaa0', 'Ошибка'],
  ['0', '4182', 'A\ufffd'],
])('reads output in code page %s', async (page, hex, text) => {
  const tail = createTail(100);
  tail.add(Buffer.from(hex, 'hex'));
  expect(await decodeOutput(tail, 'win32', async () => page)).toBe(text);
});

it('knows an unknown program in any language of cmd.exe, and no built-in command for one', () => {
  const place = { cwd: 'C:\\none', env: {} };
  expect(isUnknownToCmd('cd a && nmp test', "'nmp' 不是内部或外部命令", place)).toBe(true);
  expect(isUnknownToCmd('cd a && nmp test', "'cd' failed", place)).toBe(false);
});

it("reads a Chinese Windows's output, in which some programs write UTF-8", async () => {
  const gbk = Buffer.from('b2e2cad4caa7b0dc0d0a', 'hex');
  const decode = (maxBytes) => {
    const tail = createTail(maxBytes);
    for (const chunk of [Buffer.from('配额\n'), gbk, Buffer.from('✓ 通过')]) tail.add(chunk);
    return decodeOutput(tail, 'win32', async () => '936');
  };
  expect(await decode(100)).toBe('配额\n测试失败\r\n✓ 通过');
  expect(await decode(25)).toBe('测试失败\r\n✓ 通过');
});
