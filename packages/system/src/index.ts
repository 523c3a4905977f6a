export { type CommandOutcome, type CommandSpec, runCommand } from './command.ts';
export { TREE_VARIABLE } from './end-tree.ts';
export { ifPresent, renameFile, renameFileSync, retryWhileBusy, retryWhileBusySync } from './files.ts';
export { identify, isRunning, type ProcessIdentity } from './identity.ts';
export { type Exit, type ProcessTree, startTree } from './process-tree.ts';
export { findProgram, readVariable, windowsProgram } from './programs.ts';
export { createTail, type Tail } from './tail.ts';
