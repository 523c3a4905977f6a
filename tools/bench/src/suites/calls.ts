import { setTimeout as sleep } from 'node:timers/promises';
import { agyEnvironment, createPool, findAgy } from '@dsh-gangway/agy-runner';
import { script } from '@dsh-gangway/agy-sim';
import { createDelegation } from '@dsh-gangway/delegation';
import { makeRepository, pick, prose } from '../support/inputs.ts';
import { added, expectText, medians, ratio, type Suite, timed } from '../support/measure.ts';
import { binOf, runNode, simulated, startBareAgy, startMcp } from '../support/peers.ts';

const SUCCESS = /^status=SUCCESS/;

/** What a warm call costs beyond agy's own work. */
export const calls: Suite = async function* () {
  for (const words of [100, 1000]) {
    const place = simulated({}, { GANGWAY_PREWARM: 'off' });
    const { cwd, env } = place;
    const bareAgy = startBareAgy(place.sim.path, place);
    const server = await startMcp([binOf('mcp-server')], place);
    const delegation = createDelegation({ env });
    const pool = createPool();
    const launch = {
      agy: await findAgy({ command: place.sim.path, env }),
      cwd,
      env: agyEnvironment(env),
      access: 'read-only',
    } as const;
    const opening = { prompt: 'Begin.', mode: 'plan' };
    const overMcp = /conversation=(\S+)/.exec(await server.call('agy_run', opening))?.[1];
    const inLibrary = (await delegation.start('agy_run', opening, { cwd }).finished).conversationId;
    const inRunner = (await pool.run(launch, 'Begin.')).conversationId;

    const call = (send: (prompt: string) => Promise<unknown>) => () => {
      const prompt = script({ say: prose(words) });
      return timed(() => send(prompt));
    };
    const { bare, ...ours } = await medians(101, {
      bare: call(bareAgy.turn),
      'the runner': call(async (prompt) =>
        expectText(`${(await pool.run(launch, prompt, { conversationId: inRunner })).ok}`, /true/),
      ),
      delegation: call(async (prompt) =>
        expectText(
          (await delegation.start('agy_continue', { prompt, conversationId: inLibrary }, { cwd }).finished).status,
          /SUCCESS/,
        ),
      ),
      MCP: call(async (prompt) =>
        expectText(await server.call('agy_continue', { prompt, conversationId: overMcp }), SUCCESS),
      ),
    });
    for (const [name, value] of Object.entries(ours)) {
      yield added(`Warm \`plan\` call of ${words} words, through ${name}`, value, ['a bare write and read', bare], 5);
    }
    await Promise.all([bareAgy.close(), server.close(), delegation.close(), pool.close()]);
  }
};

/** What a user waits for, with an agy that takes as long as the real one. */
export const warm: Suite = async function* () {
  for (const files of [200, 2000]) {
    const place = simulated({ startupMs: 4000, turnMs: 2000 });
    const paths = makeRepository(place, files);
    const edit = () => script({ write: pick(paths), content: prose(50) });
    const bareAgy = startBareAgy(place.sim.path, place);
    const cold = await timed(() => bareAgy.turn(edit()));
    const server = await startMcp([binOf('mcp-server')], place);
    const call = (tool: string, more = {}) =>
      timed(async () => expectText(await server.call(tool, { prompt: edit(), ...more }), SUCCESS));
    yield ratio(`First edit over MCP, ${files} files`, await call('agy_run'), ['start-up and turn', cold]);

    const { bare, followUp, newTask } = await medians(3, {
      bare: () => timed(() => bareAgy.turn(edit())),
      followUp: () => call('agy_continue', { latest: true }),
      newTask: () => sleep(5000).then(() => call('agy_run')),
    });
    yield ratio(`Follow-up edit over MCP, ${files} files`, followUp, ['the turn alone', bare], 1.1);
    yield ratio(`New edit over MCP 5 s after the last, ${files} files`, newTask, ['the turn alone', bare], 1.1);
    await Promise.all([bareAgy.close(), server.close()]);
    const once = await timed(async () =>
      expectText(await runNode([binOf('cli'), 'run', '--json', edit()], place), /"SUCCESS"/),
    );
    yield ratio(`\`gangway run\`, ${files} files`, once, ['start-up and turn', cold]);
  }
};
