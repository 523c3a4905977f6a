import { createServices } from '@dsh-gangway/agy-access';
// The plugin exports only its row. These are what that row runs for each request of DSH.
import { type HostRequest, normalizeRequest } from '../../../../packages/dsh-compat/src/llm/request.ts';
import { streamStep } from '../../../../packages/provider-adapter/src/stream.ts';
import { readConversation, writeConversation } from '../../../agy-sim/src/state.ts';
import { prose } from '../support/inputs.ts';
import { added, amount, expectText, medians, type Suite, timed } from '../support/measure.ts';
import { simulated, startBareAgy } from '../support/peers.ts';

const STEPS = 101;
const WORDS = 200;
const MESSAGES = 1000;

/** DSH freezes its history, and hands over the same objects at each step. */
const said = (role: string, text: string) => Object.freeze({ role, content: [{ type: 'text', text }] });

/** What a step of agy as DSH's model costs beyond agy's own work, and what it sends. */
export const provider: Suite = async function* () {
  const place = simulated({ replies: [{ reply: 'Done.' }] });
  const services = createServices({ env: place.env });
  const bareAgy = startBareAgy(place.sim.path, place);
  const tools = Array.from({ length: 25 }, (_, index) => ({
    name: `tool_${index}`,
    description: prose(150),
    parameters: { type: 'object', properties: { path: { type: 'string', description: prose(50) } } },
  }));
  const opening = { provider: 'agy', model: 'default', sessionId: 'bench', system: prose(2000), tools };
  const history = Array.from({ length: MESSAGES }, (_, index) => (index % 2 ? 'user' : 'assistant'));
  const messages: HostRequest['messages'][number][] = history.map((role) => said(role, prose(WORDS)));
  const prompts: string[] = [];

  async function step(): Promise<void> {
    const request = normalizeRequest({ ...opening, messages });
    const turn = { selectedModel: request.model, fallbackModels: [] };
    for await (const chunk of streamStep(request, { services, project: place.cwd, turn })) {
      if (chunk.type !== 'finish') continue;
      expectText(JSON.stringify(chunk.reason), /"stop"/);
      messages.push(Object.freeze({ ...said('assistant', 'Done.'), source: { replayState: chunk.replayState } }));
    }
  }

  // The first step replays the history. The simulator would rewrite all of it at each turn, which takes many
  // times as long as what is measured here, so it is made to forget it.
  await step();
  await services.pool.endIdle();
  const [replayed] = place.sim.log().messages;
  const conversation = readConversation(place.env.HOME, replayed?.conversationId ?? '');
  if (conversation) writeConversation(place.env.HOME, { ...conversation, history: [] });

  const { ours, bare } = await medians(STEPS, {
    ours() {
      prompts.push(prose(WORDS));
      messages.push(said('user', prompts.at(-1) ?? ''));
      return timed(step);
    },
    bare() {
      const prompt = prose(WORDS);
      return timed(() => bareAgy.turn(prompt));
    },
  });
  await Promise.all([bareAgy.close(), services.close()]);

  const work = `agy as DSH's model, after ${MESSAGES} messages`;
  yield added(`${work}: one step`, ours, ['a bare write and read', bare], 5);
  const sent = place.sim.log().messages.filter(({ pid }) => pid !== bareAgy.pid);
  const mean = (texts: readonly string[]) => Buffer.byteLength(texts.slice(-STEPS).join('')) / STEPS;
  const bytes = mean(sent.map(({ text }) => text));
  yield amount(`${work}: sent per step`, bytes, 'bytes', undefined, ['the new message', mean(prompts)]);
};
