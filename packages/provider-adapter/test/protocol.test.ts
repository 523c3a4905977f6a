import { normalizeRequest } from '@dsh-gangway/dsh-compat';
import { MAX_MESSAGE_BYTES } from '@dsh-gangway/stream-json';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createAnswerWriter } from '../src/chunks.ts';
import { hashHistory } from '../src/conversation/history-hash.ts';
import { createPreview, parseAnswer } from '../src/protocol/answer.ts';
import { agentPrompt } from '../src/protocol/prompt.ts';
import { findStrayCall } from '../src/protocol/stray-call.ts';
import { transcribe } from '../src/protocol/transcript.ts';
import { usageOf } from '../src/usage.ts';
import { conversationIn } from './fixtures/reading.ts';

const TAG = 'g12345678';
const framed = (body, name = 'call') => `<${TAG}:${name}>${body}</${TAG}:${name}>`;
const text = (words) => [{ type: 'text', text: words }];

function chunksFor(deltas) {
  const chunks = [];
  const writer = createAnswerWriter((chunk) => chunks.push(chunk));
  const preview = createPreview(TAG);
  const early = deltas.map((delta) => preview.push(delta)).filter(Boolean);
  for (const shown of early) writer.stream(shown);
  const answer = parseAnswer(TAG, deltas.join(''));
  writer.complete(answer);
  const streamed = chunks.flatMap((chunk) => (chunk.type === 'text-delta' ? chunk.text : [])).join('');
  return { answer, early: early.join(''), streamed };
}

describe('reading an answer', () => {
  const noise = [
    '<',
    '</',
    '>',
    `<${TAG}`,
    `</${TAG.slice(0, 4)}`,
    '<g00000000:call>',
    ' ',
    '\n',
    '\r\n',
    '汉🙂',
    'word',
    '{"name":"x"}',
    '```',
    '`',
  ];
  const markup = [
    `<${TAG}:`,
    `<${TAG}:call>`,
    `</${TAG}:call>`,
    framed('{"name":"a"}'),
    framed('Hi', 'assistant'),
    framed('1', 'result'),
  ];
  const cutsOf = (whole) =>
    fc
      .uniqueArray(fc.nat(whole.length))
      .map((cuts) => [0, ...cuts.sort((a, b) => a - b)].map((at, index, all) => whole.slice(at, all[index + 1])));

  it('gives the same result wherever the deltas are cut, and never shows a marker', async () => {
    const answers = fc
      .array(fc.constantFrom(...noise, ...noise, ...markup), { maxLength: 12 })
      .map((pieces) => pieces.join(''));
    const property = fc.property(answers.chain(cutsOf), (deltas) => {
      const result = chunksFor(deltas);
      expect(result).toEqual(chunksFor([deltas.join('')]));
      expect(result).toEqual(chunksFor(deltas.join('').split('')));
      expect(result.streamed).toBe(result.answer.text);
      expect(result.early).not.toMatch(`<${TAG}:`);
    });
    await fc.assert(property, { seed: 1, numRuns: 3000 });
  });

  it('finds exactly the calls that were written, whatever their arguments and the text hold', async () => {
    const words = fc.array(fc.constantFrom(...noise)).map((pieces) => pieces.join('.'));
    const calls = fc.array(
      fc.record({
        name: fc.string({ minLength: 1 }),
        arguments: fc.dictionary(words, fc.oneof(words, fc.jsonValue())),
      }),
      { maxLength: 3 },
    );
    const property = fc.property(words, calls, (said, written) => {
      expect(parseAnswer(TAG, [`${said}.`, ...written.map((call) => framed(JSON.stringify(call)))].join('\n'))).toEqual(
        {
          text: `${said}.`,
          calls: written.map((call) => ({ name: call.name, arguments: JSON.stringify(call.arguments) })),
        },
      );
    });
    await fc.assert(property, { seed: 2, numRuns: 300 });
  });

  it.each([
    [framed('\r\n```json\r\n{"name": "a"}\r\n```\r\n'), { text: '', calls: [{ name: 'a', arguments: '{}' }] }],
    [framed('\nHello\n', 'assistant'), { text: 'Hello', calls: [] }],
    [
      `Before\n${framed('{"name":"a"}')}\nAfter\n`,
      { text: 'Before\n\nAfter', calls: [{ name: 'a', arguments: '{}' }] },
    ],
  ])('accepts %j', (answer, expected) => {
    expect(parseAnswer(TAG, answer)).toEqual(expected);
  });

  const A = framed('\n{"name": "a"}\n');
  it.each([
    [`Looking.\n\`\`\`xml\n${A}\n${A}\n\`\`\`\n`, 'Looking.', 2],
    [`\`\`\`\n${A}\n\`\`\`\n\n\`\`\`json\n${A}\n\`\`\`\nThen we see.`, 'Then we see.', 2],
    [`\`${A}\``, '', 1],
    [`\`\`\`js\ncode\n\`\`\`\n${A}`, '```js\ncode\n```', 1],
    [`See \`file\`\n${A}`, 'See `file`', 1],
  ])("drops a fence around the calls of %j, and none of the text's own", (answer, said, count) => {
    const { answer: read, streamed } = chunksFor(answer.split(''));
    expect([read.text, streamed, read.calls.length]).toEqual([said, said, count]);
  });

  it.each([
    `I write \`<${TAG}:call>\`, and get \`<${TAG}:result call="1">\` back.`,
    `With \`${framed('{"name":"bash","arguments":{"command":"rm x"}}')}\` it would be gone.`,
  ])('keeps the explanation %j whole, and runs nothing of it', (said) => {
    expect(parseAnswer(TAG, said)).toEqual({ text: said, calls: [] });
    expect(parseAnswer(TAG, `${said}\n${A}`)).toEqual({ text: said, calls: [{ name: 'a', arguments: '{}' }] });
  });

  const args = { text: 'one,]\n\t"two"\\\n' };
  it.each([
    framed(JSON.stringify({ name: 'a', arguments: args }, null, 2)),
    framed('{"name": "a", "arguments": {"text": "one,]\n\t\\"two\\"\\\\\n",\n},}'),
    framed(JSON.stringify({ name: 'a', arguments: JSON.stringify(args) })),
    framed(JSON.stringify({ args, name: 'a' })),
    `<${TAG}:call>${JSON.stringify({ name: 'a', parameters: args })}`,
  ])('needs no corrective turn for %j', (answer) => {
    expect(parseAnswer(TAG, answer)).toEqual({ text: '', calls: [{ name: 'a', arguments: JSON.stringify(args) }] });
  });

  it('asks the model about a quoted call at the very end', () => {
    expect(parseAnswer(TAG, `\`${framed('{"name":"a"}')}\``)).toMatchObject({
      calls: [],
      fault: expect.stringMatching(/backticks/),
    });
  });

  it.each([
    [`<${TAG}:call>{"name":"a","arguments":{"text":"cut o`, /not valid JSON/],
    [`</${TAG}:call>`, /no opening marker/],
    [framed('{"name":"a","arguments":{"command":"ls \\\n-l"}}'), /not valid JSON/],
    [framed('{name: a}'), /not valid JSON/],
    [framed('{"name":"a","arguments":[1]}'), /an object/],
    [framed('{"name":"a","path":"x"}'), /exactly "name"/],
    [framed('null'), /exactly "name"/],
    [framed('{"name":"a"}') + framed('Invented', 'result'), /not a call/],
  ])('runs nothing of %j', (answer, fault) => {
    expect(parseAnswer(TAG, `Said. ${answer}`)).toEqual({
      text: 'Said.',
      calls: [],
      fault: expect.stringMatching(fault),
    });
  });
});

