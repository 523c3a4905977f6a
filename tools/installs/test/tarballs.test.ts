import { packPackage } from '@dsh-gangway/test-kit';
import { describe, it } from 'vitest';
import { machineNode, npmInstall } from './outside.ts';
import { expectRunAndUndo, expectTaskOnAgy, expectTaskOnDsh } from './tasks.ts';

const installAlone = async (name) => npmInstall('--offline', '--engine-strict', await packPackage(name));

describe(`from its tarball alone, on the machine's Node ${machineNode}`, () => {
  it('the cli runs a task, undoes it, and serves both sets of tools', async () => {
    const gangway = (await installAlone('cli')).bin('gangway');
    await expectRunAndUndo(gangway);
    await expectTaskOnAgy(gangway, 'mcp', 'agy');
    await expectTaskOnDsh(gangway, 'mcp', 'dsh');
  });

  it('the agy server runs a task', async () => {
    await expectTaskOnAgy((await installAlone('mcp-server')).bin('gangway-agy-mcp'));
  });

  it('the orchestrator runs a task on DSH', async () => {
    await expectTaskOnDsh((await installAlone('orchestrator')).bin('gangway-dsh-mcp'));
  });
});
