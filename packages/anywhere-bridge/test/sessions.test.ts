/** Sessions from the phone, on the real DSH and on the simulation of later versions. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { claimDefaultModel } from '@dsh-gangway/dsh-host';
import { call, GENERATIONS, script } from '@dsh-gangway/dsh-testbed';
import { listClaims, readFeatureReports } from '@dsh-gangway/store';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { permissionSelectionId, sha256 } from '../src/wire/identity.ts';
import { asksColour, bridgeBed, MODELS, modelId, needsApproval, openPhone, PRO, stageImage } from './support/bed.ts';

describe.each(GENERATIONS)('on DSH %s', (generation) => {
  let bed, web, phone;
  beforeAll(async () => {
    bed = await bridgeBed({ generation });
    web = await bed.web();
    phone = await openPhone(bed);
  });
  afterEach(() => expect(phone.fault()).toBeUndefined());
  afterAll(() => Promise.all([bed?.close(), phone?.close()]));

  it('lets the phone dismiss a question, and expires an approval with its turn', async () => {
    const session = await phone.start(script(asksColour, needsApproval('true')));
    await session.respond(await session.notice('open'), 'cancel');
    await session.notice('cancelled');
    await session.notice('open');
    expect(await session.ask('interruptSession')).toMatchObject({ accepted: true });
    await session.notice('expired');
    await session.ended();
    expect(session.copy().outcomes).toEqual(['interrupted']);
  });

  it('ends a turn that is interrupted before the model has begun to reply', async () => {
    const asked = bed.model.turns().length;
    const session = await phone.start(script({ text: 'Too late', delayMs: 600_000 }));
    await expect.poll(() => bed.model.turns()).toHaveLength(asked + 1);
    await session.ask('interruptSession');
    await session.ended();
    expect(session.copy()).toMatchObject({ outcomes: ['interrupted'], state: { status: 'idle' } });
  });

  it("switches the model of the browser's session and leaves the user's default alone", async () => {
    const own = await web.createSession();
    await own.prompt('First');
    const defaults = async () =>
      (await web.rpc('settings.describe')).namespaces.find(({ ns }) => ns === 'agent-default-model').value;
    const before = await defaults();
    const session = phone.view(own);
    const { models } = await phone.call('listModels', { query: 'PRO', limit: 10_000 });
    expect(models.flatMap(({ reasoningItems }) => reasoningItems.map(({ selectionId }) => selectionId))).toContain(PRO);

    // It waits its turn behind an orchestrator, which has the default overwritten for a moment.
    const theirs = await claimDefaultModel(bed.env.GANGWAY_HOME, 'write');
    const switching = session.ask('updateSelections', { selections: { model: PRO, permission: null } });
    await expect.poll(() => listClaims(bed.env.GANGWAY_HOME, 'dsh-default-model')).toHaveLength(2);
    theirs.release();
    const switched = await switching;
    expect(switched).toMatchObject({ ok: true, result: { state: { selections: { model: PRO } } } });
    await phone.until(() => session.copy()?.state?.selections.model === PRO);
    await own.prompt('Second');
    expect(bed.model.turns(own.id).at(-1).body).toMatchObject({ model: 'deepseek-v4-pro', reasoning_effort: 'max' });
    expect(await defaults()).toEqual(before);

    for (const id of [modelId('no-such-model'), `${PRO}=`]) {
      const refused = await session.ask('updateSelections', { selections: { model: id } });
      expect(refused).toMatchObject({
        ok: false,
        code: 'INVALID_SELECTION',
        result: { state: { selections: { model: PRO } } },
      });
    }
  });

  it('starts a session under the chosen preset and permission', async () => {
    const { presets, configField } = await phone.call('listAgentPresets');
    expect([configField.default, presets.map(({ id }) => id)]).toEqual(['standard', expect.arrayContaining(['code'])]);
    const { permissions } = await phone.call('listPermissions', { query: 'read-only' });
    const permission = permissionSelectionId('read-only');
    expect(permissions).toMatchObject([{ selectionId: permission }]);

    const code = "await tools.write({ file_path: 'denied.txt', content: 'x' })";
    const prompt = script(call('run_code', { code, description: 'Write' }), 'Tried.');
    const session = await phone.start(prompt, { agentPreset: 'code', selections: { permission } });
    await session.ended();
    const [outer, inner] = session.items().filter(({ type }) => type === 'tool');
    expect(inner).toMatchObject({ status: 'failed', content: { toolName: 'write', parentItemId: outer.id } });
    expect(existsSync(join(bed.project, 'denied.txt'))).toBe(false);
    await phone.until(() => session.copy().state.selections.permission === permission);
  });

  it('refuses a bad first message without leaving a session or a directory behind', async () => {
    const count = async () => (await web.rpc('session.list')).items.length;
    const before = await count();
    const missing = join(bed.project, 'missing');
    const mistakes = [{ cwd: missing }, { cwd: 'project' }, { agentPreset: 'none' }, { content: ' ' }];
    for (const mistake of [...mistakes, { selections: { permission: permissionSelectionId('custom') } }]) {
      const result = await phone.call('createAndStartSession', phone.firstMessage('Hello', mistake));
      expect(result).toMatchObject({ ok: false, code: expect.stringMatching(/^INVALID_/) });
    }
    const planned = phone.call('createAndStartSession', phone.firstMessage('Hello', { planningIntent: true }));
    await expect(planned).rejects.toMatchObject({ code: 'INVALID_PARAMS' });
    expect([await count(), existsSync(missing)]).toEqual([before, false]);
  });

  it('delivers overlapping messages in order', async () => {
    const session = await phone.start(script({ text: 'Working', hold: 'busy' }));
    await session.shows('Working');
    await Promise.all([
      session.send('one', { selections: { model: PRO } }),
      session.send('two'),
      session.send('three'),
    ]);
    bed.model.release('busy');
    await session.ended(4);
    expect(session.texts('user').slice(1)).toEqual(['one', 'two', 'three']);
  });

  it('lists and runs slash commands', async () => {
    const session = await phone.start('Hello');
    await session.ended();
    const { commands } = await session.ask('listCommands', { query: 'permission' });
    expect(commands).toMatchObject([{ id: 'permission', acceptsArgs: true }]);
    const run = (command, more) => session.ask('executeCommand', { command, args: [], raw: null, ...more });
    expect(await run('permission', { args: ['read-only'] })).toMatchObject({ ok: true, result: { kind: 'success' } });
    await phone.until(() => session.copy().state.selections.permission === permissionSelectionId('read-only'));
    expect(await run('permission', { raw: '/permission nonsense' })).toMatchObject({
      ok: false,
      code: 'command_error',
    });
    expect(await run('nonsense')).toMatchObject({ ok: false, code: 'unknown_command' });
    expect(await run('compact', { raw: '/permission danger-full-access' })).toMatchObject({ code: 'invalid_command' });
  });

  it('passes an image to a model that reads them, and refuses a damaged one', async () => {
    const image = stageImage(phone);
    const session = await phone.start('Hello');
    const send = (attachment, selections) => session.send('Look', { attachments: [attachment], selections });

    expect(await send(image)).toMatchObject({ ok: false, message: expect.stringContaining('reads images') });
    expect(await send({ ...image, sha256: sha256('x') }, { model: PRO })).toMatchObject({
      ok: false,
      code: 'INVALID_PARAMS',
    });
    await expect(send({ ...image, uploadId: '../../connector.json' })).rejects.toMatchObject({
      code: 'INVALID_PARAMS',
    });
    expect(await send(image, { model: PRO })).toMatchObject({ accepted: true });
    await session.ended(2);
    expect(session.texts('user')).toEqual(['Hello', 'Look', '[Image: dot.png]']);
    expect(JSON.stringify(bed.model.turns(session.externalSessionId).at(-1).body)).toContain('data:image/png;base64,');
  });

  it('syncs neither blank sessions nor subagents, and follows titles and the archive', async () => {
    const blank = await web.createSession();
    const own = await web.createSession();
    const known = new Set(phone.server.sessions.keys());
    await own.prompt(
      script(call('subagent', { description: 'Help', prompt: 'Help me', run_in_background: false }), 'Helped.'),
    );
    const session = phone.view(own);
    await web.rpc('session.rename', { sessionId: own.id, title: 'Renamed' });
    await phone.until(() => session.copy()?.meta.title === 'Renamed');
    expect([...phone.server.sessions.keys()].filter((id) => !known.has(id))).toEqual([session.sessionId]);
    expect(session.items()[1]).toMatchObject({ status: 'done', content: { kind: 'agent_call' } });

    await web.rpc('workspace.archiveSession', { sessionId: own.id });
    await phone.until(() => session.copy().source.availability === 'archived');
    expect(await session.send('Still there?')).toMatchObject({ ok: false, code: 'session_archived' });
    const listed = [];
    for (let cursor; cursor !== null; ) {
      const page = await phone.call('listSessions', { limit: 3, cursor });
      listed.push(...page.sessions.map(({ sessionId }) => sessionId));
      cursor = page.nextCursor;
    }
    expect([new Set(listed), listed.length]).toEqual([known, known.size]);
    expect(listed).not.toContain(phone.view(blank).sessionId);
  });

  it('shows a session that the browser forked before anything happens in it', async () => {
    const own = await web.createSession();
    await own.prompt('Before the fork');
    const { sessionId } = await web.rpc('session.fork', { sessionId: own.id });
    expect(await phone.view({ id: sessionId }).shows('Heard: Before the fork')).toMatchObject({ status: 'done' });
  });

  it('gives the same items live, in a snapshot, and from the log after a restart', async () => {
    const session = await phone.start(
      script(
        {
          reasoning: 'Plan',
          text: ['Writing', ' it'],
          paceMs: 40,
          ...call('write', { file_path: 'a.txt', content: 'old\n' }),
        },
        call('edit', { file_path: 'a.txt', old_string: 'old', new_string: 'new' }),
        call('bash', { command: 'cat a.txt', description: 'Show' }),
        'Done.',
      ),
    );
    await session.send(script({ error: { status: 402, message: 'Insufficient Balance for sk-0123456789' } }));
    await session.ended(2);
    await session.send(script({ text: ['Half', ' way'], hold: 'never' }));
    await phone.until(() => session.texts('assistant').includes('Half way'));
    await session.ask('interruptSession');
    await session.ended(3);
    await session.ask('executeCommand', { command: 'compact' });
    await phone.until(() => session.items().at(-1).content.title === 'Compaction ended');

    expect(session.copy().outcomes).toEqual(['completed', 'failed', 'interrupted']);
    expect(
      session
        .items()
        .filter(({ type }) => type === 'tool')
        .map(({ content }) => content),
    ).toMatchObject([
      { kind: 'file_change', changes: [{ path: 'a.txt', kind: 'add', diff: '+old' }] },
      { kind: 'file_change', changes: [{ kind: 'update', diff: '-old\n+new' }] },
      { kind: 'command', command: 'cat a.txt', output: expect.stringContaining('new') },
    ]);
    expect(await session.shows('The turn failed')).toMatchObject({
      content: { kind: 'error', text: 'The turn failed (QUOTA): Insufficient Balance for [removed]' },
    });
    expect(await phone.snapshot(session.sessionId)).toEqual(session.items());

    await phone.close();
    web = await web.restart({ port: 0 });
    const live = phone.server;
    phone = await openPhone(bed);
    expect(phone.server.sessions.size).toBeGreaterThan(0);
    for (const id of phone.server.sessions.keys()) expect(phone.server.items(id)).toEqual(live.items(id));
  });

  it('runs a retried message once: at once, after a reconnect and after a crash of DSH', async () => {
    const first = phone.firstMessage('Begin');
    const second = { sessionId: first.sessionId, content: 'Go on', clientMessageId: '消息-2' };
    const retry = () => Promise.all([phone.call('createAndStartSession', first), phone.call('startTurn', second)]);
    const results = (await Promise.all([retry(), retry()])).flat();
    const { externalSessionId } = results[0];
    const session = () => phone.session(first.sessionId, externalSessionId);
    await session().ended(2);

    await phone.close();
    phone = await openPhone(bed, { server: phone.server });
    results.push(...(await retry()));
    await web.kill();
    web = await web.restart({ port: 0 });
    await phone.synced();
    results.push(...(await retry()));

    expect(results).toEqual(Array(8).fill({ accepted: true, sessionId: first.sessionId, externalSessionId }));
    expect(await phone.call('createAndStartSession', { ...first, content: 'Other' })).toMatchObject({
      code: 'IDEMPOTENCY_CONFLICT',
    });
    await session().send('Last');
    await session().ended(3);
    expect(bed.model.turns(externalSessionId).map(({ prompt }) => prompt)).toEqual(['Begin', 'Go on', 'Last']);
    const sent = session()
      .items()
      .filter(({ role }) => role === 'user');
    expect(sent.map(({ source }) => source.clientMessageId)).toEqual([
      first.clientMessageId,
      '消息-2',
      expect.any(String),
    ]);
  });

  it('pushes the list of models when the user edits it', async () => {
    await web.rpc('settings.replace', { ns: 'llm-deepseek', section: { models: [...MODELS, { id: 'added' }] } });
    const isUpdate = ({ method, params }) => method === 'catalog.model.update' && params.models.length === 3;
    const { params } = await phone.until(() => phone.feed().notifications.find(isUpdate));
    expect(params.models.at(-1).selectionId).toBe(modelId('added'));
  });

  it('tells the doctor which dialect it found', () => {
    const [report] = readFeatureReports(bed.env.GANGWAY_HOME);
    expect(report).toMatchObject({ found: { sessions: generation === 'later' ? 'gateway' : 'legacy' } });
    expect(report.found.Connector).toBe('attached');
    expect(report.missing).toEqual({});
  });
});
