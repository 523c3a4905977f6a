export { type Diff, readDiff } from './diff.ts';
export { ReaderError } from './errors.ts';
export { agentKey, type ReaderOptions, readerLaunch } from './launch.ts';
export { readOutside } from './outside.ts';
export { findProjectCode } from './project-code.ts';
export { type EarlierTurn, withDiff, withEarlierTurns, withFileList } from './prompts.ts';
