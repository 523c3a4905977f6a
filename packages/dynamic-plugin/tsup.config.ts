import type { Options } from 'tsup';
import { bundle, watchdogEntry } from '../../tsup.base.ts';

/** The body of a function that returns `apply`. The sandbox has no imports and no Node. */
const sandbox: Options = {
  entry: { sandbox: 'src/sandbox/main.ts' },
  format: 'iife',
  globalName: 'plugin',
  platform: 'neutral',
  target: 'es2022',
  silent: true,
  outExtension: () => ({ js: '.js' }),
  footer: { js: 'return plugin.apply;' },
};

const programs = bundle({ index: 'src/index.ts', bin: 'src/bin.ts', worker: 'src/worker/main.ts', ...watchdogEntry });

export default [{ ...programs, clean: ['!sandbox.js'] }, sandbox];
