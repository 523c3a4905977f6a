export { type Action, type Reply, script } from './actions.ts';
export type { FailureName } from './failures.ts';
export { installSim, type Sim, writeLauncher } from './install.ts';
export type { ReplyFunction, SimOptions } from './options.ts';
export type { SimLog } from './state.ts';
