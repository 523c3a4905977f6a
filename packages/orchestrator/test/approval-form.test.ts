import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { approvalMessage, visible } from '../src/task/approval-form.ts';

const FULL = { sandbox_permissions: 'danger-full-access', justification: 'Safe', description: 'Lists packages' };
const messageFor = (args, cwd = '/project', name = 'bash') =>
  approvalMessage({ name, args: JSON.stringify(args) }, cwd);

it("puts the escalation first, and leaves out the model's own words about the call", () => {
  expect(messageFor({ command: 'npm ls; rm -rf lib', ...FULL })).toBe(
    'FULL ACCESS, no sandbox: bash in /project\nnpm ls; rm -rf lib',
  );
});

it('shows every argument that changes what the call does', () => {
  expect(messageFor({ command: 'rm -rf lib', workdir: '/', ...FULL })).toContain(
    '\n{"command":"rm -rf lib","workdir":"/"}',
  );
  expect(messageFor({ file_path: '/etc/x', content: 'x'.repeat(200), ...FULL }, '/project', 'write')).toBeUndefined();
});

it('shows any command whole in three short lines, or not at all', async () => {
  const piece = fc.constantFrom('rm -rf lib', ' ', '    ', ';', '\n', '配额', '🙂', '\u202e', '--flag=value');
  const text = fc.array(piece, { minLength: 1, maxLength: 30, size: 'max' }).map((pieces) => pieces.join(''));
  const fitted = new Set();
  for (const [command, directory] of await fc.sample(fc.tuple(text, text), { seed: 17, numRuns: 500 })) {
    const lines = messageFor({ command, ...FULL }, `/${directory}`)?.split('\n') ?? [];
    fitted.add(lines.length);
    if (lines.length === 0) continue;
    expect(lines[0]).toMatch(/^FULL ACCESS/);
    expect(lines.slice(1).join('\n').replace('\\\n', '')).toBe(visible(command));
    for (const line of lines) expect(line.replace(/[配额🙂]/gu, '..').length).toBeLessThanOrEqual(70);
  }
  expect(fitted).toEqual(new Set([0, 2, 3]));
});
