import { readFileSync } from 'node:fs';
import { delimiter } from 'node:path';
import { findAgy } from '@dsh-gangway/agy-runner';
import { installSim } from '@dsh-gangway/agy-sim';
import { readmeExample, scratchEnv, testData, writeFiles } from '@dsh-gangway/test-kit';
import { describe, expect, it } from 'vitest';
import {
  findBlock,
  groupOf,
  nextUsableModel,
  parseModels,
  parseQuota,
  readModels,
  readQuota,
  resolveModel,
  suggestModel,
} from '../src/index.ts';

const NOW = Date.parse('2026-09-26T03:00:00Z');
const inMinutes = (minutes) => new Date(NOW + minutes * 60_000).toISOString();

describe.skipIf(!testData())('recordings of the real agy', () => {
  const dataOf = (name) => {
    const last = JSON.parse(readFileSync(testData('agy-captures', name), 'utf8').trim().split('\n').at(-1));
    return (last.result ?? last).command.data;
  };
  const quotaOf = (name) => parseQuota(dataOf(name), new Date(NOW));

  it.each(['usage-three-groups.json', 'usage-stream.ndjson'])('%s has five buckets and blocks nothing', (name) => {
    const quota = quotaOf(name);
    expect(quota.groups.flatMap(({ buckets }) => buckets)).toHaveLength(5);
    const models = [
      undefined,
      'gemini-3.8-flash-low',
      'gemini-4-argon-high',
      'claude-opus-5-5-low',
      'gpt-oss-120b-medium',
    ];
    expect(models.map((model) => groupOf(model, quota.groups).name)).toEqual([
      'Gemini Models',
      'Gemini Models',
      'Gemini 4 Argon',
      'Claude and GPT models',
      'Claude and GPT models',
    ]);
    for (const model of models) expect(findBlock({ quota, model, reserve: 0.1, now: NOW })).toBeUndefined();
  });

  it('a spent week blocks Claude and GPT until its reset, and leaves Gemini usable', () => {
    const gate = { quota: quotaOf('usage-weekly-spent.json'), reserve: 0.5, now: NOW };
    for (const model of ['claude-sonnet-4-6', 'gpt-oss-120b-medium']) {
      expect(findBlock({ ...gate, model })).toEqual({
        group: 'Claude and GPT models',
        reason: 'empty',
        resetAt: '2026-09-28T07:40:27Z',
      });
    }
    expect(findBlock(gate)).toBeUndefined();
  });

  it('13 slugs fold into five models', () => {
    const models = parseModels(dataOf('models.json'));
    expect(models.map(({ id, efforts }) => [id, efforts.length])).toEqual([
      ['gemini-4-argon', 3],
      ['gemini-3.8-flash', 3],
      ['claude-opus-5-5', 3],
      ['claude-sonnet-5-5', 3],
      ['gpt-oss-120b', 1],
    ]);
    expect(models[0]).toEqual({
      id: 'gemini-4-argon',
      label: 'Gemini 4 Argon',
      family: 'gemini',
      efforts: ['low', 'medium', 'high'],
    });
  });
});

describe('the gate', () => {
  const reading = (buckets, minutesAgo = 1) =>
    parseQuota(
      {
        groups: [
          { name: 'Gemini Models', buckets },
          { name: 'Claude and GPT models', buckets: [{ window: '5h', remaining_fraction: 1 }] },
        ],
      },
      new Date(inMinutes(-minutesAgo)),
    );
  const bucket = (window, remaining_fraction, resetIn = 60, more = {}) => ({
    window,
    remaining_fraction,
    reset_time: inMinutes(resetIn),
    ...more,
  });
  const gate = (options) => findBlock({ reserve: 0.1, now: NOW, ...options });

  it.each([
    ['a 5-hour bucket under the reserve', [bucket('5h', 0.09)], 'reserve'],
    ['a 5-hour bucket at the reserve', [bucket('5h', 0.1)], undefined],
    ['a low weekly bucket', [bucket('weekly', 0.01)], undefined],
    ['an empty weekly bucket on a plan without a 5-hour one', [bucket('weekly', 0)], 'empty'],
    ['a disabled bucket', [bucket('5h', 0, 60, { disabled: true })], undefined],
    ['a reset that has passed', [bucket('5h', 0, -1)], undefined],
    ['a bucket without a fraction', [bucket('5h', undefined), bucket('5h', 'half')], undefined],
  ])('judges %s', (_, buckets, reason) => {
    expect(gate({ quota: reading(buckets) })?.reason).toBe(reason);
  });

  it('names the latest reset, spares other groups, and forgets a reading after 30 minutes', () => {
    const buckets = [bucket('5h', 0, 60), bucket('weekly', 0, 600)];
    expect(gate({ quota: reading(buckets) }).resetAt).toBe(inMinutes(600));
    for (const model of ['claude-opus-5-5-low', 'mystery-1'])
      expect(gate({ quota: reading(buckets), model })).toBeUndefined();
    for (const minutesAgo of [31, -31]) expect(gate({ quota: reading(buckets, minutesAgo) })).toBeUndefined();
  });

  it("judges the default model of the user's settings, and lets credits pass an empty bucket", () => {
    const quota = reading([bucket('5h', 0)]);
    expect(gate({ quota }).reason).toBe('empty');
    expect(gate({ quota, settings: { model: 'Claude Opus 5.5 (High)' } })).toBeUndefined();
    expect(gate({ quota, settings: { usesCredits: true } })).toBeUndefined();
  });

  it('finds a model of another group, or with a key any other model', () => {
    const ids = ['gemini-a-low', 'gemini-b', 'claude-c'];
    const known = parseModels({ models: ids.map((id) => ({ id })) });
    const options = { hits: [{ model: 'gemini-a-high', at: inMinutes(-1) }], model: 'gemini-a-high', now: NOW };
    const found = (more) => [
      nextUsableModel(ids, { ...options, ...more }),
      suggestModel(known, { ...options, ...more }),
    ];
    expect(found({})).toEqual(['claude-c', 'claude-c']);
    expect(found({ perModel: true })).toEqual(['gemini-b', 'gemini-b']);
    expect(found({ hits: ids.map((model) => ({ model, at: inMinutes(-1) })) })).toEqual([undefined, undefined]);
  });

  it("believes a run's quota failure for its group, until the reset or a later reading", () => {
    const hits = [{ model: 'claude-opus-5-5-low', at: inMinutes(-5), resetAt: inMinutes(10) }];
    expect(gate({ hits, model: 'claude-sonnet-5-5' }).reason).toBe('recent-failure');
    expect(gate({ hits, model: 'gpt-oss-120b', quota: reading([], 10) }).reason).toBe('recent-failure');
    expect(gate({ hits })).toBeUndefined();
    expect(gate({ hits, model: 'claude-sonnet-5-5', quota: reading([], 1) })).toBeUndefined();
    expect(gate({ hits, model: 'claude-sonnet-5-5', now: NOW + 11 * 60_000 })).toBeUndefined();
  });
});

