/** What a user waits for beyond agy's own time, with an agy that is as slow as the real one. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { script } from '@dsh-gangway/agy-sim';
import { scratchDir } from '@dsh-gangway/test-kit';
import { addNodeModules, makeRepository, pick, prose } from '../support/inputs.ts';
import { added, expectText, medians, ratio, SUCCESS, type Suite, timed, wordOf } from '../support/measure.ts';
import { binOf, runNode, simulated, startBareAgy, startMcp } from '../support/peers.ts';

const STARTUP_MS = 4000;

export const turns: Suite = async function* () {
  yield* edits();
  yield* detaching();
  yield* steering();
};

async function* edits() {
  const place = simulated({ startupMs: STARTUP_MS, turnMs: 2000 });
  addNodeModules(place, 50_000);
  const paths = makeRepository(place, 2000);
  const edit = () => script({ write: pick(paths), content: prose(50) });
  const bareAgy = startBareAgy(place.sim.path, place);
  const cold = await timed(() => bareAgy.turn(edit()));
  const server = await startMcp([binOf('mcp-server')], place);
  const call = (tool: string, more = {}) =>
    timed(async () => expectText(await server.call(tool, { prompt: edit(), ...more }), SUCCESS));
  yield ratio('The first edit in a project', await call('agy_run'), ['start-up and turn', cold]);

  const { bare, followUp, newTask } = await medians(5, {
    bare: () => timed(() => bareAgy.turn(edit())),
    followUp: () => call('agy_continue', { latest: true }),
    newTask: () => sleep(STARTUP_MS + 1000).then(() => call('agy_run')),
  });
  yield ratio('A follow-up edit', followUp, ['the turn alone', bare], 1.1);
  yield ratio('A new task, 5 s after the last', newTask, ['the turn alone', bare], 1.1);
  await Promise.all([bareAgy.close(), server.close()]);
}

async function* detaching() {
  const place = simulated({ startupMs: 1000, turnMs: 500 }, { GANGWAY_PREWARM: 'off' });
  const paths = makeRepository(place, 200);
  const server = await startMcp([binOf('mcp-server')], place);
  const run = (detach: boolean) => () =>
    timed(async () => {
      const text = await server.call('agy_run', { prompt: script({ write: pick(paths), content: prose(50) }), detach });
      const isOver = SUCCESS.test(text);
      expectText(isOver ? text : await server.call('agy_wait', { runId: wordOf('run', text) }), SUCCESS);
    });
  const { detached, attached } = await medians(9, { detached: run(true), attached: run(false) });
  yield added('A detached run, to its result', detached, ['not detached', attached], 150);
  await server.close();
}

/** From typing `gangway steer` until the agy of another program's run has the words. */
async function* steering() {
  const place = simulated({ startupMs: STARTUP_MS });
  makeRepository(place, 200);
  const server = await startMcp([binOf('mcp-server')], place);
  async function steer(): Promise<number> {
    const working = join(scratchDir(), 'working');
    const result = server.call('agy_run', { prompt: script({ touch: working }, { hang: true }) });
    while (!existsSync(working)) await sleep(20);
    const begun = Date.now();
    await runNode([binOf('cli'), 'steer', script({ say: 'Corrected.' })], place);
    expectText(await result, /^status=SUCCESS[^]*Corrected/);
    return (place.sim.log().messages.at(-1)?.at ?? Number.NaN) - begun;
  }
  const { steered } = await medians(3, { steered: steer });
  yield added('`gangway steer`, until agy reads it', steered, ["agy's start-up", STARTUP_MS], 1000);
  await server.close();
}
