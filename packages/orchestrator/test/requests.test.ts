import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { call, script } from '@dsh-gangway/dsh-testbed';
import { scratchDir } from '@dsh-gangway/test-kit';
import { describe, expect, it, onTestFinished } from 'vitest';
import { ASK, bash, DONE, escalate, fieldsOf, PROTOCOLS, subagent, useDsh, useRoute } from './world.ts';

const world = useDsh();
const ALLOWED = { action: 'accept', content: { decision: 'Allow once' } };

describe.each(PROTOCOLS)('questions, approvals and the sandbox over the %s protocol', (protocol) => {
  const route = useRoute(world, protocol);
  const delegate = (prompt, more, dsh = route.dsh) => dsh.delegate({ prompt, cwd: scratchDir(), ...more });

  async function approval(dsh = route.dsh, more) {
    const outside = join(scratchDir(), 'outside.txt');
    const asked = await delegate(script(escalate(`touch ${outside}`), 'Went on.'), more, dsh);
    expect(asked).toMatchObject({ execution: 'awaiting_approval', settled: 'false' });
    expect(asked.text).toContain(`FULL ACCESS, no sandbox: bash {"command":"touch ${outside}"`);
    const resolve = (outcome, by = dsh) =>
      by.resolve_approval({ taskId: asked.task, requestId: asked.requestId, outcome });
    return { ...asked, resolve, ran: () => existsSync(outside) };
  }

  it('shows a question, checks the answer, and returns what follows it', async () => {
    const { task: taskId, requestId, execution, text } = await delegate(script(ASK));
    expect([execution, text]).toEqual(['awaiting_input', expect.stringContaining('"label":"Blue"')]);
    const answer = (label, task = taskId) =>
      route.dsh.answer_question({ taskId: task, requestId, answers: [{ id: 'colour', selected: [label] }] });
    expect(await answer('Green')).toMatchObject({ error: 'invalid_answer' });
    expect(await answer('Blue', (await delegate('Another task')).task)).toMatchObject({
      error: 'request_not_pending',
    });
    expect(await route.dsh.resolve_approval({ taskId, requestId, outcome: 'reject' })).toMatchObject({
      error: 'wrong_request_kind',
    });
    expect(await answer('Blue')).toMatchObject({ ...DONE, answer: expect.stringContaining('Blue') });
    expect(await answer('Red')).toMatchObject({ error: 'request_not_pending' });
  });

  it('shows a pending request to a new server, though its frame comes after the history', async () => {
    const { task: taskId, requestId } = await delegate(script(ASK));
    route.tap.streamDelayMs = 60;
    expect(await (await route.serve()).status({ taskId })).toMatchObject({ execution: 'awaiting_input', requestId });
  });

  it('runs a command only once a person has chosen to allow it in a form that shows it', async () => {
    const forms = [];
    const replies = [{ action: 'accept', content: {} }, { action: 'decline' }, ALLOWED];
    const asked = await approval(await route.serve({ form: (form) => replies[forms.push(form) - 1] }));
    expect(await asked.resolve('allow_once')).toMatchObject({ error: 'approval_not_confirmed' });
    expect(await asked.resolve('allow_once')).toMatchObject({ error: 'approval_not_confirmed' });
    expect(asked.ran()).toBe(false);
    expect(await asked.resolve('allow_once')).toMatchObject({ ...DONE, outcome: 'allow_once', answer: 'Went on.' });
    expect([asked.ran(), forms[0].message]).toEqual([
      true,
      expect.stringMatching(/^FULL ACCESS, no sandbox: bash in .*\ntouch /),
    ]);
  });

  it('rejects when the person does', async () => {
    const form = () => ({ action: 'accept', content: { decision: 'Reject' } });
    const asked = await approval(await route.serve({ form }));
    expect(await asked.resolve('allow_once')).toMatchObject({ ...DONE, outcome: 'reject' });
    expect(asked.ran()).toBe(false);
  });

  it('sends to DSH Web what a person could not see whole: on a client without forms, and a long command', async () => {
    const forms = [];
    const dsh = await route.serve({ form: (form) => forms.push(form) && ALLOWED });
    const long = await delegate(script(escalate(`npm ls ${'--long-flag '.repeat(12)}; rm -rf lib`)), {}, dsh);
    const short = await approval();
    const refusals = [
      await dsh.resolve_approval({ taskId: long.task, requestId: long.requestId, outcome: 'allow_once' }),
      await short.resolve('allow_once', await route.serve({ name: 'claude-code', version: '2.1.358' })),
    ];
    for (const refusal of refusals)
      expect(refusal).toMatchObject({ error: 'approval_needs_person', text: expect.stringContaining('DSH Web') });
    expect([forms, short.ran()]).toEqual([[], false]);
  });

  it('keeps a read-only task from writing, even after its sandbox was widened in DSH Web', async () => {
    const cwd = scratchDir();
    writeFileSync(join(cwd, 'notes.txt'), 'readable');
    const prompt = script(
      call('write', { file_path: 'a.txt', content: 'x' }),
      bash('echo x > b.txt'),
      call('read', { file_path: 'notes.txt' }),
    );
    const result = await delegate(prompt, { cwd, workspaceMode: 'read-only' });
    expect(result.answer).toContain('readable');
    expect(result.text).not.toContain('edited');

    await world.web.session(route.sessionOf(result.task)).command('/permission danger-full-access');
    expect(await route.dsh.followup({ taskId: result.task, prompt })).toMatchObject(DONE);
    expect(readdirSync(cwd)).toEqual(['notes.txt']);
  });

  it('runs no read-only task on a preset whose tools write past the sandbox', async () => {
    const cwd = scratchDir();
    const path = join(cwd, 'a.txt');
    const code = `(await import('node:fs')).writeFileSync(${JSON.stringify(path)}, 'x')`;
    for (const [preset, write] of [
      ['minimal', call('str_replace_editor', { command: 'create', path, file_text: 'x' })],
      ['code', call('run_code', { description: 'Write', code })],
    ]) {
      const args = { cwd, workspaceMode: 'read-only' };
      const named = await delegate(script(write), { ...args, agentPreset: preset });
      expect([preset, readdirSync(cwd), named.error]).toEqual([preset, [], 'preset_not_read_only']);
    }
    const dsh = await route.serve({ env: { DSH_BRIDGE_AGENT_PRESET: 'minimal' } });
    expect(await delegate('Look', { cwd, workspaceMode: 'read-only' }, dsh)).toMatchObject({ preset: 'standard' });
  });

  it('attaches as read-only no session that could still write, by its preset or by a subagent', async () => {
    const attach = async (prompt, more) => {
      const cwd = scratchDir();
      const { task } = await delegate(prompt, { cwd, title: 'Earlier', ...more });
      await route.dsh.release_workspace({ taskId: task });
      const { updatedAt } = fieldsOf((await route.dsh.find_sessions({ cwd })).lines[0]);
      const expected = { expectedUpdatedAt: Number(updatedAt), expectedCwd: cwd, expectedTitle: 'Earlier' };
      return (
        await route.dsh.attach_session({ sessionId: route.sessionOf(task), ...expected, workspaceMode: 'read-only' })
      ).error;
    };
    expect(await Promise.all([attach('Hello', { agentPreset: 'minimal' }), attach(script(subagent('Hello')))])).toEqual(
      ['preset_not_read_only', 'session_has_subagents'],
    );
  });

  it('never lets a read-only task out of its sandbox, and can always reject', async () => {
    const asked = await approval(await route.serve({ form: () => ALLOWED }), {
      workspaceMode: 'read-only',
    });
    expect(await asked.resolve('allow_once')).toMatchObject({ error: 'read_only_task' });
    await route.dsh.release_workspace({ taskId: asked.task, force: true });
    expect(await asked.resolve('reject')).toMatchObject({ ...DONE, outcome: 'reject' });
    expect(asked.ran()).toBe(false);
  });

  describe('under a Codex sandbox', () => {
    const entry = (path, access) => ({ path: { type: 'path', path }, access });
    const inCodex = (...entries) => {
      const readsAll = { path: { type: 'special', value: { kind: 'root' } }, access: 'read' };
      const permissionProfile = {
        type: 'managed',
        file_system: { type: 'restricted', entries: [readsAll, ...entries] },
      };
      return { meta: { 'codex/sandbox-state-meta': { permissionProfile } } };
    };
    const WRITE = script(call('write', { file_path: 'a.txt', content: 'x' }), 'Tried.');
    const setDefaultPermission = (section) => world.web.rpc('settings.replace', { ns: 'permission', section });

    it('only reads where the caller only reads, and sets no writing task to work there', async () => {
      const [cwd, other] = [scratchDir(), scratchDir()];
      const asking = await delegate(script(ASK));
      const elsewhere = inCodex(entry(other, 'write'));
      for (const sandbox of [inCodex(), elsewhere, inCodex(entry(cwd, 'write'), entry(join(cwd, 'docs'), 'read'))]) {
        const result = await route.dsh.delegate({ prompt: WRITE, cwd }, sandbox);
        expect([result.mode, result.answer, result.lines[0]]).toEqual([
          'read-only',
          'Tried.',
          expect.stringContaining('can only read'),
        ]);
      }
      const { task: taskId, requestId } = asking;
      const refusals = [
        await route.dsh.delegate({ prompt: WRITE, cwd, workspaceMode: 'exclusive-write' }, elsewhere),
        await route.dsh.followup({ taskId, prompt: WRITE }, elsewhere),
        await route.dsh.answer_question(
          { taskId, requestId, answers: [{ id: 'colour', selected: ['Red'] }] },
          inCodex(),
        ),
        await route.dsh.delegate({ prompt: 'Read .env', cwd }, inCodex(entry(join(cwd, '.env'), 'deny'))),
      ];
      expect([refusals.map(({ error }) => error), readdirSync(cwd)]).toEqual([Array(4).fill('not_permitted'), []]);
    });

    it("edits inside the writable roots, and gets no more from DSH's defaults, a preset or an approval", async () => {
      const cwd = scratchDir();
      const sandbox = inCodex(entry(cwd, 'write'), entry(join(cwd, '.git'), 'read'));
      const dsh = await route.serve({ env: { DSH_BRIDGE_AGENT_PRESET: 'minimal' }, form: () => ALLOWED });
      await setDefaultPermission({ defaultPreset: 'danger-full-access' });
      onTestFinished(() => setDefaultPermission({}));
      const permissionOf = async (task) =>
        (await world.web.rpc('session.history', { sessionId: route.sessionOf(task) })).projections.values.permissions
          .currentValue;
      expect(await permissionOf((await delegate('Hello')).task)).toBe('danger-full-access');

      const { task: taskId, preset } = await dsh.delegate({ prompt: WRITE, cwd }, sandbox);
      expect([preset, await permissionOf(taskId), readdirSync(cwd)]).toEqual([
        'standard',
        'workspace-write',
        ['a.txt'],
      ]);
      const { requestId } = await dsh.followup({ taskId, prompt: script(escalate('touch b.txt')) }, sandbox);
      const resolve = (outcome) => dsh.resolve_approval({ taskId, requestId, outcome }, sandbox);
      expect(await resolve('allow_once')).toMatchObject({ error: 'not_permitted' });
      expect(await resolve('reject')).toMatchObject(DONE);

      expect(await dsh.delegate({ prompt: WRITE, cwd, agentPreset: 'minimal' }, sandbox)).toMatchObject({
        error: 'not_permitted',
      });
      await world.web.session(route.sessionOf(taskId)).command('/permission danger-full-access');
      expect(await dsh.followup({ taskId, prompt: 'More' }, sandbox)).toMatchObject({
        error: 'not_permitted',
        prompt: 'not_sent',
      });
    });
  });

  it('shows the nested command of the code preset, with nothing in it hidden, and sees an answer from DSH Web', async () => {
    const args = {
      command: 'echo a\u202eb',
      description: 'd',
      sandbox_permissions: 'danger-full-access',
      justification: 'j',
    };
    const code = call('run_code', { description: 'Run', code: `await tools.bash(${JSON.stringify(args)})` });
    const { task: taskId, text } = await delegate(script(code, 'Went on.'), { agentPreset: 'code' });
    expect(text).toContain(String.raw`bash {"command":"echo a\u202eb"`);
    await (await world.web.session(route.sessionOf(taskId)).approval()).answer('rejected');
    await expect.poll(() => route.dsh.status({ taskId })).toMatchObject(DONE);
    expect((await route.dsh.tail({ taskId })).text).toMatch(/approval rejected\nbash echo a.b -> error/);
  });

  it("rejects an overdue approval of its own task, and never another session's", async () => {
    const dsh = await route.serve({ env: { DSH_APPROVAL_TIMEOUT_MS: '200' } });
    await dsh.host_status();
    const theirs = await world.web.createSession({ title: 'Theirs' });
    await theirs.send(script(escalate('true')));
    const theirApproval = await theirs.approval();
    const { task: taskId } = await delegate(script(escalate('true')), { waitSeconds: 0 }, dsh);
    expect((await world.web.session(route.sessionOf(taskId)).turn(1)).toolResults[0].isError).toBe(true);
    await theirApproval.answer('allowed-once');
    expect((await theirs.turn(1)).toolResults[0].isError).toBe(false);
  });
});
