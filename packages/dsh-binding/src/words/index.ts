/** Runs, undos and failures in words for a person. The `/agy` commands and the indicator's page share them. */
export { wordFailure } from './failures.ts';
export { wordApply, wordConflict, wordStatus, wordStep, wordUndo } from './outcomes.ts';
export { type ReadablePatch, readablePatch, wordEncoding } from './patch.ts';
export { type Reader, readerOf } from './reader.ts';
