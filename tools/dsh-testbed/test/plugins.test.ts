import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { scratchDir, writeFiles } from '@dsh-gangway/test-kit';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { createTestbed } from '../src/index.ts';

/** A plugin written for rc.8 alone, with the one fault that its environment names. */
const OLD_PLUGIN = `
  export const inject = ['systemPrompt', 'llm'];
  export function apply(ctx) {
    const faults = {
      cwd: () => ctx.systemPrompt.section({ name: 'old', order: 1, text: '{{cwd}}' }),
      route: () => ctx.on('agent/request', async (_, next) => ({ ...(await next()), model: 'deepseek-v4-pro' })),
      adapter() {
        ctx.llm.registerAdapter(['old'], {
          providerInfo: (id) => ({ id, name: id }),
          providerRetryPolicy() {},
          resolveModel: async (provider, id) => ({ provider, id, name: id }),
          async *stream() {},
        });
      },
    };
    faults[process.env.FAULT]();
  }`;

let bed;
beforeAll(async () => {
  const dir = writeFiles(scratchDir(), {
    'package/index.js': OLD_PLUGIN,
    'package/patch.yml': '- insert: [{ id: old, name: old }]',
    'package/package.json': JSON.stringify({
      name: 'old',
      version: '1.0.0',
      type: 'module',
      main: 'index.js',
      dsh: { bundle: { patch: './patch.yml' } },
    }),
  });
  execFileSync('tar', ['-czf', 'old.tgz', 'package'], { cwd: dir });
  bed = await createTestbed({ generation: 'later', plugins: [join(dir, 'old.tgz')], profiles: ['headless'] });
});
afterAll(() => bed.close());

it.each([
  ['cwd', 'unknown prompt variable', []],
  ['route', 'cannot change the model selection', []],
  ['adapter', 'is not a function', [{ id: 'agent-default-model', config: { provider: 'old', model: 'any' } }]],
])('the double fails a turn over an outdated use of %s', async (fault, message, patches) => {
  expect(await bed.headless('hello', { env: { FAULT: fault }, patches })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(message),
  });
});

it('runs without a plugin once it is removed', async () => {
  await bed.removePlugins('headless', 'old');
  expect(await bed.headless('hello', { env: { FAULT: 'cwd' } })).toMatchObject({ code: 0, stdout: 'Heard: hello\n' });
});
