import { readmeExample } from '@dsh-gangway/test-kit';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createDecoder, encodePrompt, LineTooLongError, parseEvents, parseReport } from '../src/index.ts';
import { decode, resultLine, stepLine } from './wire.ts';

const MB = 1024 * 1024;
const seeded = { seed: 1123, numRuns: 200 };
const says = (text_delta) => stepLine(1, 'ACTIVE', 'agent_response', { text_delta });
const words = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('配额\u2028🙂', '\r\n', '\uFEFF', '"}\n{'));
const junk = fc.oneof(
  fc.constantFrom('', '  ', 'null', '[1]', '{', '{"event":"result"}', '{"event":"step_update","step_update":7}'),
  fc.json().map((payload) => `{"event":"from_the_future","from_the_future":${payload}}`),
  fc.string({ unit: 'binary' }).map((text) => `warning: ${text.replaceAll('\n', ' ')}`),
);

function cutAt(bytes, places) {
  const cuts = [0, ...places.map((place) => place % (bytes.length + 1)).sort((a, b) => a - b), bytes.length];
  return cuts.slice(1).map((end, index) => bytes.subarray(cuts[index], end));
}

function cutEvery(bytes, size) {
  return Array.from({ length: Math.ceil(bytes.length / size) }, (_, n) => bytes.subarray(n * size, (n + 1) * size));
}

describe('the decoder', () => {
  it('gives every text back wherever the bytes are cut, among junk, CRLF and unknown events', async () => {
    const entry = fc.record({
      text: words,
      before: fc.array(junk, { maxLength: 2 }),
      eol: fc.constantFrom('\n', '\r\n'),
    });
    const property = fc.property(fc.array(entry), fc.array(fc.nat()), fc.boolean(), (entries, places, closed) => {
      const stream = entries.map(({ text, before, eol }) => [...before, says(text), ''].join(eol)).join('');
      const bytes = Buffer.from(closed ? stream : stream.trimEnd());
      expect(decode(cutAt(bytes, places)).map((event) => event.text)).toEqual(entries.map(({ text }) => text));
    });
    await fc.assert(property, seeded);
  });

  it('gives the same events for broken UTF-8 whether it comes whole or byte by byte', async () => {
    const [head, tail] = says('@').split('@');
    const noise = fc.uint8Array({ min: 0x7e, maxLength: 30 });
    const property = fc.property(noise, (raw) => {
      const bytes = Buffer.concat([
        Buffer.from(head),
        raw,
        Buffer.from(`${tail}\n`),
        raw,
        Buffer.from(`\n${says('ok')}`),
      ]);
      const whole = decode([bytes]);
      expect(whole).toHaveLength(2);
      expect(decode(cutEvery(bytes, 1))).toEqual(whole);
    });
    await fc.assert(property, seeded);
  });

  it('keeps its types whatever the fields hold', async () => {
    const anyOf = (names) =>
      fc.record(Object.fromEntries(names.split(' ').map((name) => [name, fc.jsonValue({ maxDepth: 2 })])));
    const steps = anyOf('step_index state step_type text_delta tool_name tool_info subagent_info usage');
    const results = anyOf('conversation_id status response error denied_actions command num_turns usage');
    const property = fc.property(steps, results, (step_update, result) => {
      const [step, end] = decode([
        `${JSON.stringify({ event: 'step_update', step_update })}\n${JSON.stringify({ event: 'result', result })}`,
      ]);
      const texts = [step.state, step.stepType, step.text ?? '', end.result.response, end.result.error ?? ''];
      expect([...texts, ...end.result.deniedActions].every((text) => typeof text === 'string')).toBe(true);
      expect([step.index, end.result.numTurns, ...Object.values(end.result.usage)].every(Number.isInteger)).toBe(true);
    });
    await fc.assert(property, seeded);
  });

  it('passes on unknown step types and states, after a byte-order mark too', () => {
    expect(decode([`\uFEFF${stepLine(3, 'PAUSED', 'dream')}`])).toMatchObject([
      { index: 3, state: 'PAUSED', stepType: 'dream' },
    ]);
  });

  it('lets the caller reuse its buffer', () => {
    const events = [];
    const decoder = createDecoder((event) => events.push(event));
    const scratch = new Uint8Array(new ArrayBuffer(8), 3, 1);
    for (const byte of Buffer.from(`${says('配额')}\n`)) decoder.write(scratch.fill(byte));
    expect(events).toMatchObject([{ text: '配额' }]);
  });

  it('reads a 20 MB line in small pieces', () => {
    const text = '配x'.repeat(5 * MB);
    const [long, next] = decode(cutEvery(Buffer.from(`${says(text)}\n${says('next')}\n`), 1021));
    expect(long.text === text).toBe(true);
    expect(next.text).toBe('next');
  });

  it('refuses a line as soon as it passes 64 MB, and stays refusing', () => {
    const decoder = createDecoder(() => expect.unreachable());
    const block = Buffer.alloc(MB, 'x');
    for (let sent = 0; sent < 64; sent++) decoder.write(block);
    expect(() => decoder.write(Buffer.from('x'))).toThrow(
      'agy printed a line longer than 64 MB. Ask it to write large output to a file instead.',
    );
    expect(() => decoder.write(Buffer.from(`\n${says('late')}\n`))).toThrow(LineTooLongError);
    decoder.end();
  });

  it('applies the limit to the bytes of each line, wherever they are cut', async () => {
    const line = says('配额');
    const size = Buffer.byteLength(line);
    const bytes = Buffer.from(`${says('')}\n${line}\n${line}\n`);
    const property = fc.property(fc.array(fc.nat()), (places) => {
      expect(decode(cutAt(bytes, places), { maxLineBytes: size })).toHaveLength(3);
      expect(() => decode(cutAt(bytes, places), { maxLineBytes: size - 1 })).toThrow(LineTooLongError);
    });
    await fc.assert(property, seeded);
  });
});

