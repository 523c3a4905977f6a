import { bundle, sandboxHalf, watchdogEntry } from '../../tsup.base.ts';

export default [
  bundle({ index: 'src/index.ts', bin: 'src/bin.ts', worker: 'src/worker/main.ts', ...watchdogEntry }),
  sandboxHalf('src/sandbox/main.ts'),
];
