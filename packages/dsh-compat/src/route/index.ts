export type { Operation } from './answer.ts';
export { longPoll } from './long-poll.ts';
export { serveRoute } from './serve.ts';
