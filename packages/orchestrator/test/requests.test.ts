import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { call, script } from '@dsh-gangway/dsh-testbed';
import { scratchDir } from '@dsh-gangway/test-kit';
import { describe, expect, it } from 'vitest';
import { ASK, DONE, escalate, PROTOCOLS, useDsh, useRoute } from './world.ts';

const world = useDsh();

describe.each(PROTOCOLS)('questions and approvals over the %s protocol', (protocol) => {
  const route = useRoute(world, protocol);
  const delegate = (prompt, more, dsh = route.dsh) => dsh.delegate({ prompt, cwd: scratchDir(), ...more });

  async function approval(dsh = route.dsh, more) {
    const outside = join(scratchDir(), 'outside.txt');
    const asked = await delegate(script(escalate(`touch ${outside}`), 'Went on.'), more, dsh);
    expect(asked).toMatchObject({ execution: 'awaiting_approval', settled: 'false' });
    expect(asked.text).toContain(`bash {"command":"touch ${outside}"`);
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
    const replies = [
      { action: 'accept', content: {} },
      { action: 'decline' },
      { action: 'accept', content: { decision: 'Allow once' } },
    ];
    const asked = await approval(await route.serve({ form: (form) => replies[forms.push(form) - 1] }));
    expect(await asked.resolve('allow_once')).toMatchObject({ error: 'approval_not_confirmed' });
    expect(await asked.resolve('allow_once')).toMatchObject({ error: 'approval_not_confirmed' });
    expect(asked.ran()).toBe(false);
    expect(await asked.resolve('allow_once')).toMatchObject({ ...DONE, outcome: 'allow_once', answer: 'Went on.' });
    expect([asked.ran(), forms[0].message]).toEqual([true, expect.stringContaining('touch ')]);
  });

  it('rejects when the person does, even on a client that always asks', async () => {
    const form = () => ({ action: 'accept', content: { decision: 'Reject' } });
    const asked = await approval(await route.serve({ name: 'claude-code', version: '2.1.358', form }));
    expect(await asked.resolve('allow_once')).toMatchObject({ ...DONE, outcome: 'reject' });
    expect(asked.ran()).toBe(false);
  });

  it('without a form allows only on a Claude Code that always asks, and else points to DSH Web', async () => {
    const asked = await approval();
    for (const by of [route.dsh, await route.serve({ name: 'claude-code', version: '2.1.20' })]) {
      expect(await asked.resolve('allow_once', by)).toMatchObject({
        error: 'approval_needs_person',
        text: expect.stringContaining('DSH Web'),
      });
    }
    expect(asked.ran()).toBe(false);
    await asked.resolve('allow_once', await route.serve({ name: 'claude-code', version: '2.1.199' }));
    expect(asked.ran()).toBe(true);
  });

  it('never lets a read-only task out of its sandbox, and can always reject', async () => {
    const asked = await approval(await route.serve({ name: 'claude-code', version: '2.2.0' }), {
      workspaceMode: 'read-only',
    });
    expect(await asked.resolve('allow_once')).toMatchObject({ error: 'read_only_task' });
    await route.dsh.release_workspace({ taskId: asked.task, force: true });
    expect(await asked.resolve('reject')).toMatchObject({ ...DONE, outcome: 'reject' });
    expect(asked.ran()).toBe(false);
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
    await (await world.web.session(taskId).approval()).answer('rejected');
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
    expect((await world.web.session(taskId).turn(1)).toolResults[0].isError).toBe(true);
    await theirApproval.answer('allowed-once');
    expect((await theirs.turn(1)).toolResults[0].isError).toBe(false);
  });
});
