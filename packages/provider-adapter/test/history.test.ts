import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { MAX_MESSAGE_BYTES } from '@dsh-gangway/stream-json';
import { gate, isAlive, testData } from '@dsh-gangway/test-kit';
import * as fc from 'fast-check';
import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { call, chunksOf, createBed, distinct, MODEL, plan } from './bed.ts';
import { elementsIn, tagIn } from './fixtures/reading.ts';

let bed, web, sent, session;
let serial = 0;

beforeAll(async () => {
  bed = await createBed();
  web = await bed.web();
});
beforeEach(async () => {
  bed.configure();
  sent = bed.watch();
  session = await web.createSession({ title: 'Named' });
});
afterAll(() => bed?.close());

/** Takes a turn, checks what the model saw, and says how it got there. */
async function nextTurn() {
  const before = sent().at(-1);
  const prompt = `Turn ${++serial}`;
  expect((await session.prompt(prompt)).text).toBe(`Heard: ${prompt}`);
  const last = sent().at(-1);
  const seen = bed.expectInStep(last);
  const way =
    last.pid === before?.pid ? 'same process' : last.conversationId === before?.conversationId ? 'resumed' : 'replayed';
  return { way, seen, prompt, ...last, elements: elementsIn(tagIn(last.agentBody), last.text) };
}

/** A turn at which agy waits, until `finish` is called. */
async function hangingTurn(before = { say: 'Half an answer' }) {
  const marker = join(bed.project, `hanging-${++serial}`);
  const count = session.events().length;
  const end = gate();
  const turn = session.prompt(plan([before, { touch: marker }, end.wait]));
  await expect.poll(() => rmSync(marker) ?? true).toBe(true);
  if (before.say) await expect.poll(() => JSON.stringify(session.events().slice(count))).toContain('text-delta');
  return { turn, finish: end.open };
}

async function killAgy() {
  const { pid } = sent().at(-1);
  try {
    process.kill(pid, 'SIGKILL');
  } catch (error) {
    // After some events, the provider has ended it already.
    if (error.code !== 'ESRCH') throw error;
  }
  await expect.poll(() => isAlive(pid)).toBe(false);
}

const EVENTS = {
  nothing() {},
  tool: () => session.prompt(plan(`Looking.\n${call('job_list')}\n${call('no_such_tool')}`)),
  edit: () => session.command('/meddle-edit'),
  system: () => session.command(`/meddle-motto number ${++serial}`),
  tools: () => session.command('/meddle-tool'),
  killed: killAgy,
  failed: () => session.prompt(plan([{ say: 'Lost words' }, { fail: 'conversation-refused' }])),
  corrected: () => session.prompt(plan('<TAG:call>\nnonsense\n</TAG:call>', 'Mended.')),
  invented: () => session.prompt(plan(`${call('job_list')}\n<TAG:result>\nMade up\n</TAG:result>`, 'Sorry.')),
  compacted: () => session.command('/compact'),
  async cancelled(before) {
    const { turn } = await hangingTurn(before);
    await session.cancel();
    await turn;
  },
  async otherProvider() {
    await session.selectModel('other', 'plain');
    await session.prompt('For the other model');
    await session.selectModel('agy', MODEL);
  },
  async fork() {
    session = web.session((await web.rpc('session.fork', { sessionId: session.id })).sessionId);
    await session.selectModel('agy', MODEL);
  },
};

