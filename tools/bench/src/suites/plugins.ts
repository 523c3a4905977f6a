import { script as agyScript, installSim } from '@dsh-gangway/agy-sim';
import { call, createTestbed, script, type Testbed, type Web } from '@dsh-gangway/dsh-testbed';
import { packPackage, writeFiles } from '@dsh-gangway/test-kit';
import { prose } from '../support/inputs.ts';
import { added, expectText, medians, ratio, type Suite, timed } from '../support/measure.ts';
import { startBareAgy } from '../support/peers.ts';

/** The fifth plugin is loaded into a running DSH, and so costs its boot nothing. */
const INSTALLED = ['preset', 'indicator', 'provider-adapter', 'anywhere-bridge'];

function withSimulatedAgy({ env }: Testbed) {
  const { HOME = '', GANGWAY_HOME = '' } = env;
  const sim = installSim({ home: HOME });
  writeFiles(GANGWAY_HOME, {
    'config.yaml': JSON.stringify({ agyPath: sim.path, signIn: 'enterprise', prewarm: 'off' }),
  });
  return sim;
}

/** By the times in DSH's own log, which leave out the model and the rest of the turn. */
async function toolTime(
  session: Awaited<ReturnType<Web['createSession']>>,
  tool: string,
  args: object,
): Promise<[number, string]> {
  const { events, toolResults } = await session.prompt(script(call(tool, args), 'Done.'));
  const timeOf = (type: string) => events.find((event) => event.type === type)?.time ?? Number.NaN;
  return [timeOf('tool/result') - timeOf('tool/call'), toolResults[0]?.text ?? ''];
}

export const plugins: Suite = async function* () {
  const alone = await createTestbed();
  const full = await createTestbed({ plugins: await Promise.all(INSTALLED.map(packPackage)) });
  const sim = withSimulatedAgy(full);
  try {
    const boot = (bed: Testbed) => async () => {
      const begun = performance.now();
      const web = await bed.web();
      await web.rpc('session.create', { cwd: bed.project });
      const elapsed = performance.now() - begun;
      await web.stop();
      return elapsed;
    };
    const { ours, bare } = await medians(31, { ours: boot(full), bare: boot(alone) });
    yield ratio("DSH's boot to a first session, with every plugin", ours, ['DSH alone', bare], 1.1);

    const web = await full.web();
    const bareAgy = startBareAgy(sim.path, { env: full.env, cwd: full.project });
    for (const words of [100, 1000]) {
      const session = await web.createSession();
      await toolTime(session, 'agy_run', { prompt: 'Begin.', mode: 'plan', background: false });
      const times = await medians(21, {
        async tool() {
          const args = { prompt: agyScript({ say: prose(words) }), latest: true, background: false };
          const [elapsed, text] = await toolTime(session, 'agy_continue', args);
          expectText(text, /^status=SUCCESS/);
          return elapsed;
        },
        builtIn: async () => (await toolTime(session, 'job_list', {}))[0],
        agy() {
          const prompt = agyScript({ say: prose(words) });
          return timed(() => bareAgy.turn(prompt));
        },
      });
      const baseline = times.builtIn + times.agy;
      yield added(`Warm \`plan\` call of ${words} words, through DSH`, times.tool, [
        'an empty tool, a bare write and read',
        baseline,
      ]);
    }
    await bareAgy.close();
  } finally {
    await Promise.all([alone.close(), full.close()]);
  }
};