describe('a call outside the markers', () => {
  const find = (answer) => findStrayCall(answer, ['bash', 'read', 'job_list']);
  const JSON_CALL = '{"name": "bash", "arguments": {"command": "ls"}}';
  const fenced = (language, body) => `\`\`\`${language}\n${body}\n\`\`\``;

  it.each([
    'call:default_api:bash{command:ls}',
    'call:bash{command:<ctrl46>ls<ctrl46>}',
    '<|tool_call>call:job_list{}<tool_call|>',
    'call:default_api:bash{command:cat <<END\nSome `words`.\n\nEND}',
    'call:default_api:read{path:a}call:default_api:read{path:b}\nI am waiting.',
    'default_api.bash(command="ls")',
    fenced('tool_code', 'print(default_api.bash(command="ls"))'),
    `<tool_call>\n${JSON_CALL}\n</tool_call>\nIt shows two files.`,
    '<function_calls>\n  <invoke name="bash">\n    <parameter name="command">ls</parameter>\n  </invoke>\n</function_calls>',
    '<function=bash>{"command": "ls"}</function>',
    `[TOOL_CALLS] [${JSON_CALL}]`,
  ])('is certain of %j', (stray) => {
    for (const before of ['', 'I will look.\n', 'I will look.\r\n\r\n', '我先看看。\n']) {
      expect(find(before + stray)).toMatchObject({ textBefore: before.trim(), isCertain: true });
    }
  });

  it('finds one that follows a sentence on its line', () => {
    expect(find('Looking.call:default_api:bash{command:ls}')).toMatchObject({ name: 'bash', textBefore: 'Looking.' });
  });

  it.each([
    JSON_CALL,
    '{\n  "tool": "bash",\n  "args": {\n    "command": "ls"\n  }\n}',
    '{"arguments": {"command": "ls"}, "name": "bash"}',
    `{"tool_calls": [{"type": "function", "function": ${JSON_CALL}}]}`,
    fenced('json', JSON_CALL),
    fenced('python', 'print(default_api.bash(command="ls"))'),
    fenced('tool_code', 'bash(command="ls")'),
    `<g00000000:call>\n${JSON_CALL}\n</g00000000:call>`,
    'bash(command="ls")',
    'functions.bash({"command": "ls"})',
    'bash{command:ls}',
    '<bash>\n<command>ls</command>\n</bash>',
    'Action: bash\nAction Input: {"command": "ls"}',
  ])('suspects %j where the answer stops', (stray) => {
    for (const before of ['', 'Let me look.\n', '我先看看。\n\n']) {
      expect(find(before + stray)).toEqual({ name: 'bash', textBefore: before.trim(), isCertain: false });
    }
  });

  it.each([
    'call:default_api:no_such_tool{command:ls}',
    'Gemini writes `call:default_api:bash{command:ls}`',
    'Gemini sometimes writes call:default_api:bash{command:ls}',
    'call:default_api:bash{command:ls} is what Gemini writes.',
    'The log has:\n> call:default_api:bash{command:ls}',
    `The log has this line:\n${fenced('', 'call:default_api:bash{command:ls}')}`,
    `${fenced('', 'call:default_api:bash{command:ls}')}\nThat is the line which fails.`,
    `A call looks like this:\n${fenced('json', JSON_CALL)}`,
    `Let me show an example:\n${JSON_CALL}`,
    `${JSON_CALL}\n\nThat was in the file (line 3)`,
    fenced('js', 'read({ path: "a" })'),
    fenced('python', 'f = open("a")\nread(size=1)'),
    `Use this:\n${fenced('python', 'read(size=1)')}`,
    fenced('bash', 'bash -c "(ls)"'),
    '{"name": "bash", "version": "5.2"}',
    'I used bash (the tool) to read (all of) it.',
    'read(2) is a system call (see the manual)',
  ])('leaves %j alone', (answer) => {
    expect(find(answer)).toBeUndefined();
  });
});

