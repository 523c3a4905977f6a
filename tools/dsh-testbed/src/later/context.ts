/** Puts the seams together into the context that a plugin is given. DSH's own plugins keep the real one. */
import { agentSeams, toPlugin, translating } from './agents.ts';
import { connectionSeams } from './connection.ts';
import { controllerSeams } from './controller.ts';
import { llmSeams } from './llm.ts';
import { logSeams } from './log.ts';
import { presetSeams } from './presets.ts';
import { type Context, type Listener, overlay, type Seams } from './seam.ts';
import { serviceSeams } from './services.ts';
import { waterfallSeams } from './waterfalls.ts';

interface Plugin {
  readonly inject?: readonly string[];
  apply(ctx: Context, config: unknown): unknown;
}

const SEAMS: readonly Seams[] = [
  agentSeams,
  serviceSeams,
  presetSeams,
  llmSeams,
  connectionSeams,
  controllerSeams,
  waterfallSeams,
  logSeams,
];

const services: NonNullable<Seams['services']> = Object.assign({}, ...SEAMS.map((seams) => seams.services));
const events: NonNullable<Seams['events']> = Object.assign({}, ...SEAMS.map((seams) => seams.events));
let isSetUp = false;

export function laterPlugin(plugin: Plugin): Plugin {
  return {
    inject: plugin.inject?.map(nameOnRc8),
    apply: (ctx, config) => {
      if (!isSetUp) for (const seams of SEAMS) seams.setUp?.(ctx.root);
      isSetUp = true;
      return plugin.apply(laterContext(ctx), config);
    },
  };
}

/** Nobody provides a service that is gone, so whoever injects it waits for ever. */
function nameOnRc8(name: string): string {
  const seam = services[name];
  return seam === 'gone' ? `${name}Gone` : (seam?.builtOn ?? name);
}

function laterContext(ctx: Context): Context {
  const members = {
    get: (name: string) => laterService(ctx, name, ctx.get(nameOnRc8(name))),
    inject: (names: readonly string[], ready: (ctx: Context) => unknown) =>
      ctx.inject(names.map(nameOnRc8), (scoped) => ready(laterContext(scoped))),
    on(event: string, listener: Listener, options: unknown) {
      const shown = (...args: never[]) => listener(...args.map(toPlugin));
      return events[event]?.(ctx, shown as never, options) ?? ctx.on(event, shown, options);
    },
  };
  return new Proxy(ctx, {
    get(real, key) {
      if (typeof key !== 'string') return Reflect.get(real, key);
      if (Object.hasOwn(members, key)) return Reflect.get(members, key);
      // Read as a property, a service still has to be injected.
      const member: unknown = Reflect.get(real, nameOnRc8(key));
      return real.get(nameOnRc8(key)) ? laterService(real, key, member) : member;
    },
  });
}

function laterService(ctx: Context, name: string, real: unknown): unknown {
  const seam = services[name];
  if (!(real instanceof Object) || seam === 'gone') return undefined;
  if (typeof real === 'function' && !seam) return real;
  const members = seam?.members(real as never, ctx) ?? {};
  return translating(overlay(seam?.builtOn ? {} : real, members));
}
