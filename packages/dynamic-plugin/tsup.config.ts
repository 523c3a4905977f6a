import { bundle, runEntries, sandboxHalf } from '../../tsup.base.ts';

export default [
  bundle({ index: 'src/index.ts', bin: 'src/bin.ts', worker: 'src/worker/main.ts', ...runEntries }),
  sandboxHalf('src/sandbox/main.ts'),
];
