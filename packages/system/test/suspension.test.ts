import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isAlive, scratchDir, writeFiles } from '@dsh-gangway/test-kit';
import { describe, expect, it, onTestFinished } from 'vitest';
import { hostCommand, start, WINDOWS } from './support.ts';

function isSuspended(pid) {
  if (process.platform === 'linux') return readFileSync(`/proc/${pid}/stat`, 'utf8').includes(') T ');
  return execFileSync('/bin/ps', ['-o', 'stat=', '-p', String(pid)], { encoding: 'utf8' }).startsWith('T');
}

/** As a shell's job, with a tree from each of two copies of this package, as two plugins in one host have. */
async function suspendedHost(code = '') {
  const copy = writeFiles(scratchDir(), { 'package.json': '{"type":"module"}' });
  cpSync(join(import.meta.dirname, '../src'), copy, { recursive: true });
  const host = hostCommand(`const agents = [await startAgent(), await startAgent(await import('${copy}/index.ts'))];
    say([process.pid, ...agents.flatMap(({ pids }) => pids)]); ${code}`);
  const { hear } = start(['bash', '-c', 'set -m; "$@" & read', 'bash', ...host], { stdio: 'pipe' });
  const pids = await hear();
  onTestFinished(() => {
    if (isAlive(pids[0])) process.kill(pids[0], 'SIGKILL');
  });
  process.kill(-pids[0], 'SIGTSTP');
  await expect.poll(() => pids.filter(isSuspended)).toEqual(pids);
  return { pids, hear };
}

describe.skipIf(WINDOWS)('Ctrl-Z', () => {
  it('suspends the trees and the deadlines, and fg resumes them, each time', async () => {
    const { pids, hear } = await suspendedHost(`const begun = performance.now();
      system.setActiveTimeout(() => say(performance.now() - begun), 1500);`);
    await sleep(1000);
    const waited = hear();
    process.kill(-pids[0], 'SIGCONT');
    await expect.poll(() => pids.filter(isSuspended)).toEqual([]);
    expect(await waited).toBeGreaterThan(2500);
    process.kill(-pids[0], 'SIGTSTP');
    await expect.poll(() => pids.filter(isSuspended)).toEqual(pids);
  });

  it('leaves nothing behind when the suspended host is killed', async () => {
    const { pids } = await suspendedHost();
    process.kill(pids[0], 'SIGKILL');
    await expect.poll(() => pids.filter(isAlive)).toEqual([]);
  });
});
