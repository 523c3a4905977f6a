/** The real DSH with the packed plugin, the simulated agy, and no DeepSeek key. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { installSim } from '@dsh-gangway/agy-sim';
import { createTestbed } from '@dsh-gangway/dsh-testbed';
import { packPackage, scratchDir, writeFiles } from '@dsh-gangway/test-kit';
import { expect } from 'vitest';
import { conversationIn, tagIn } from './fixtures/reading.ts';

export const MODEL = 'gemini-3.8-flash';
const fixture = (name) => join(import.meta.dirname, 'fixtures', name);

/** A prompt that makes the model give these replies in turn. `TAG` in them becomes the conversation's tag. */
export const plan = (...replies) => `plan:${Buffer.from(JSON.stringify(replies)).toString('base64url')}`;
export const call = (name, args = {}) => `<TAG:call>\n${JSON.stringify({ name, arguments: args })}\n</TAG:call>`;

export async function createBed(options = {}) {
  const dir = scratchDir('provider');
  const sim = installSim({ home: join(dir, 'home'), replyModule: fixture('model.ts') });
  const bed = await createTestbed({
    dir,
    plugins: [await packPackage('provider-adapter')],
    deepseek: 'none',
    ...options,
  });
  const home = bed.env.GANGWAY_HOME;
  const log = join(dir, 'requests.ndjson');
  writeFileSync(log, '');
  const patches = [
    { id: 'agent-default-model', config: { provider: 'agy', model: MODEL } },
    { insert: [{ id: 'meddler', name: fixture('meddler.mjs'), config: { log } }] },
  ];
  const configure = (config = {}) =>
    writeFiles(home, { 'config.yaml': JSON.stringify({ signIn: 'enterprise', agyPath: sim.path, ...config }) });
  configure();

  /** Each message that agy has had since this was called, with its process. Titles are left out. */
  function watch() {
    const before = sim.log().messages.length;
    return () => {
      const { messages, starts } = sim.log();
      return messages
        .slice(before)
        .map((message) => ({ ...starts.findLast(({ pid }) => pid === message.pid), ...message }))
        .filter(({ agentBody }) => !agentBody.includes('You have no tools.'));
    };
  }

  /** What the model had before it when it last answered is what DSH last sent: no more, and no less. */
  function expectInStep(last) {
    const request = JSON.parse(readFileSync(log, 'utf8').trimEnd().split('\n').at(-1));
    const history = sim.history(last.conversationId);
    const asked = history.slice(0, history.findLastIndex(({ role }) => role === 'user') + 1);
    const seen = withoutCorrections(conversationIn(tagIn(last.agentBody), asked)).map(comparable);
    expect(seen).toEqual(request.messages.flatMap(pairsOf));
    expect(last.agentBody.includes(`${request.system}\n\n# How the conversation`)).toBe(true);
    const tools = [
      ...last.agentBody
        .split('\n# Tools\n')
        .at(-1)
        .matchAll(/^## (\w+)$/gm),
    ].map(([, name]) => name);
    expect(tools).toEqual(request.tools.map(({ name }) => name));
    return seen;
  }

  return {
    ...bed,
    home,
    sim,
    configure,
    watch,
    expectInStep,
    web: (run = {}) => bed.web({ patches, ...run }),
    headless: (task) => bed.headless(task, { patches }),
  };
}

/** A correction tells the model that the calls before it are void, and that its text goes on. */
function withoutCorrections(seen) {
  const kept = [];
  for (const [index, [role, content]] of seen.entries()) {
    const goesOn = seen[index - 1]?.[0] === 'note' && role === 'assistant' && kept.at(-1)[0] === 'assistant';
    if (role === 'note') while (kept.at(-1)[0] === 'call') kept.pop();
    else if (goesOn) kept.at(-1)[1] += `\n\n${content}`;
    else kept.push([role, content]);
  }
  return kept;
}

/** Later versions wrap DSH's own context in a reminder, which is the one difference that the model may see. */
function comparable([role, content]) {
  if (role === 'call') return [role, JSON.parse(content)];
  return [role, role === 'harness' ? content.replace(/<system-reminder>\n|\n<\/system-reminder>/g, '') : content];
}

function pairsOf({ role, content, source }) {
  const textOf = (blocks) => blocks.flatMap(({ type, text }) => (type === 'text' ? text : [])).join('\n\n');
  const speaker = role === 'assistant' || source.kind === 'user' ? role : 'harness';
  const others = content.flatMap((block) => {
    if (block.type === 'tool-result') return [['result', textOf(block.content)]];
    return block.type === 'tool-call' ? [['call', { name: block.name, arguments: JSON.parse(block.arguments) }]] : [];
  });
  return [...(textOf(content) ? [comparable([speaker, textOf(content)])] : []), ...others];
}

export const chunksOf = (turn, type) =>
  turn.events.flatMap(({ data }) => (data.chunk?.type === type ? [data.chunk] : []));
export const distinct = (list, key) => new Set(list.map((each) => each[key])).size;
