/** A chat-completions server on loopback that stands in for DeepSeek's. */
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { defaultReply, isPrompt, type Model, type ModelReply, type ModelRequest } from './script.ts';

export interface ScriptedModel {
  readonly url: string;
  /** Every request so far, titles and compactions included. */
  readonly requests: readonly ModelRequest[];
  /** The conversation's own requests, of one session or of all. */
  turns(sessionId?: string): ModelRequest[];
  /** Lets the replies with this `hold` finish, now and from now on. */
  release(hold: string): void;
  close(): Promise<void>;
}

type ChatBody = {
  model: string;
  messages: { role: string; content?: string | { text?: string }[] | null }[];
  tools?: { function: { name: string } }[];
  max_tokens?: number;
};

const TITLE_MAX_TOKENS = 64;

export async function startModel(model?: Model): Promise<ScriptedModel> {
  const requests: ModelRequest[] = [];
  const holds = new Map<string, PromiseWithResolvers<void>>();

  function holdNamed(name: string): PromiseWithResolvers<void> {
    const hold = holds.get(name) ?? Promise.withResolvers<void>();
    holds.set(name, hold);
    return hold;
  }

  async function answer(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    if (!incoming.url?.endsWith('/chat/completions')) return fail(response, 404, 'The scripted model only chats.');
    const request = readRequest(incoming.headers, (await json(incoming)) as ChatBody);
    requests.push(request);
    const reply = (await model?.(request)) ?? defaultReply(request);
    await stream(response, typeof reply === 'string' ? { text: reply } : reply, (name) => holdNamed(name).promise);
  }

  const server = createServer((incoming, response) => {
    // DSH does not retry a 400, so a faulty script fails its turn at once.
    answer(incoming, response).catch((error) => fail(response, 400, `The model's script failed: ${error}`));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    turns: (id) => requests.filter(({ purpose, sessionId }) => purpose === 'turn' && (id ?? sessionId) === sessionId),
    release: (name) => holdNamed(name).resolve(),
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

function readRequest(headers: IncomingHttpHeaders, body: ChatBody): ModelRequest {
  const all = body.messages.map(({ role, content }) => ({
    role,
    text: Array.isArray(content) ? content.map((part) => part.text ?? '').join('') : (content ?? ''),
  }));
  const messages = all.filter(({ role }) => role !== 'system');
  const fresh = messages.slice(messages.findLastIndex(({ role }) => role === 'assistant') + 1);
  const isTitle = !body.tools && body.max_tokens === TITLE_MAX_TOKENS;
  return {
    purpose: headers['x-deepseek-harness-compact'] ? 'compaction' : isTitle ? 'title' : 'turn',
    sessionId: String(headers['x-deepseek-harness-session-id']),
    model: body.model,
    system: all.find(({ role }) => role === 'system')?.text ?? '',
    tools: body.tools?.map((tool) => tool.function.name) ?? [],
    messages,
    prompt: fresh.findLast(isPrompt)?.text ?? '',
    toolResults: fresh.filter(({ role }) => role === 'tool').map(({ text }) => text),
    body,
  };
}

async function stream(response: ServerResponse, reply: ModelReply, released: (hold: string) => Promise<void>) {
  const hangUp = new AbortController();
  response.on('close', () => hangUp.abort());
  const pause = (ms?: number) => (ms ? sleep(ms, undefined, { signal: hangUp.signal }) : undefined);
  const send = (event: object) => response.write(`data: ${JSON.stringify(event)}\n\n`);

  await pause(reply.delayMs);
  if (reply.error) return fail(response, reply.error.status, reply.error.message);
  response.writeHead(200, { 'content-type': 'text/event-stream' }).flushHeaders();
  if (reply.reasoning) send({ choices: [{ delta: { reasoning_content: reply.reasoning } }] });
  for (const content of [reply.text ?? []].flat()) {
    send({ choices: [{ delta: { content } }] });
    await pause(reply.paceMs);
  }
  if (reply.hold) await released(reply.hold);
  for (const [index, { name, args }] of (reply.calls ?? []).entries()) {
    const toolCall = { index, id: `call_${randomUUID()}`, function: { name, arguments: JSON.stringify(args) } };
    send({ choices: [{ delta: { tool_calls: [toolCall] } }] });
  }
  send({
    choices: [{ delta: {}, finish_reason: reply.calls?.length ? 'tool_calls' : (reply.finish ?? 'stop') }],
    usage: { prompt_tokens: 100, completion_tokens: 10, total_tokens: 110 },
  });
  response.end('data: [DONE]\n\n');
}

function fail(response: ServerResponse, status: number, message: string): void {
  if (response.headersSent) response.destroy();
  else response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify({ error: { message } }));
}
