/** The frame of a plugin's host half. DSH ends on one unhandled rejection, and does not boot if `apply` throws. */
import type { Context } from './context.ts';
import { collectFeatures, type Features } from './features.ts';

/** The running DSH, as one plugin sees it. */
export interface Dsh {
  readonly ctx: Context;
  readonly features: Features;
}

/** Makes a plugin's `apply`. It never throws, and DSH's boot does not wait for an async `setUp`. */
export function safeApply<Config = unknown>(
  setUp: (dsh: Dsh, config: Config | undefined) => unknown,
): (ctx: Context, config?: Config) => void {
  return (ctx, config) => {
    const dsh = { ctx, features: collectFeatures() };
    safely(dsh, 'start-up', () => setUp(dsh, config));
  };
}

/** Starts `work` at once. If it throws or rejects, the feature is reported as missing and nothing else happens. */
export function safely(dsh: Dsh, feature: string, work: () => unknown): void {
  new Promise((resolve) => resolve(work())).catch((error) => dsh.features.missing(feature, error));
}

/** A service that this DSH may lack, under the type that the caller declares for it. */
export function service<Service>(dsh: Dsh, name: string): Service | undefined {
  return dsh.ctx.get(name) as Service | undefined;
}

/** Runs `use` safely whenever the service comes up, perhaps never. What it registers lasts as long as the service. */
export function withService<Service>(
  dsh: Dsh,
  feature: string,
  name: string,
  use: (service: Service, scoped: Dsh) => unknown,
): void {
  const ready = (ctx: Context) => safely(dsh, feature, () => use(ctx.get(name) as Service, { ...dsh, ctx }));
  safely(dsh, feature, () => {
    if ('inject' in dsh.ctx) dsh.ctx.inject?.([name], ready);
    else if (service(dsh, name)) ready(dsh.ctx);
  });
}

/** As `withService`, for a service that every profile should have: until `use` has run, the feature is missing. */
export function needService<Service>(
  dsh: Dsh,
  feature: string,
  name: string,
  use: (service: Service, scoped: Dsh) => void,
): void {
  if (!service(dsh, name)) dsh.features.missing(feature, `This DSH has no "${name}" service.`);
  withService<Service>(dsh, feature, name, (found, scoped) => {
    dsh.features.found(feature, 'registered');
    use(found, scoped);
  });
}

/** Listens to one of DSH's plain events. A listener that fails is reported, and disturbs nothing. */
export function listen<Args extends unknown[]>(dsh: Dsh, event: string, listener: (...args: Args) => unknown): void {
  const feature = `listening to ${event}`;
  const guarded = (...args: unknown[]) => safely(dsh, feature, () => listener(...(args as Args)));
  safely(dsh, feature, () => dsh.ctx.on(event, guarded));
}
