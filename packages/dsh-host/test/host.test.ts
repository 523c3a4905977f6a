import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { call, createTestbed, PROTOCOLS, script } from '@dsh-gangway/dsh-testbed';
import { readmeExample, scratchDir, scratchEnv } from '@dsh-gangway/test-kit';
import * as fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { connectHost, signIn } from '../src/http/index.ts';
import {
  chooseModel,
  descendants,
  permissionOf,
  readEdits,
  readEvents,
  restoreDefaultModel,
  setPermission,
} from '../src/index.ts';

const timeoutMs = 60_000;
const PRO = { provider: 'deepseek-official', model: 'deepseek-v4-pro' };
const ESCALATE = call('bash', {
  command: 'echo out',
  description: 'd',
  sandbox_permissions: 'danger-full-access',
  justification: 'j',
});
const ASK = call('ask_user_question', {
  questions: [{ id: 'q', question: 'Which?', options: [{ label: 'A' }, { label: 'B' }] }],
});

let bed, web, gateway;
beforeAll(async () => {
  bed = await createTestbed();
  web = await bed.web();
  gateway = await web.gateway();
});
afterAll(() => bed?.close());

describe('connecting', () => {
  it('names gangway login when the gateway wants one, and when the token is wrong', async () => {
    const endpoint = { origin: gateway.url, timeoutMs };
    await expect(connectHost(endpoint)).rejects.toMatchObject({
      code: 'login-required',
      message: expect.stringContaining('gangway login'),
    });
    await expect(signIn(endpoint, 'stale')).rejects.toMatchObject({ code: 'login-required' });
  });

  it('tells a Host that is down, to which nothing was sent', async () => {
    const gone = createServer().listen(0, '127.0.0.1');
    await once(gone, 'listening');
    const origin = `http://127.0.0.1:${gone.address().port}`;
    await once(gone.close(), 'close');
    await expect(connectHost({ origin, timeoutMs })).rejects.toMatchObject({ code: 'unreachable' });
  });
});

