import { beginActivity } from '@dsh-gangway/store';
import { scratchDir } from '@dsh-gangway/test-kit';
import { expect, it, onTestFinished, vi } from 'vitest';
import { followStatus } from '../src/host/feed.ts';

vi.mock('@dsh-gangway/store/status', async (original) => {
  const failing = () => {
    throw Object.assign(new Error('Too many open files'), { code: 'EMFILE' });
  };
  return { ...(await original()), readActivity: failing, readProject: failing };
});

it("shows a light, and leaves DSH running, when the file handles run out before a run's title is read", async () => {
  const home = scratchDir('home');
  const feed = followStatus(home);
  onTestFinished(feed.stop);
  feed.watch(() => {});
  const activity = beginActivity(home, { id: 'a', kind: 'run', project: '/project', onCancel() {} });
  onTestFinished(() => void activity.stop());
  activity.save();
  await expect.poll(feed.read).toMatchObject([{ path: '/project', state: 'running', activities: [{ id: 'a' }] }]);
});