it('parseEvents yields what came before an over-long line', async () => {
  const events = parseEvents([Buffer.from(`${says('kept')}\n${'x'.repeat(999)}`)], { maxLineBytes: 500 });
  expect((await events.next()).value).toMatchObject({ text: 'kept' });
  await expect(events.next()).rejects.toThrow(LineTooLongError);
});

describe('parseReport', () => {
  const report = { conversation_id: '', status: 'SUCCESS', command: { name: 'usage', data: { groups: [] } } };

  it.each([
    ['one line', JSON.stringify(report)],
    ['indented JSON with a byte-order mark', `\uFEFF${JSON.stringify(report, null, 2)}`],
    ['a line among chatter', `Updating...\r\n${JSON.stringify(report)}\r\n{"status":"idle"}\r\n`],
    ['stream-json', `{"event":"command_result"}\n${resultLine(report)}\n`],
  ])('reads %s', (_, text) => {
    expect(parseReport(text)).toMatchObject({ status: 'SUCCESS', numTurns: 0, command: report.command });
  });

  it.each(['', 'slug\tlabel\n', '{"status":', '{}', says('hi')])('finds nothing in %j', (text) => {
    expect(parseReport(text)).toBeUndefined();
  });
});

it('encodes any prompt as exactly one message', async () => {
  const property = fc.property(words, (text) => {
    const [line, ...rest] = Buffer.from(encodePrompt(text)).toString().split('\n');
    expect(rest).toEqual(['']);
    expect(JSON.parse(line)).toEqual({ event: 'user', message: { content: text } });
  });
  await fc.assert(property, seeded);
});

it("runs the README's example", async () => {
  expect(await readmeExample('stream-json')).toBe('Hello 902\n');
});

it('loses no event that shares its line with other output, and hands that output over', () => {
  const result = JSON.stringify({ event: 'result', result: { response: '"} {"event":"init"} \\' } });
  const [events, texts] = [[], []];
  const decoder = createDecoder((event) => events.push(event), { onText: (text) => texts.push(text) });
  decoder.write(
    Buffer.from(`Starting {agy}...\r${result}\x1b[0m}\n{"event":"step_update","step_up${result}${result}\nbye`),
  );
  decoder.end();
  expect(events.map((event) => event.result.response)).toEqual(Array(3).fill('"} {"event":"init"} \\'));
  expect(texts).toEqual(['Starting {agy}...\r', '\x1b[0m}', 'bye']);
});
