export { serveTools } from './serve.ts';
export type { ServerSpec, Session, ToolCall, ToolReply } from './types.ts';