it.each([
  [{ model: 'flash-low' }, { effort: 'high' }, { model: 'flash-low' }],
  [{ model: 'flash-low', effort: 'high' }, {}, { model: 'flash-high' }],
  [{ model: 'flash' }, { effort: 'high' }, { model: 'flash-high' }],
  [{ effort: 'high' }, { model: 'flash-low' }, { model: 'flash-high' }],
  [{ model: 'plain' }, { effort: 'high' }, { model: 'plain' }],
  [{ model: 'unlisted', effort: 'max' }, {}, { model: 'unlisted', effort: 'high' }],
  [{ model: 'flash' }, { effort: 'max' }, { model: 'flash-high' }],
  [{ model: 'gemini-pro-orchestrator' }, { effort: 'low' }, { model: 'gemini-pro-orchestrator' }],
  [{}, { effort: 'low' }, { effort: 'low' }],
])('%j with the defaults %j starts agy with %j', (asked, defaults, flags) => {
  const known = parseModels({ models: [{ id: 'flash-low' }, { id: 'flash-high' }, { id: 'plain' }] });
  expect(resolveModel(asked, defaults, known)).toEqual(flags);
});

describe('with a simulated agy', () => {
  async function simulated(options) {
    const env = scratchEnv();
    const sim = installSim({ home: env.HOME, ...options });
    return { env, sim, agy: await findAgy({ command: sim.path, env }) };
  }

  it.each([
    ['1.5.23', 'usage'],
    ['1.5.21', '-p'],
  ])('agy %s is asked with %s, at no cost', async (version, first) => {
    const { env, sim, agy } = await simulated({ version });
    expect((await readQuota(agy, { env })).value.groups.length).toBeGreaterThan(1);
    expect(sim.log().probes.at(-1).argv[0]).toBe(first);
    expect(sim.log().messages).toEqual([]);
  });

  it('sends /usage neither to a signed-out agy, which would open a browser, nor to a model', async () => {
    const { env, sim, agy } = await simulated({ version: '1.5.21', startupFailure: 'auth' });
    expect((await readQuota(agy, { env })).failure.kind).toBe('auth');
    writeFiles(env.HOME, { '.gemini/antigravity-cli/settings.json': '{"disableSlashCommands":true}' });
    expect((await readQuota(agy, { env })).failure.kind).toBe('outdated');
    expect([sim.log().probes.map(({ name }) => name), sim.log().starts]).toEqual([['version', 'models'], []]);
  });

  it('tells a signed-out agy from one that does not answer', async () => {
    const { env, sim, agy } = await simulated({ startupFailure: 'auth' });
    expect((await readModels(agy, { env })).failure.kind).toBe('auth');
    sim.configure({ startupFailure: undefined, probe: { hang: true } });
    expect((await readQuota(agy, { env, timeoutMs: 300 })).failure.kind).toBe('timeout');
  });

  it("runs its README's example", async () => {
    const { env, sim } = await simulated({
      quota: { '3p-weekly': { remaining: 0, resetTime: '2099-01-01T00:00:00Z' } },
    });
    const output = await readmeExample('quota-client', { ...env, PATH: sim.binDir + delimiter + env.PATH });
    expect(output).toBe('Claude and GPT models is blocked until 2099-01-01T00:00:00Z\n');
  });
});
