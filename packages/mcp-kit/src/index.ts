export type { Tool } from '@modelcontextprotocol/sdk/types.js';
export type { Sandbox } from './sandbox.ts';
export { serveTools } from './serve.ts';
export type { ServerSpec, Session, ToolCall, ToolReply } from './types.ts';
