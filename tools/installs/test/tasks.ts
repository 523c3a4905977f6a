/** One task for each of the three programs, however it was installed. */
import { call, createTestbed, script } from '@dsh-gangway/dsh-testbed';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { expect, onTestFinished } from 'vitest';
import { createUser, EDIT_TASK, run } from './outside.ts';

async function callTool([command, ...args], { cwd, env }, name, input) {
  const client = new Client({ name: 'installs', version: '1' });
  onTestFinished(() => client.close());
  await client.connect(new StdioClientTransport({ command, args, cwd, env }));
  const { content } = await client.callTool({ name, arguments: input }, undefined, { timeout: 110_000 });
  return content[0].text;
}

export async function expectRunAndUndo(gangway) {
  const user = createUser();
  delete user.env.GANGWAY_SIGN_IN;
  const choices = ['--sign-in', 'enterprise', '--callers', 'none', '--plugins', 'none'];
  await run(gangway, ['setup', '--yes', '--skip-doctor', ...choices], user);
  for (const flags of [[], ['--isolate', '--detach']]) {
    await run(gangway, ['run', EDIT_TASK, ...flags], user);
    expect([await run(gangway, ['wait'], user), user.file()]).toEqual([expect.stringContaining('Edited.'), 'after\n']);
    await run(gangway, ['undo'], user);
    expect(user.file()).toBe('before\n');
  }
}

export async function expectTaskOnAgy(...server) {
  const user = createUser();
  expect(await callTool(server, user, 'agy_run', { prompt: EDIT_TASK })).toContain('Edited.');
  expect(user.file()).toBe('after\n');
}

export async function expectTaskOnDsh(...server) {
  const bed = await createTestbed();
  onTestFinished(() => bed.close());
  const user = createUser();
  const env = { ...user.env, DSH_HOST_URL: (await bed.web()).url };
  const edit = call('bash', { command: 'echo after > a.txt', description: 'Edit' });

  const input = { prompt: script(edit, 'Finished.'), cwd: user.cwd };
  expect(await callTool(server, { ...user, env }, 'dsh_delegate', input)).toMatch(/turn_completed.*Finished\./s);
  expect(user.file()).toBe('after\n');
}
