/** The facade: `apiProxy` is gone, and controllers take plain requests and throw their failures. */
import { randomUUID } from 'node:crypto';
import { laterError } from '../later-shapes.ts';
import { type Agent, type Session, toPlugin } from './agents.ts';
import type { Context, Seams } from './seam.ts';

type Result = { ok: true; value: unknown } | { ok: false; error: { code: string; message: string } };
type ApiProxy = Record<string, Record<string, (request: object) => Promise<{ result: Result }>>>;
type Route = { provider: string; model: string; reasoningEffort?: string };
type Prompt = { sessionId: string; requestId?: string; content: { text?: string }[] };

async function ask<Value>(api: ApiProxy, method: string, payload: object, rpcId: string = randomUUID()) {
  const [domain = '', name = ''] = method.split('.');
  const reply = await api[domain]?.[name]?.({ rpcId, payload });
  if (!reply) throw new Error(`rc.8 has no ${method}.`);
  const { result } = reply;
  if (!result.ok) throw laterError(result.error.code, result.error.message);
  return result.value as Value;
}

function sessionController(api: ApiProxy, ctx: Context) {
  const agents = ctx.get('agents') as { get(id: string): Agent | undefined };
  const defaults = ctx.get('agentDefaultModel') as {
    currentSelection(): Route;
    saveSelection(route: Route): Promise<void>;
  };
  const list = () => ask<{ items: { sessionId: string; blank: boolean }[] }>(api, 'sessions.list', {});

  async function wake(sessionId: string): Promise<Agent> {
    if (!agents.get(sessionId)) await ask(api, 'sessions.models', { sessionId });
    return agents.get(sessionId) as Agent;
  }

  const modelOf = async (sessionId: string) =>
    (toPlugin(await wake(sessionId)) as Agent & { model: { current(): Route; select(route: Route): void } }).model;

  /** rc.8 admits images by its own record of the model, which knows nothing of `agent.model`. */
  async function shareModel(sessionId: string): Promise<void> {
    const usersDefault = defaults.currentSelection();
    await ask(api, 'sessions.selectModel', { sessionId, ...(await modelOf(sessionId)).current() });
    await defaults.saveSelection(usersDefault);
  }

  return {
    list,
    resolveAgent: (sessionId: string) =>
      wake(sessionId).then(
        (agent) => ({ agent }),
        (error: unknown) => ({ error }),
      ),
    // The id in a request only names a blank session to use again.
    async create({ sessionId, ...request }: { sessionId?: string }) {
      const isReusable = (await list()).items.some((row) => row.sessionId === sessionId && row.blank);
      return ask(api, 'sessions.create', isReusable ? { ...request, sessionId } : request);
    },
    async prompt({ requestId, ...request }: Prompt, signal: AbortSignal) {
      signal.throwIfAborted();
      if (!requestId) throw laterError('bad-request', 'requestId is required');
      if (request.content.every(({ text }) => text?.trim() === '')) throw laterError('bad-request', 'prompt is blank');
      if (request.content.some(({ text }) => text === undefined)) await shareModel(request.sessionId);
      return ask(api, 'sessions.prompt', request, requestId);
    },
    cancel: (request: object) => ask(api, 'sessions.cancel', request),
    async selectModel({ sessionId, ...selected }: Route & { sessionId: string }) {
      (await modelOf(sessionId)).select(selected);
      defaults.saveSelection(selected).catch(() => {});
      return { selected };
    },
    async modelCatalog() {
      const catalog = await ask<{ groups: { id: string }[] }>(api, 'llm.models', {});
      return {
        ...catalog,
        default: defaults.currentSelection(),
        routableProviders: catalog.groups.map(({ id }) => id),
      };
    },
  };
}

export const controllerSeams: Seams = {
  services: {
    apiProxy: 'gone',
    sessionController: { builtOn: 'apiProxy', members: sessionController },
    workspaceController: {
      builtOn: 'apiProxy',
      members: (api: ApiProxy) => ({ create: (request: object) => ask(api, 'workspace.create', request) }),
    },
    permissionPresets: {
      members: (real: { current(events: Session['events']): string }) => ({
        current: (session: Session) => real.current(session.events),
      }),
    },
  },
};
