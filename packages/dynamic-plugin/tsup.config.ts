import { bundle, readerEntry, sandboxHalf, watchdogEntry } from '../../tsup.base.ts';

export default [
  bundle({ index: 'src/index.ts', bin: 'src/bin.ts', worker: 'src/worker/main.ts', ...watchdogEntry, ...readerEntry }),
  sandboxHalf('src/sandbox/main.ts'),
];
