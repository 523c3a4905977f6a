export type { LiveEvent, LiveFeed } from './live.ts';
export { type InProcessHost, inProcessHost, type Permission } from './host.ts';
export { FACADES, type HostContext, type SessionHeader } from './services.ts';