describe.each(PROTOCOLS)('the %s dialect', (dialect) => {
  let host;
  beforeAll(async () => {
    const endpoint = { origin: dialect === 'legacy' ? web.url : gateway.url, timeoutMs };
    const cookie =
      dialect === 'gateway' ? await signIn(endpoint, new URL(gateway.loginUrl).searchParams.get('token')) : undefined;
    host = await connectHost({ ...endpoint, cookie });
  });

  async function watched(options) {
    const heard = [];
    const feed = await host.watch((event) => heard.push(event), options);
    onTestFinished(() => feed.close());
    return { feed, heard, all: (type) => heard.filter((event) => event.type === type) };
  }

  async function session(options) {
    const watch = await watched(options);
    const { sessionId } = await host.createSession({ cwd: bed.project });
    await host.rename(sessionId, 'A title');
    await watch.feed.follow(sessionId);
    const events = () => watch.all('event').map(({ event }) => event);
    return {
      ...watch,
      sessionId,
      events,
      say: (text, requestId = crypto.randomUUID()) =>
        host.prompt({ sessionId, requestId, mode: 'queue', content: [{ type: 'text', text }] }),
      ended: (turns = 1) => expect.poll(() => events().filter(({ type }) => type === 'turn/end').length).toBe(turns),
      request: async () => {
        await expect.poll(() => watch.all('requested').filter((it) => it.sessionId === sessionId)).toHaveLength(1);
        return watch.all('requested').find((it) => it.sessionId === sessionId).request;
      },
    };
  }

  it('is found by probing, and knows its home', async () => {
    expect([host.dialect, await host.home()]).toEqual([dialect, bed.env.HOME]);
  });

  it('streams a turn with its tokens, and history holds the same events', async () => {
    const { sessionId, say, ended, events, all } = await session({ chunks: true });
    await say(script({ text: ['a', '配\u2028', 'c'] }), 'request-1');
    await ended();

    expect(
      all('chunk').flatMap(({ turn, chunk }) => (chunk.type === 'text-delta' ? [[turn, chunk.text]] : [])),
    ).toEqual([
      [1, 'a'],
      [1, '配\u2028'],
      [1, 'c'],
    ]);
    expect(events().find(({ type }) => type === 'user/message').data.source.rpcId).toBe('request-1');
    const streamed = events();
    const logged = await readEvents(host, sessionId, 0, streamed.at(-1).seq + 1);
    expect(logged.slice(streamed[0].seq)).toEqual(streamed);
    expect(await host.listSessions()).toContainEqual(
      expect.objectContaining({ sessionId, title: 'A title', agentPreset: 'standard', blank: false }),
    );
  });

  it('reads any range of a log without a gap', async () => {
    const { sessionId, say, ended, events } = await session();
    await say(script(...Array(12).fill(call('job_list')), 'Done.'));
    await ended();
    const length = events().at(-1).seq + 1;
    const range = fc.tuple(fc.nat(length), fc.nat(length)).map((ends) => ends.sort((a, b) => a - b));
    await fc.assert(
      fc.asyncProperty(range, async ([from, before]) => {
        const seqs = (await readEvents(host, sessionId, from, before))
          .map(({ seq }) => seq)
          .filter((seq) => seq >= from);
        expect(seqs).toEqual(Array.from({ length: before - from }, (_, index) => from + index));
      }),
      { seed: 6, numRuns: 20 },
    );
  });

  it('reports the log of no session that is not followed', async () => {
    const { all } = await watched();
    const { say, ended, sessionId } = await session();
    await say('Hello');
    await ended();
    await expect.poll(() => all('status')).toContainEqual({ type: 'status', sessionId, running: false });
    expect(all('event')).toEqual([]);
  });

  it('offers a pending approval to a later client, whose answer closes it for all', async () => {
    const first = await session();
    await first.say(script(ESCALATE));
    const request = await first.request();
    expect(request).toMatchObject({ kind: 'approval', toolName: 'bash', callId: expect.any(String) });

    const later = await watched();
    await expect.poll(() => later.all('requested').map((it) => it.request)).toContainEqual(request);
    expect(await later.feed.answer(request.requestId, { kind: 'approval', outcome: 'allowed-once' })).toBe(true);
    await first.ended();
    expect(first.events().find(({ type }) => type === 'approval/decided').data.outcome).toBe('allowed-once');
    await expect.poll(() => first.all('resolved')).toHaveLength(1);
    expect(await first.feed.answer(request.requestId, { kind: 'approval', outcome: 'rejected' })).toBe(false);
  });

  it.each([
    ['answers', { kind: 'question', answers: [{ id: 'q', selected: ['B'] }] }, /"B"/],
    ['dismisses', { kind: 'dismiss' }, /cancel/i],
  ])('%s a question', async (_, reply, heard) => {
    const { feed, say, request, ended, sessionId } = await session();
    await say(script(ASK));
    expect(await feed.answer((await request()).requestId, reply)).toBe(true);
    await ended();
    expect(bed.model.turns(sessionId).at(-1).toolResults[0]).toMatch(heard);
  });

  it('lists, reads and interrupts a subagent', async () => {
    const { sessionId, say, ended } = await session();
    await say(script(call('subagent', { description: 'Helper', prompt: script({ hold: 'never' }) }), 'Started.'));
    await ended();
    const [child] = await host.children(sessionId);
    expect(child).toMatchObject({ label: 'Helper', running: true, mode: 'continuable', hasChildren: false });
    await expect.poll(async () => (await host.history(child)).events.map(({ type }) => type)).toContain('turn/start');
    await host.interruptChild(child);
    await expect.poll(async () => (await host.children(sessionId))[0].running).toBe(false);
  });

  it('gives the paths that edit tools wrote since a time, in subagents too, and none that failed', async () => {
    const { sessionId, say, ended, events } = await session();
    const write = (name) => call('write', { file_path: `${dialect}-${name}`, content: 'x' });
    await say(script(write('earlier'), 'Done.'));
    await ended();
    const failing = call('edit', { file_path: 'missing', old_string: 'a', new_string: 'b' });
    const fork = call('subagent_fork', { description: 'Fork', prompt: script(write('forked'), 'Done.') });
    await say(script(write('own'), failing, fork, 'Started.'));
    const second = () => events().find(({ type, data }) => type === 'turn/start' && data.turn === 2);
    await expect.poll(second).toBeDefined();
    const { time } = second();
    const edits = async () => readEdits(host, [sessionId, ...(await descendants(host, sessionId))], time);
    await expect.poll(edits).toMatchObject([{ path: `${dialect}-own` }, { path: `${dialect}-forked` }]);
    expect((await edits()).every(({ beganAt, endedAt }) => time <= beganAt && beganAt <= endedAt)).toBe(true);
  });

  it("gives sessions their models, even at once, and leaves the user's default as it was", async () => {
    const before = (await host.catalog()).default;
    const [one, two] = [await session(), await session()];
    const chosen = await Promise.all([
      chooseModel(host, one.sessionId, { ...PRO, reasoningEffort: 'max' }),
      chooseModel(host, two.sessionId, PRO),
    ]);
    expect(chosen.map(({ selected, userDefault }) => [selected.reasoningEffort, userDefault])).toEqual([
      ['max', 'restored'],
      ['high', 'restored'],
    ]);
    await one.say('Hello');
    await one.ended();
    expect(bed.model.turns(one.sessionId)[0].model).toBe(PRO.model);
    expect((await host.catalog()).default).toEqual(before);
    expect(readFileSync(join(bed.dshHome, 'settings.yaml'), 'utf8')).not.toContain(PRO.model);
    expect((await chooseModel(host, two.sessionId, PRO)).userDefault).toBe('untouched');
  });

  it('refuses a model or an effort that the catalog lacks', async () => {
    const { sessionId } = await session();
    await expect(chooseModel(host, sessionId, { ...PRO, model: 'typo' })).rejects.toMatchObject({
      code: 'model-unavailable',
    });
    await expect(chooseModel(host, sessionId, { ...PRO, reasoningEffort: 'x' })).rejects.toMatchObject({
      code: 'effort-unsupported',
    });
  });

  it('does not restore a default over one that the user has chosen since', async () => {
    const ns = 'agent-default-model';
    const theirs = { ...PRO, reasoningEffort: 'low' };
    await web.rpc('settings.replace', { ns, section: theirs });
    onTestFinished(() => web.rpc('settings.replace', { ns, section: {} }));
    expect(await restoreDefaultModel(host, { section: {}, overwrittenBy: { ...PRO, reasoningEffort: 'max' } })).toBe(
      false,
    );
    expect((await host.settings(ns)).user).toEqual(theirs);
  });

  it('runs commands, and sets a permission only if DSH confirms it', async () => {
    const { sessionId } = await session();
    expect((await host.commands(sessionId)).map(({ name }) => name)).toContain('permission');
    expect(await host.runCommand(sessionId, '/nothing')).toBeUndefined();
    await setPermission(host, sessionId, 'read-only');
    await expect(setPermission(host, sessionId, 'typo')).rejects.toMatchObject({ code: 'permission-unconfirmed' });
    expect(permissionOf(await host.history(sessionId))).toBe('read-only');
  });

  it('puts a session in a workspace, and reports the change', async () => {
    const { all } = await watched({ workspaces: true });
    const { workspaceId } = await host.createWorkspace(scratchDir());
    const { sessionId } = await host.createSession({ workspaceId, agentPreset: 'minimal' });
    expect((await host.workspaces()).items).toContainEqual(
      expect.objectContaining({ workspaceId, sessionIds: [sessionId] }),
    );
    await expect.poll(() => all('workspaces-changed').length).toBeGreaterThan(0);
    expect((await host.presets()).find(({ isDefault }) => isDefault).id).toBe('standard');
  });

  it('spells a missing session alike, and a failed follow leaves the feed open', async () => {
    const { feed, say, ended } = await session();
    await expect(feed.follow('missing')).rejects.toMatchObject({ code: 'session-not-found' });
    await say('Hello');
    await ended();
  });
});

it.runIf(PROTOCOLS.includes('legacy'))('runs the example in the README', async () => {
  expect(await readmeExample('dsh-host', { ...scratchEnv(), DSH_HOST_URL: web.url })).toContain("kind: 'completed'");
});
