import { closeSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { isWine, scratchDir, writeFiles } from '@dsh-gangway/test-kit';
import { expect, it, onTestFinished, vi } from 'vitest';
import {
  confirmRunning,
  identify,
  isRunning,
  renameFile,
  retryWhileBusySync,
  runCommand,
  shareRetries,
} from '../src/index.ts';
import { windowsLinkType } from '../src/links.ts';
import { programCandidates } from '../src/programs.ts';
import { limits, start } from './support.ts';

const failure = (code) => Object.assign(new Error(code), { code });

it("never starts a project's own program, whatever PATH says", async () => {
  const spec = limits();
  for (const name of ['tool', 'tool.exe']) writeFileSync(join(spec.cwd, name), '#!/bin/sh\n', { mode: 0o755 });
  const env = { ...spec.env, PATH: ['.', '', spec.env.PATH].join(delimiter) };
  expect(await runCommand({ ...spec, env, command: 'tool' })).toMatchObject({ error: { code: 'ENOENT' } });
});

it('looks for a program on Windows in any case, and takes a script only if asked to', () => {
  const env = { Path: '.;bin;"C:\\a b"' };
  const candidates = (name, more) => programCandidates(name, { env, ...more }, 'win32');
  expect(candidates('agy', { alsoIn: ['D:\\'] })).toEqual([
    'C:\\a b\\agy.exe',
    'C:\\a b\\agy.com',
    'D:\\agy.exe',
    'D:\\agy.com',
  ]);
  expect(candidates('agy.EXE')).toEqual(['C:\\a b\\agy.EXE']);
  expect(candidates('C:\\agy.cmd')).not.toContain('C:\\agy.cmd');
  expect(candidates('npm', { scripts: true })).toContain('C:\\a b\\npm.cmd');
});

it('replaces a file that a reader has open for a moment', async () => {
  const dir = writeFiles(scratchDir(), { old: 'old', new: 'new' });
  const reader = openSync(join(dir, 'old'));
  setTimeout(() => closeSync(reader), 50);
  await renameFile(join(dir, 'new'), join(dir, 'old'));
  expect(readFileSync(join(dir, 'old'), 'utf8')).toBe('new');
});

it('tries again only for a busy file, and only on Windows', () => {
  const failing =
    (...codes) =>
    () => {
      if (codes.length > 0) throw failure(codes.shift());
      return 'done';
    };
  expect(retryWhileBusySync(failing('EPERM', 'EBUSY'), 'win32')).toBe('done');
  expect(() => retryWhileBusySync(failing('ENOSPC'), 'win32')).toThrow('ENOSPC');
  expect(() => retryWhileBusySync(failing('EPERM'), 'linux')).toThrow('EPERM');
});

it('waits for no other file of a job once one has stayed busy', async () => {
  const retry = shareRetries('win32');
  const action = vi.fn().mockRejectedValue(failure('EBUSY'));
  await expect(retry(action)).rejects.toThrow('EBUSY');
  action.mockClear();
  await expect(retry(action)).rejects.toThrow('EBUSY');
  expect(action).toHaveBeenCalledOnce();
});

it('makes a link on Windows a junction wherever it can be one', () => {
  const dir = writeFiles(scratchDir(), { file: '' });
  const types = (target) => ['.', 'file', 'missing'].map((model) => windowsLinkType(target, join(dir, model)));
  expect(types('C:\\a')).toEqual(['junction', 'file', 'junction']);
  for (const target of ['..\\a', '\\\\nas\\a']) expect(types(target)).toEqual(['dir', 'file', 'file']);
});

it('does not take a stranger with the same pid for the holder', async ({ skip }) => {
  const { pid } = start([process.execPath, '-e', 'process.stdin.resume()']).child;
  expect(await confirmRunning(identify(pid))).toBe(true);
  skip(isWine, 'Wine does not say when a process started');
  expect(await confirmRunning({ pid, start: '1' })).toBe(false);
});

it('takes a process that it may not signal for alive', () => {
  const kill = vi.spyOn(process, 'kill');
  onTestFinished(() => kill.mockRestore());
  const answers = ['EPERM', 'ESRCH'].map((code) => {
    kill.mockImplementation(() => {
      throw failure(code);
    });
    return isRunning({ pid: 99_999_999, start: '1', seenAt: Date.now() }, 'win32');
  });
  expect(answers).toEqual([true, false]);
});
