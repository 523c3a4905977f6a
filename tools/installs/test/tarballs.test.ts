import { join } from 'node:path';
import { packPackage, scratchDir, writeFiles } from '@dsh-gangway/test-kit';
import { describe, it } from 'vitest';
import { installerEnv, machineNode, run } from './outside.ts';
import { expectRunAndUndo, expectTaskOnAgy, expectTaskOnDsh } from './tasks.ts';

/** Installs one tarball in a new project, and gives the path of its command. */
async function install(name, bin) {
  const cwd = writeFiles(scratchDir('installed'), { 'package.json': '{ "private": true }' });
  await run('npm', ['install', '--offline', '--engine-strict', await packPackage(name)], { cwd, env: installerEnv() });
  return join(cwd, 'node_modules/.bin', bin);
}

describe(`from its tarball alone, on the machine's Node ${machineNode}`, () => {
  it('the cli is set up, runs a task, undoes it, and serves both sets of tools', async () => {
    const gangway = await install('cli', 'gangway');
    await expectRunAndUndo(gangway);
    await expectTaskOnAgy(gangway, 'mcp', 'agy');
    await expectTaskOnDsh(gangway, 'mcp', 'dsh');
  });

  it('the agy server runs a task', async () => {
    await expectTaskOnAgy(await install('mcp-server', 'gangway-agy-mcp'));
  });

  it('the orchestrator runs a task on DSH', async () => {
    await expectTaskOnDsh(await install('orchestrator', 'gangway-dsh-mcp'));
  });
});
