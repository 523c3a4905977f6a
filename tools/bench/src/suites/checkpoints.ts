import { execFile } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { script } from '@dsh-gangway/agy-sim';
import { takeCheckpoint } from '@dsh-gangway/checkpoint';
import { scratchDir, writeFiles } from '@dsh-gangway/test-kit';
import { makeRepository, pick, prose } from '../support/inputs.ts';
import { expectText, medians, ratio, type Suite, timed } from '../support/measure.ts';
import { binOf, simulated, startMcp } from '../support/peers.ts';

export const checkpoints: Suite = async function* () {
  for (const files of [2000, 20_000]) {
    const place = simulated({}, { GANGWAY_PREWARM: 'off' });
    const paths = makeRepository(place, files);
    const gitStatus = () => promisify(execFile)('git', ['status'], place);
    // Git rereads files that are as new as its index, which would flatter us.
    await sleep(3000);
    await gitStatus();
    const tree = { root: place.cwd, storeDir: scratchDir() };
    const first = await timed(() => takeCheckpoint(tree));
    const server = await startMcp([binOf('mcp-server')], place);
    await server.call('agy_run', { prompt: 'Begin.' });
    const call = (tool: string, args: object, status: RegExp) =>
      timed(async () => expectText(await server.call(tool, args), status));
    const edit = () =>
      call('agy_continue', { latest: true, prompt: script({ write: pick(paths), content: prose(50) }) }, /modified/);

    const { git, both, run, diff, undo } = await medians(7, {
      git: () => timed(gitStatus),
      both: () =>
        timed(async () => {
          const since = await takeCheckpoint(tree);
          writeFiles(place.cwd, { [pick(paths)]: prose(50) });
          await takeCheckpoint(tree, { since });
        }),
      run: edit,
      diff: () => edit().then(() => call('agy_changes', { runId: 'latest' }, /@@/)),
      undo: () => edit().then(() => call('agy_undo', { runId: 'latest' }, /UNDONE/)),
    });
    const baseline: [string, number] = ['`git status`', git];
    yield ratio(`First checkpoint, ${files} files`, first, baseline);
    yield ratio(`Both checkpoints of a repeat run, ${files} files`, both, baseline, files === 20_000 ? 5 : undefined);
    yield ratio(`A whole repeat edit over MCP, ${files} files`, run, baseline);
    yield ratio(`\`agy_changes\`, ${files} files`, diff, baseline);
    yield ratio(`\`agy_undo\`, ${files} files`, undo, baseline);
    await server.close();
  }
};
