import { rmSync } from 'node:fs';
import { script } from '@dsh-gangway/dsh-testbed';
import { scratchDir } from '@dsh-gangway/test-kit';
import { describe, expect, it } from 'vitest';
import { fieldsOf, PROTOCOLS, subagent, useDsh, useRoute } from './world.ts';

const world = useDsh();

describe.each(PROTOCOLS)('sessions begun in DSH Web, over the %s protocol', (protocol) => {
  const route = useRoute(world, protocol);

  async function found(args) {
    return (await route.dsh.find_sessions(args)).lines.map(fieldsOf);
  }
  const attach = (row, more, dsh = route.dsh) =>
    dsh.attach_session({
      sessionId: row.session,
      expectedUpdatedAt: Number(row.updatedAt),
      expectedCwd: row.cwd,
      expectedTitle: row.title,
      ...more,
    });

  it('finds only root sessions whose directory exists, without reading a log', async () => {
    const [cwd, gone] = [scratchDir(), scratchDir()];
    const title = `Parser ${protocol}`;
    const used = await world.web.createSession({ cwd, title });
    await used.prompt(script(subagent('Help'), 'Done.'));
    const blank = await world.web.createSession({ cwd, title: `${title} two` });
    await (await world.web.createSession({ cwd: gone, title })).prompt('Hello');
    rmSync(gone, { recursive: true });

    await route.dsh.host_status();
    route.tap.calls.length = 0;
    const ids = async (args) => (await found(args)).map(({ session }) => session);
    expect(await ids({ title })).toEqual([used.id]);
    expect(await ids({ cwd, includeBlank: true })).toEqual([blank.id, used.id]);
    expect(await ids({ title: `ser ${protocol} t`, titleMatch: 'contains', includeBlank: true })).toEqual([blank.id]);
    expect(await ids({ cwd, mappedOnly: true })).toEqual([]);
    expect(await route.dsh.find_sessions({ cwd, includeBlank: true, maxResults: 1 })).toMatchObject({
      matches: '2',
      truncated: 'true',
    });
    expect(new Set(route.tap.calls)).toEqual(new Set(['session.list']));
  });

  it('attaches one as exactly one task, also in a race, and shows none of its conversation', async () => {
    const cwd = scratchDir();
    await (await world.web.createSession({ cwd, title: 'A "quoted" title' })).prompt('Private words');
    const [row] = await found({ cwd });
    const other = await route.serve();
    const both = await Promise.all([attach(row), attach(row, {}, other)]);
    expect(both.map(({ mappingCreated }) => mappingCreated).sort()).toEqual(['false', 'true']);
    expect(both[0]).toMatchObject({ task: both[1].task, execution: 'turn_completed', lines: [] });
    expect(await found({ cwd, mappedOnly: true })).toMatchObject([{ task: both[0].task }]);
    expect(await attach(row, { workspaceMode: 'read-only' })).toMatchObject({ error: 'stale_view' });
    expect(await other.followup({ taskId: both[0].task, prompt: 'More' })).toMatchObject({
      turn: '2',
      answer: 'Heard: More',
    });
  });

  it('refuses one that is blank, running, a fork or not as expected, and confines a read-only one', async () => {
    const cwd = scratchDir();
    const session = await world.web.createSession({ cwd, title: 'Mine' });
    const [row] = await found({ cwd, includeBlank: true });
    expect(await attach(row)).toMatchObject({ error: 'session_blank' });
    expect(await attach(row, { sessionId: 'missing' })).toMatchObject({ error: 'session_not_found' });
    expect(await attach(row, { allowBlank: true, expectedTitle: null })).toMatchObject({
      error: 'stale_view',
      changed: 'title',
    });
    expect(await attach(row, { allowBlank: true, workspaceMode: 'read-only' })).toMatchObject({
      execution: 'not_started',
    });
    expect(
      (await world.web.rpc('session.history', { sessionId: session.id })).projections.values.permissions.currentValue,
    ).toBe('read-only');
    await session.prompt('Hello');
    expect(await attach(row, await world.web.rpc('session.fork', { sessionId: session.id }))).toMatchObject({
      error: 'session_not_root',
    });
    await session.send(script({ hold: 'never' }));
    expect(await attach(row)).toMatchObject({ error: 'session_running' });
  });
});