describe('the transcript', () => {
  it("is the same for both generations of DSH's messages", () => {
    const tools = [{ name: 'read', description: 'Reads.', parameters: { type: 'object' } }];
    const calls = ['c1', 'c2'].map((id) => ({ type: 'tool-call', id, name: 'read', arguments: '{}' }));
    const opening = [
      { role: 'user', content: [...text('Look'), { type: 'image' }], source: { kind: 'user' } },
      { role: 'assistant', content: [...text('Looking'), ...calls] },
    ];
    const result = { toolCallId: 'c2', isError: true, content: text('No such file') };
    const context = (kind) => ({ role: 'user', content: text('Context'), source: { kind } });
    const [old, later] = [
      {
        system: 'One\n\nTwo',
        messages: [...opening, { role: 'user', content: [{ type: 'tool-result', ...result }] }, context('plugin')],
      },
      {
        messages: [
          { role: 'system', content: [...text('One'), ...text('Two')] },
          { role: 'developer', content: [{ type: 'tool-addition' }] },
          ...opening,
          { role: 'tool', ...result },
          context('runtime-context'),
        ],
      },
    ]
      .map((request) => normalizeRequest({ ...request, tools }))
      .map((request) => [hashHistory(request), agentPrompt(TAG, request), ...transcribe(TAG, request.messages, 0)]);
    expect(later).toEqual(old);
    expect(old[2]).toContain(`<${TAG}:result call="2" tool="read" error>\nNo such file\n`);
    expect(old[2]).toContain('[image left out');
  });

  it('keeps an update to the system prompt in its place', () => {
    const messages = ['system', 'user', 'system', 'user'].map((role, index) => ({ role, content: text(`${index}`) }));
    const [part] = transcribe(TAG, normalizeRequest({ messages }).messages, 0);
    expect(conversationIn(TAG, [{ role: 'user', text: part }])).toEqual([
      ['user', '1'],
      ['system', '2'],
      ['user', '3'],
    ]);
  });

  it('loses nothing and stays under the limit, whatever the sizes', async () => {
    const size = fc.oneof(fc.nat(200_000), fc.integer({ min: 148_000, max: 150_100 }));
    const body = fc
      .tuple(fc.constantFrom('a', '汉', '🙂', '\n'), size)
      .map(([unit, bytes]) => `x${unit.repeat(bytes / Buffer.byteLength(unit))}`);
    const property = fc.property(fc.array(body, { minLength: 1, maxLength: 5 }), (bodies) => {
      const parts = transcribe(
        TAG,
        bodies.map((words) => ({ role: 'user', fromPerson: true, content: text(words) })),
        0,
      );
      expect(parts.every((part) => Buffer.byteLength(part) <= MAX_MESSAGE_BYTES && part.isWellFormed())).toBe(true);
      const seen = conversationIn(
        TAG,
        parts.map((part) => ({ role: 'user', text: part })),
      );
      expect(seen).toEqual(bodies.map((words) => ['user', words]));
    });
    await fc.assert(property, { seed: 3, numRuns: 40 });
  });
});

describe('usage', () => {
  it('counts the context once when a step takes several messages, or DSH would compact too early', () => {
    const message = (inputTokens, cacheReadTokens) => ({
      usage: { inputTokens, cacheReadTokens, outputTokens: 10, thinkingTokens: 4 },
      contextTokens: inputTokens + cacheReadTokens,
    });
    expect(usageOf([message(500, 1000), message(100, 1500)])).toEqual({
      inputTokens: 600,
      cacheReadTokens: 1000,
      outputTokens: 12,
      reasoningTokens: 8,
    });
    expect(usageOf([message(1000, 0), message(2000, 0)])).toMatchObject({ inputTokens: 2000, cacheReadTokens: 0 });
  });
});
