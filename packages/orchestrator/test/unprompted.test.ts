/** Which blank session counts as the one that a killed server asked for. */
import { scratchDir } from '@dsh-gangway/test-kit';
import { expect, it } from 'vitest';
import { findLostSession } from '../src/task/unprompted.ts';

const task = { taskId: 'dsh_000000000000', cwd: '/project', createdAt: 1000 };
const blank = { sessionId: 's', blank: true, cwd: '/project', agentPreset: 'standard', updatedAt: 1010 };

function find(sessions, workspaces = () => ({ items: [], archivedSessionIds: [] })) {
  const host = { listSessions: async () => sessions, workspaces: async () => workspaces() };
  return findLostSession(scratchDir(), host, task, 'standard');
}

it('is the only one that fits', async () => {
  expect(await find([blank])).toEqual({ sessionId: 's' });
  expect(await find([blank, { ...blank, sessionId: 'twin' }])).toEqual({});
});

it.each([
  { title: 'Mine' },
  { blank: false },
  { parentSessionId: 'p' },
  { cwd: '/other' },
  { agentPreset: 'code' },
  { updatedAt: 999 },
  { updatedAt: 11_000 },
])('is none with %j', async (difference) => {
  expect(await find([{ ...blank, ...difference }])).toEqual({});
});

it('is none that a person has archived', async () => {
  expect(await find([blank], () => ({ items: [], archivedSessionIds: ['s'] }))).toEqual({});
});

it('is none that DSH Web has made and is still putting into its workspace', async () => {
  const members = [[], ['s']];
  const workspaces = () => ({ items: [{ path: '/project', sessionIds: members.shift() }], archivedSessionIds: [] });
  expect(await find([blank], workspaces)).toEqual({});
});
