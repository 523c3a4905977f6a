import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { script } from '@dsh-gangway/agy-sim';
import { isAlive } from '@dsh-gangway/test-kit';
import { afterAll, describe, expect, it } from 'vitest';
import { createHostBed, HOSTS } from '../src/index.ts';

describe.each(HOSTS)('%s', async (host) => {
  const bed = await createHostBed(host);
  afterAll(() => bed.close());

  it('leaves a cancelled run and no crash when it quits, though it kills the server before agy has ended', async () => {
    bed.sim.configure({ ignoreSigterm: true, ignoreStdinEnd: true });
    const session = await bed.start({
      args: ['-s', 'workspace-write', '-c', 'mcp_servers.gangway-agy.default_tools_approval_mode="approve"'].filter(
        () => host === 'codex',
      ),
    });
    const prompt = script({ write: 'left.txt', content: 'half' }, { hang: true });
    expect(await session.call('agy_run', { prompt, cwd: bed.project, waitSec: 0 })).toContain('status=RUNNING');
    await expect.poll(() => existsSync(join(bed.project, 'left.txt'))).toBe(true);
    await session.finish();

    expect(JSON.parse(await bed.gangway('status', '--json')).lastStatus).toBe('CANCELLED');
    expect(await bed.gangway('runs')).toMatch(/CANCELLED +1 file/);
    await expect.poll(() => bed.sim.log().starts.filter(({ pid }) => isAlive(pid))).toEqual([]);
  });
});
