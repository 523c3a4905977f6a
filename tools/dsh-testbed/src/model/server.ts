/** A server on loopback that stands in for DeepSeek's. */
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { defaultReply, isPrompt, type Model, type ModelReply, type ModelRequest } from '../script.ts';
import { chatCompletions } from './chat-completions.ts';
import type { WireFormat } from './format.ts';
import { messagesApi } from './messages.ts';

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

type Body = { model: string; max_tokens?: number };

const FORMATS = { '/chat/completions': chatCompletions, '/v1/messages': messagesApi };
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
    const [, format] = Object.entries(FORMATS).find(([path]) => incoming.url?.split('?')[0]?.endsWith(path)) ?? [];
    if (!format) return fail(response, 404, 'The scripted model only chats.');
    const request = readRequest(format, incoming.headers, (await json(incoming)) as Body);
    requests.push(request);
    const reply = (await model?.(request)) ?? defaultReply(request);
    await stream(
      format,
      response,
      typeof reply === 'string' ? { text: reply } : reply,
      (name) => holdNamed(name).promise,
    );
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

function readRequest(format: WireFormat, headers: IncomingHttpHeaders, body: Body): ModelRequest {
  const { messages: all, tools } = format.read(body as never);
  const messages = all.filter(({ role }) => role !== 'system');
  const fresh = messages.slice(messages.findLastIndex(({ role }) => role === 'assistant') + 1);
  const isTitle = tools.length === 0 && body.max_tokens === TITLE_MAX_TOKENS;
  return {
    purpose: headers['x-deepseek-harness-compact'] ? 'compaction' : isTitle ? 'title' : 'turn',
    sessionId: String(headers['x-deepseek-harness-session-id']),
    model: body.model,
    system: all.find(({ role }) => role === 'system')?.text ?? '',
    tools,
    messages,
    prompt: fresh.findLast(isPrompt)?.text ?? '',
    toolResults: fresh.filter(({ role }) => role === 'tool').map(({ text }) => text),
    body,
  };
}

async function stream(
  format: WireFormat,
  response: ServerResponse,
  reply: ModelReply,
  released: (hold: string) => Promise<void>,
) {
  const hangUp = new AbortController();
  response.on('close', () => hangUp.abort());
  const pause = (ms?: number) => (ms ? sleep(ms, undefined, { signal: hangUp.signal }) : undefined);

  await pause(reply.delayMs);
  if (reply.error) return fail(response, reply.error.status, reply.error.message);
  response.writeHead(200, { 'content-type': 'text/event-stream' }).flushHeaders();
  const write = format.write((text) => response.write(text));
  if (reply.reasoning) write.reasoning(reply.reasoning);
  for (const delta of [reply.text ?? []].flat()) {
    write.text(delta);
    await pause(reply.paceMs);
  }
  if (reply.hold) await released(reply.hold);
  for (const call of reply.calls ?? []) write.call(`call_${randomUUID()}`, call);
  write.end(reply.calls?.length ? 'tool_calls' : (reply.finish ?? 'stop'));
  response.end();
}

function fail(response: ServerResponse, status: number, message: string): void {
  if (response.headersSent) response.destroy();
  else response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify({ error: { message } }));
}
