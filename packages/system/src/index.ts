export type { Exit } from './child.ts';
export { type CommandOutcome, type CommandSpec, runCommand } from './command.ts';
export { type Detached, openDetached, startDetached } from './detached.ts';
export { endAbandonedTree } from './end-tree.ts';
export { decodePath, encodePath, nativePath, readDirectory } from './file-names.ts';
export {
  hasCode,
  ifPresent,
  isBusy,
  renameFile,
  renameFileSync,
  type Retry,
  retryWhileBusy,
  retryWhileBusySync,
  shareRetries,
} from './files.ts';
export { confirmRunning, identify, isRunning, type ProcessIdentity, SIGN_OF_LIFE_MS } from './identity.ts';
export { createLink } from './links.ts';
export { type Pace, startPace } from './pace.ts';
export { closeAtEnd, endInput } from './pipes.ts';
export { listTrees, type ProcessTree, startTree } from './process-tree.ts';
export { findProgram, readVariable, windowsProgram } from './programs.ts';
export { findShell, refuseShellLine, runShell, type Shell, type ShellOutcome } from './shell.ts';
export { digest, stampOf, UNSETTLED } from './stamps.ts';
export { activeNow, setActiveTimeout } from './suspension.ts';
export { createTail, type Tail } from './tail.ts';
export { createTemporaryDir, removeTemporaryDir } from './temporary-dir.ts';
export { TREE_VARIABLE, type TreeNote } from './tree-members.ts';
