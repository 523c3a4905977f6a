/** Agents and sessions as a plugin sees them: no `session.events`, a model of the agent's own, a directory that moves. */
import { type Context, type Listener, overlay, type Seams } from './seam.ts';

interface Route {
  readonly provider: string;
  readonly model: string;
  readonly reasoningEffort?: string;
}

export interface Session {
  readonly header: { readonly cwd?: string };
  readonly events: readonly unknown[];
  requestHeader(): { config: Route } | undefined;
}

export interface Agent {
  readonly session: Session;
  readonly ctx: Context;
}

const views = new WeakMap<object, object>();
const originals = new WeakMap<object, object>();
const selectedRoutes = new WeakMap<Agent, Route>();
const directories = new WeakMap<Session, string>();

/** Replaces each agent and session in a value on its way to a plugin. */
export function toPlugin<Value>(value: Value): Value {
  if (value instanceof Promise) return value.then(toPlugin) as Value;
  return replaceShallowly(value, (item) => {
    const members = views.has(item) || originals.has(item) ? undefined : laterMembers(item);
    if (members) {
      const view = overlay(item, members);
      views.set(item, view);
      originals.set(view, item);
    }
    return views.get(item);
  });
}

function toHost<Value>(value: Value): Value {
  return replaceShallowly(value, (item) => originals.get(item));
}

/** A service whose methods take and give agents and sessions as a plugin sees them. */
export function translating<Service extends object>(service: Service): Service {
  return overlay(service, {}, (member) =>
    typeof member === 'function' ? (...args: unknown[]) => toPlugin(member(...args.map(toHost))) : member,
  );
}

/** Looks at the value itself, and one level into an array or a plain object. */
function replaceShallowly<Value>(value: Value, replacement: (item: object) => object | undefined): Value {
  const replace = (item: unknown) => (typeof item === 'object' && item !== null && replacement(item)) || item;
  if (typeof value !== 'object' || value === null) return value;
  const isContainer = Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype;
  if (replace(value) !== value || !isContainer) return replace(value) as Value;
  if (Object.values(value).every((item) => replace(item) === item)) return value;
  if (Array.isArray(value)) return value.map(replace) as Value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, replace(item)])) as Value;
}

function laterMembers(item: object): object | undefined {
  if ('requestHeader' in item) return { events: undefined, snapshotEvents: () => (item as Session).events };
  if (!('followup' in item && 'session' in item && 'ctx' in item)) return undefined;
  const agent = item as Agent;
  const defaults = () => agent.ctx.get('agentDefaultModel') as { currentSelection(): Route };
  const model = {
    select: (route: Route) => void selectedRoutes.set(agent, route),
    current: () => selectedRoutes.get(agent) ?? agent.session.requestHeader()?.config ?? defaults().currentSelection(),
  };
  return { session: toPlugin(agent.session), model };
}

type RequestListener = (request: { agent: Agent }, next: () => Promise<Route>) => Promise<Route>;

function routeOf({ provider, model, reasoningEffort }: Route): string {
  return JSON.stringify([provider, model, reasoningEffort]);
}

function refuseRouteChange(listener: RequestListener): Listener {
  return async (request: { agent: Agent }, next: () => Promise<Route>) => {
    const proposed = await next();
    const answered = await listener(request, async () => proposed);
    if (routeOf(answered) !== routeOf(proposed)) throw new Error('agent/request cannot change the model selection');
    return answered;
  };
}

export const agentSeams: Seams = {
  services: {
    workingDirectory: {
      builtOn: 'sessions',
      members: () => ({ get: (session: Session) => directories.get(session) ?? session.header.cwd }),
    },
  },
  events: {
    'agent/request': (ctx, listener: RequestListener, options) =>
      ctx.on('agent/request', refuseRouteChange(listener), options),
  },
  setUp(root) {
    const applySelection: RequestListener = async ({ agent }, next) => {
      const proposed = await next();
      return selectedRoutes.get(agent) ?? proposed;
    };
    root.on('agent/request', applySelection, { prepend: true });
    root.inject(['commands'], (ctx) => {
      (ctx.get('commands') as { register(command: object): unknown }).register({
        name: 'cd',
        description: 'Move the session, as plugins see it',
        input: { hint: 'absolute path' },
        handler({ agent, rawInput }: { agent: Agent; rawInput: string }) {
          directories.set(agent.session, rawInput.trim());
          return { kind: 'success', text: 'Moved.' };
        },
      });
    });
  },
};
