/** Registers a model provider. DSH's adapter class keeps gaining methods, and DSH calls them without checking. */
import { type Dsh, needService, safely } from '../plugin.ts';
import type { StreamChunk } from './chunks.ts';
import { type HostRequest, type LlmRequest, normalizeRequest } from './request.ts';

export interface ModelInfo {
  readonly id: string;
  readonly name: string;
  readonly description?: string;
  readonly inputModalities?: readonly ('text' | 'image')[];
  readonly context?: { readonly contextWindow: number };
  readonly reasoning?: { readonly efforts: readonly { id: string; name: string }[]; readonly defaultEffort?: string };
}

export interface RetryPolicy {
  readonly maxRetries: number;
  readonly retryableCodes: readonly string[];
  readonly initialDelayMs: number;
  readonly maxDelayMs: number;
  readonly jitterRatio: number;
}

export interface Provider {
  readonly id: string;
  readonly name: string;
  /** DSH's own unless given. */
  readonly retryPolicy?: RetryPolicy;
  /** Answer from a cache, and never with nothing: later versions offer only what is listed. */
  listModels(): readonly ModelInfo[] | Promise<readonly ModelInfo[]>;
  /** DSH also asks about ids that are not listed. The answer must carry the same id. */
  resolveModel(id: string, signal?: AbortSignal): ModelInfo | Promise<ModelInfo>;
  /** Report a failure as a `finish` chunk of kind `error`. */
  stream(request: LlmRequest): AsyncIterable<StreamChunk>;
}

interface Llm {
  registerAdapter(ids: string[], adapter: object): { replace(ids: string[]): void };
}

const HOST_LLM_PACKAGE: string = '@deepseek-ai/dsh-llm';

/** Returns a function to call when the list of models has changed, so that open pages ask for it again. */
export function registerProvider(dsh: Dsh, provider: Provider): () => void {
  const adapter = completeAdapter(provider);
  let registration: ReturnType<Llm['registerAdapter']> | undefined;
  needService<Llm>(dsh, `provider ${provider.id}`, 'llm', (llm) => {
    registration = llm.registerAdapter([provider.id], adapter);
  });
  // Methods newer than this code get the host's own defaults. Registration does not wait: headless starts at once.
  safely(dsh, 'adapter defaults', async () => {
    const host: { LlmAdapter: { prototype: object } } = await import(HOST_LLM_PACKAGE);
    Object.setPrototypeOf(adapter, host.LlmAdapter.prototype);
    dsh.features.found('adapter defaults', 'inherited');
  });
  return () => safely(dsh, 'announcing new models', () => registration?.replace([provider.id]));
}

function completeAdapter(provider: Provider): object {
  const { id, name, retryPolicy } = provider;
  const stream = (request: HostRequest) => provider.stream(normalizeRequest(request));
  const resolveModel = async (_id: string, model: string, signal?: AbortSignal) => ({
    ...(await provider.resolveModel(model, signal)),
    provider: id,
  });
  return {
    providerInfo: () => ({ id, name }),
    providerRetryPolicy: () => retryPolicy && { mode: 'normal', ...retryPolicy },
    listModels: async () => (await provider.listModels()).map((model) => ({ ...model, provider: id })),
    resolveModel,
    stream,
    prepareCall: async (_id: string, model: string, signal?: AbortSignal) => ({
      model: await resolveModel(id, model, signal),
      stream,
    }),
    imageRequestTarget: (_id: string, _model: string, image: Record<'width' | 'height' | 'bytes', number>) => ({
      width: image.width,
      height: image.height,
      maxBytes: image.bytes,
    }),
    imageRequestPricing: () => undefined,
    providerCredential: () => undefined,
    routeCredential: () => undefined,
  };
}
