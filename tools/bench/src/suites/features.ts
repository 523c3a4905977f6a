/** Each feature through each interface, in a small and a large project. agy takes no time, so all of it is ours. */
import { script as agyScript } from '@dsh-gangway/agy-sim';
import { call, script, type Testbed, type Web } from '@dsh-gangway/dsh-testbed';
import { scratchDir } from '@dsh-gangway/test-kit';
import { dshWithPlugins } from '../support/dsh.ts';
import { makeRepository, pick, prose } from '../support/inputs.ts';
import { expectText, medians, type Suite, timed, wordOf } from '../support/measure.ts';
import { binOf, runNode, startMcp } from '../support/peers.ts';

interface Subject {
  readonly runId: string;
  readonly path: string;
  readonly prompt: string;
  readonly project: string;
}

interface Feature {
  readonly work: string;
  /** The settings of a run that is made first, outside the timing. */
  readonly after?: object;
  /** Only a success prints this, in every interface. */
  readonly shows: (subject: Subject) => string;
  readonly tool: (subject: Subject) => [string, object];
  readonly terminal: (subject: Subject) => string[];
  readonly panel?: (subject: Subject) => [string, object];
}

const FEATURES: Feature[] = [
  {
    work: 'An edit',
    shows: ({ path }) => path,
    tool: ({ prompt }) => ['agy_run', { prompt, background: false }],
    terminal: ({ prompt }) => ['run', prompt],
  },
  {
    work: 'An isolated edit',
    shows: ({ path }) => path,
    tool: ({ prompt }) => ['agy_run', { prompt, isolate: true, background: false }],
    terminal: ({ prompt }) => ['run', '--isolate', prompt],
  },
  {
    work: 'A diff',
    after: {},
    shows: () => '@@',
    tool: ({ runId }) => ['agy_changes', { runId }],
    terminal: ({ runId }) => ['diff', runId],
    panel: ({ runId, path }) => ['diff', { runId, path }],
  },
  {
    work: 'An undo',
    after: {},
    shows: () => 'UNDONE',
    tool: ({ runId }) => ['agy_undo', { runId, all: true }],
    terminal: ({ runId }) => ['undo', runId, '--all', '--json'],
    panel: ({ runId }) => ['act', { runId, verb: 'undo', all: true }],
  },
  {
    work: 'Applying held work',
    after: { hold: true },
    shows: () => 'APPLIED',
    tool: ({ runId }) => ['agy_apply', { runId }],
    terminal: ({ runId }) => ['apply', runId, '--json'],
    panel: ({ runId }) => ['act', { runId, verb: 'apply' }],
  },
  {
    work: 'Listing runs',
    after: {},
    shows: ({ runId }) => runId,
    tool: () => ['agy_status', {}],
    terminal: () => ['runs'],
    panel: ({ project }) => ['runs', { project }],
  },
];

type Times = Record<string, number>;

async function timeFeatures(bed: Testbed, web: Web, files: number): Promise<Times[]> {
  const place = { cwd: scratchDir('project'), env: bed.env };
  const paths = makeRepository(place, files);
  const server = await startMcp([binOf('mcp-server')], place);
  const session = await web.createSession({ cwd: place.cwd, permission: 'danger-full-access' });

  const withTime = async (work: () => Promise<string>) => {
    let text = '';
    return { ms: await timed(async () => (text = await work())), text };
  };
  /** By DSH's own log, which leaves out the model and the rest of the turn. */
  async function throughDsh(name: string, args: object) {
    const { events, toolResults } = await session.prompt(script(call(name, args), 'Done.'));
    const timeOf = (type: string) => events.find((event) => event.type === type)?.time ?? Number.NaN;
    return { ms: timeOf('tool/result') - timeOf('tool/call'), text: toolResults[0]?.text ?? '' };
  }
  async function throughPanel(operation: string, input: object) {
    const body = JSON.stringify({ ...input, sessionId: session.id });
    const request = { method: 'POST', headers: { 'content-type': 'application/json' }, body };
    return (await fetch(`${web.url}/api/gangway-indicator/${operation}`, request)).text();
  }

  const all: Times[] = [];
  for (const { after, shows, tool, terminal, panel } of FEATURES) {
    const sample = (use: (subject: Subject) => Promise<{ ms: number; text: string }>) => async () => {
      const path = pick(paths);
      const prompt = agyScript({ write: path, content: prose(50) });
      const earlier = after && (await server.call('agy_run', { prompt, ...after }));
      const subject = { runId: wordOf('run', earlier ?? '') ?? '', path, prompt, project: place.cwd };
      const { ms, text } = await use(subject);
      expectText(text, new RegExp(shows(subject)));
      return ms;
    };
    const samplers: Record<string, () => Promise<number>> = {
      MCP: sample((subject) => withTime(() => server.call(...tool(subject)))),
      DSH: sample((subject) => throughDsh(...tool(subject))),
      terminal: sample((subject) => withTime(() => runNode([binOf('cli'), ...terminal(subject)], place))),
      ...(panel && { panel: sample((subject) => withTime(() => throughPanel(...panel(subject)))) }),
    };
    all.push(await medians(5, samplers));
  }
  await server.close();
  return all;
}

const listed = (times: Times = {}) =>
  `${Object.entries(times)
    .map(([name, ms]) => `${name} ${Math.round(ms)}`)
    .join(', ')} ms`;

export const features: Suite = async function* () {
  const bed = await dshWithPlugins();
  try {
    const web = await bed.web();
    const small = await timeFeatures(bed, web, 200);
    const large = await timeFeatures(bed, web, 20_000);
    for (const [index, { work }] of FEATURES.entries()) {
      yield {
        work: `${work}, 20,000 files`,
        ours: listed(large[index]),
        baseline: `200 files: ${listed(small[index])}`,
      };
    }
  } finally {
    await bed.close();
  }
};
