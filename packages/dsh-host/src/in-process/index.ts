export type { Block, EventData, LogEvent, StreamChunk, ToolResult, TurnFailure } from './log.ts';
export { loggedModelOf, toolResultOf } from './log.ts';
export type { LiveEvent, LiveFeed } from './live.ts';
export { type InProcessHost, inProcessHost, type Permission } from './host.ts';
export { FACADES, type HostContext, type SessionHeader } from './services.ts';