describe('on the real DSH, with a simulated agy', () => {
  it('resumes after the idle timeout, and sends only the new message', async () => {
    bed.configure({ idleSec: 0.05 });
    const { pid } = await nextTurn();
    await expect.poll(() => isAlive(pid)).toBe(false);
    const { way, elements, prompt } = await nextTurn();
    expect([way, elements]).toEqual(['resumed', [{ name: 'user', attributes: '', body: prompt }]]);
  });

  it('resumes after an idle agy was killed', async () => {
    await nextTurn();
    await killAgy();
    expect((await nextTurn()).way).toBe('resumed');
  });

  it('resumes after a change of effort, and after agy turned a message away', async () => {
    await nextTurn();
    await session.selectModel('agy', MODEL, 'low');
    expect((await nextTurn()).way).toBe('resumed');
    bed.sim.configure({ stale: true });
    const refused = session.prompt('Turned away');
    await (await session.question()).dismiss();
    expect((await refused).reason.error.code).toBe('SERVER');
    bed.sim.configure({ stale: undefined });
    expect((await nextTurn()).way).toBe('resumed');
  });

  it('finishes the turn when agy is killed in the middle of it', async () => {
    await nextTurn();
    const { turn, finish } = await hangingTurn();
    await killAgy();
    finish();
    expect((await turn).reason.kind).toBe('completed');
    bed.expectInStep(sent().at(-1));
    expect((await nextTurn()).way).toBe('same process');
  });

  it.each([
    ['in silence', { sleep: 0 }],
    ['in mid-answer', { say: 'Half an answer' }],
  ])('replays after a turn that was cancelled %s, of which agy holds more than DSH', async (_, before) => {
    await nextTurn();
    await EVENTS.cancelled(before);
    await expect.poll(() => isAlive(sent().at(-1).pid)).toBe(false);
    expect((await nextTurn()).way).toBe('replayed');
  });

  it('goes on after a corrected call, and replays after a result that the model made up', async () => {
    await EVENTS.corrected();
    expect((await nextTurn()).way).toBe('same process');
    await EVENTS.invented();
    expect((await nextTurn()).way).toBe('replayed');
  });

  it.each([
    ['resumes after agy was offline', 'offline', 'resumed'],
    ['gives up a conversation that agy failed to open for no known reason', 'unknown', 'replayed'],
  ])('%s', async (_, startupFailure, way) => {
    await nextTurn();
    await killAgy();
    bed.sim.configure({ startupFailure });
    const { reason } = await session.prompt('Turned away');
    bed.sim.configure({ startupFailure: undefined });
    expect([reason.kind, (await nextTurn()).way]).toEqual(['error', way]);
  });

  it('replays within the same turn when agy has lost the conversation', async () => {
    const { conversationId } = await nextTurn();
    await killAgy();
    rmSync(join(bed.env.HOME, '.gemini', 'antigravity-cli', 'conversations', `${conversationId}.db`));
    expect((await nextTurn()).way).toBe('replayed');
  });

  it("gives a fork a conversation of its own, and leaves the parent's alone", async () => {
    const parent = session;
    const { pid } = await nextTurn();
    await EVENTS.fork();
    expect((await nextTurn()).way).toBe('replayed');
    session = parent;
    expect((await nextTurn()).pid).toBe(pid);
  });

  it('lets an edit, a new system prompt, a new tool and a turn of another provider reach the model', async () => {
    await session.prompt('A draft');
    await EVENTS.edit();
    expect((await nextTurn()).seen).toContainEqual(['user', 'A draft 1']);
    await session.command('/meddle-motto be brief');
    expect((await nextTurn()).agentBody).toContain('Motto: be brief.');
    await EVENTS.tools();
    expect((await nextTurn()).agentBody).toContain('## extra_tool');
    await EVENTS.otherProvider();
    const { seen, text } = await nextTurn();
    expect(seen).toContainEqual(['assistant', 'The other model speaks.']);
    expect(text).not.toContain('Private thoughts');
  });

  it("has always shown the model exactly DSH's history, whatever happened in between", async () => {
    const names = Object.keys(EVENTS);
    const ways = new Set();
    // Every event once in any order, each followed by a turn or at once by the next event.
    const order = fc.shuffledSubarray(names, { minLength: names.length });
    const checks = fc.array(fc.constantFrom(true, true, false), { minLength: names.length, maxLength: names.length });
    const property = fc.asyncProperty(order, checks, async (events, checked) => {
      session = await web.createSession({ title: 'Named' });
      await session.prompt(`A draft, ${'at some length, '.repeat(200)}`);
      for (const [index, name] of events.entries()) {
        await EVENTS[name]();
        if (checked[index] || index === events.length - 1) ways.add((await nextTurn()).way);
      }
    });
    await fc.assert(property, { seed: 5, numRuns: 3, endOnFailure: true });
    expect(ways).toEqual(new Set(['replayed', 'resumed', 'same process']));
  });

  it('replays 1 MB of Chinese in messages under the limit, with the live request whole in the last', async () => {
    bed.configure({ contextWindow: 2_000_000 });
    await session.selectModel('other', 'plain');
    for (const [index, length] of [20, 90, 5, 60, 45, 30, 100].entries()) {
      await session.prompt(`第${index}段𠀀${'汉字的历史，很长。🙂'.repeat(length * 100)}`);
    }
    await session.selectModel('agy', MODEL);
    const live = `现在的请求：${'请回答。'.repeat(10_000)}`;
    const turn = await session.prompt(live);
    const sizes = sent().map(({ text }) => Buffer.byteLength(text));
    expect(sizes.reduce((sum, size) => sum + size)).toBeGreaterThan(2 ** 20);
    expect(Math.max(...sizes)).toBeLessThanOrEqual(MAX_MESSAGE_BYTES);
    expect([distinct(sent(), 'pid'), sent().at(-1).text.includes(live), turn.text]).toEqual([
      1,
      true,
      `Heard: ${live.slice(0, 40)}`,
    ]);
    bed.expectInStep(sent().at(-1));
    expect((await nextTurn()).way).toBe('same process');
  });

  it.skipIf(!testData()).each([
    [
      'resident-two-turns',
      [
        { inputTokens: 15_481, cacheReadTokens: 0, outputTokens: 35, reasoningTokens: 431 },
        { inputTokens: 16_085, cacheReadTokens: 0, outputTokens: 3, reasoningTokens: 65 },
      ],
    ],
    ['tools-resumed', [{ inputTokens: 2246, cacheReadTokens: 7716, outputTokens: 1, reasoningTokens: 0 }]],
  ])("reports each turn's own usage from the recording %s", async (name, expected) => {
    const recording = readFileSync(testData('agy-captures', `${name}.ndjson`), 'utf8').replace(/^.*"init".*\n/, '');
    const turns = recording.match(/.*?"event": ?"result".*?(\n|$)/gs);
    const reported = [];
    for (const stdout of turns) {
      reported.push(
        chunksOf(await session.prompt(plan([{ stdout: `${stdout}\n` }, { hang: true }])), 'usage')[0].usage,
      );
      await killAgy();
    }
    expect(reported).toEqual(expected);
  });

  it('resumes after a restart on the same port, and replays on another, which the system prompt names', async () => {
    web = await web.restart();
    session = await web.createSession({ title: 'Named' });
    const { pid } = await nextTurn();
    web = await web.restart();
    session = web.session(session.id);
    await expect.poll(() => isAlive(pid)).toBe(false);
    const { way, elements, prompt } = await nextTurn();
    expect([way, elements]).toEqual(['resumed', [{ name: 'user', attributes: '', body: prompt }]]);

    web = await web.restart({ port: 0 });
    session = web.session(session.id);
    expect((await nextTurn()).way).toBe('replayed');
  });

  it('replays after DSH died in the middle of a turn', async () => {
    await nextTurn();
    const { turn } = await hangingTurn();
    await Promise.all([web.kill(), turn.catch(() => {})]);
    await expect.poll(() => isAlive(sent().at(-1).pid)).toBe(false);
    web = await web.restart();
    session = web.session(session.id);
    expect((await nextTurn()).way).toBe('replayed');
  });
});
