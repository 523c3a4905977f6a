export { type DshBrowser, type DshPage, launchBrowser } from './browser.ts';
export type { Session } from './client.ts';
export { type Gateway, startGateway } from './gateway/index.ts';
export { GENERATIONS, type Generation, PROTOCOLS } from './installed.ts';
export { call, type Model, type ModelRequest, type Reply, script } from './script.ts';
export { createTestbed, type Testbed, type TestbedOptions } from './testbed.ts';
export type { Turn } from './turns.ts';
export type { Web } from './web.ts';
