/** Model requests in their later shape, and the adapter methods that later versions call without checking. */
import { overlay, type Seams } from './seam.ts';

interface Block {
  readonly type: string;
  readonly text?: string;
}

interface Message {
  readonly role: string;
  readonly content: readonly Block[];
  readonly source?: { readonly kind: string; readonly form?: string };
}

interface Request {
  readonly provider: string;
  readonly model: string;
  readonly purpose?: string;
  readonly system?: string;
  readonly signal?: AbortSignal;
  readonly messages: readonly Message[];
}

type Stream = (request: Request) => AsyncIterable<unknown>;

interface Adapter {
  prepareCall(provider: string, model: string, signal?: AbortSignal): Promise<{ stream: Stream }>;
  imageRequestPricing(provider: string, model: string): unknown;
  imageRequestTarget(provider: string, model: string, image: object): unknown;
  providerCredential(provider: string): unknown;
  routeCredential(provider: string, model: string): unknown;
}

interface Llm {
  registerAdapter(providers: string[], adapter: Adapter): unknown;
  stream(request: Request): AsyncIterable<unknown>;
}

/** Lets a plugin send a request that it was given on to another provider. */
const requestsOnRc8 = new WeakMap<readonly Message[], Request>();

function laterRequest(request: Request): Request {
  const { system, ...rest } = request;
  const history = request.messages.map(laterMessage);
  const messages = request.purpose ? history.map(withoutUserSource) : [...openingMessages(system), ...history];
  requestsOnRc8.set(messages, request);
  return Object.freeze({ ...(request.purpose ? request : rest), messages });
}

function openingMessages(system = ''): Message[] {
  return [
    { role: 'system', content: system.split('\n\n').map((text) => ({ type: 'text', text })) },
    { role: 'developer', content: [{ type: 'tool-addition' }] },
  ];
}

function laterMessage(message: Message): Message {
  const { content, source } = message;
  if (content[0]?.type === 'tool-result') {
    const { type: _type, ...result } = content[0];
    return { ...message, ...result, role: 'tool' };
  }
  if (source?.form !== 'snapshot') return message;
  const reminders = content.map((block) => ({
    ...block,
    text: `<system-reminder>\n${block.text}\n</system-reminder>`,
  }));
  return { ...message, content: reminders, source: { kind: 'runtime-context' } };
}

function withoutUserSource(message: Message): Message {
  return message.source?.kind === 'user' ? { role: message.role, content: message.content } : message;
}

function adapterOnRc8(adapter: Adapter): Adapter {
  return overlay(adapter, {
    async *stream(request: Request) {
      const { provider, model, signal } = request;
      adapter.providerCredential(provider);
      adapter.routeCredential(provider, model);
      adapter.imageRequestPricing(provider, model);
      adapter.imageRequestTarget(provider, model, { width: 1, height: 1, bytes: 1 });
      yield* (await adapter.prepareCall(provider, model, signal)).stream(laterRequest(request));
    },
  });
}

export const llmSeams: Seams = {
  services: {
    llm: {
      members: (real: Llm) => ({
        registerAdapter: (providers: string[], adapter: Adapter) =>
          real.registerAdapter(providers, adapterOnRc8(adapter)),
        stream(request: Request) {
          const { system, messages } = requestsOnRc8.get(request.messages) ?? request;
          return real.stream({ ...request, system, messages });
        },
      }),
    },
  },
  events: {
    'llm/stream': (ctx, listener: (request: Request, next: unknown) => unknown, options) =>
      ctx.on('llm/stream', (request: Request, next: unknown) => listener(laterRequest(request), next), options),
  },
};
