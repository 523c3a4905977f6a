/** How a difference of the later versions is declared. */

export type Listener = (...args: never[]) => unknown;
export type Dispose = () => unknown;

/** The real context of a plugin. */
export interface Context {
  readonly root: Context;
  get(service: string): unknown;
  on(event: string, listener: Listener, options?: unknown): Dispose;
  effect(start: () => Dispose): Dispose;
  inject(services: readonly string[], ready: (ctx: Context) => unknown): unknown;
}

export interface ServiceSeam {
  /** For a service that rc.8 lacks: the one that it is built on, and comes and goes with. */
  readonly builtOn?: string;
  /** The members that differ from the real service's. An undefined member is one that is gone. */
  members(real: never, ctx: Context): object;
}

export interface Seams {
  readonly services?: Readonly<Record<string, ServiceSeam | 'gone'>>;
  /** Subscribes a plugin's listener, in place of `ctx.on`. */
  readonly events?: Readonly<Record<string, (ctx: Context, listener: never, options: unknown) => Dispose>>;
  /** Runs once, before the first plugin starts. */
  readonly setUp?: (root: Context) => void;
}

/** `real` with some members replaced. The others are passed through `adapt`, and methods keep their receiver. */
export function overlay<Real extends object>(real: Real, members: object, adapt = (member: unknown) => member): Real {
  // The target is a blank, since a proxy may not differ from a frozen one.
  return new Proxy({} as Real, {
    get(_blank, key) {
      if (Object.hasOwn(members, key)) return Reflect.get(members, key);
      const member: unknown = Reflect.get(real, key);
      return adapt(typeof member === 'function' ? member.bind(real) : member);
    },
    has: (_blank, key) => (Object.hasOwn(members, key) ? Reflect.get(members, key) !== undefined : key in real),
  });
}
