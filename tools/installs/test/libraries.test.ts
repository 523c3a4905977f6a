import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packPackage, scratchDir, workspaceRoot, writeFiles } from '@dsh-gangway/test-kit';
import { expect, it } from 'vitest';
import { createUser, EDIT_TASK, installerEnv, machineNode, run } from './outside.ts';

const CORE = ['stream-json', 'failure-classifier', 'agy-runner', 'quota-client'];

const compilerOptions = {
  module: 'nodenext',
  target: 'es2022',
  types: ['node'],
  strict: true,
  exactOptionalPropertyTypes: true,
  noUncheckedIndexedAccess: true,
  skipLibCheck: false,
};

it('a strict TypeScript project adds the four core libraries, compiles, and runs a task', async () => {
  const tarballs = await Promise.all(CORE.map(packPackage));
  // Otherwise pnpm asks the registry for the libraries that these depend on.
  const overrides = Object.fromEntries(CORE.map((name, index) => [`@dsh-gangway/${name}`, `file:${tarballs[index]}`]));
  const cwd = writeFiles(scratchDir('consumer'), {
    'package.json': '{ "private": true, "type": "module" }',
    'pnpm-workspace.yaml': JSON.stringify({ overrides, hoist: false }),
    'tsconfig.json': JSON.stringify({ compilerOptions }),
    'main.ts': readFileSync(join(import.meta.dirname, 'fixtures/consumer.ts')),
  });
  const { version } = JSON.parse(readFileSync(join(workspaceRoot, 'node_modules/@types/node/package.json'), 'utf8'));
  const env = installerEnv(process.env.PATH);
  await run('pnpm', ['add', ...tarballs, `@types/node@${version}`], { cwd, env });
  await run(join(workspaceRoot, 'node_modules/.bin/tsc'), [], { cwd, env });

  const user = createUser();
  const printed = await run('node', [join(cwd, 'main.js'), EDIT_TASK], user);
  expect(JSON.parse(printed)).toEqual({ node: machineNode, isBlocked: false, response: 'Edited.', failure: 'quota' });
  expect(user.file()).toBe('after\n');
});
