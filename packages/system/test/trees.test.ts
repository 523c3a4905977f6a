import { expect, it } from 'vitest';
import { membersOf, taskkillCommand } from '../src/end-tree.ts';
import { parsePs } from '../src/process-table.ts';
import { watchdogCommand } from '../src/watchdog.ts';

it("finds a tree in macOS's process list, and leaves strangers and zombies out", () => {
  const table = parsePs(
    [
      '   10     1    10 Ss   Thu Dec  3 09:00:00 2026     agy --x',
      '   11    10    11 S+   Thu Dec  3 09:00:01 2026     sh',
      '   12     1    12 S    Thu Dec  3 09:00:02 2026     daemon GANGWAY_TREE=m HOME=/',
      '   13     1    13 S    Thu Dec  3 09:00:02 2026     other GANGWAY_TREE=n',
      '   14    10    10 Z    Thu Dec  3 09:00:02 2026     <defunct>',
    ].join('\n'),
  );
  const reusedPid = { pid: 13, start: 'earlier' };
  expect(membersOf({ marker: 'm', pid: 10 }, table, [reusedPid]).map(({ pid }) => pid)).toEqual([10, 12, 11]);
});

it("uses Windows's own taskkill, and a watchdog without a shell there", () => {
  expect(taskkillCommand(7, { SystemRoot: 'D:\\Win' })).toEqual([
    expect.stringMatching(/^D:\\Win.System32.taskkill/),
    ['/pid', '7', '/T', '/F'],
  ]);
  expect(watchdogCommand('win32', 'node.exe', 'main.js')).toEqual(['node.exe', ['main.js']]);
});
