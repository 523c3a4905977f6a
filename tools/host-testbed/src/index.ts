export { createHostBed, HOSTS, type HostBed, type HostBedOptions, type HostName } from './bed.ts';
export type { ModelRequest, ToolCall } from './host.ts';
export type { HostSession, SessionOptions } from './session.ts';
