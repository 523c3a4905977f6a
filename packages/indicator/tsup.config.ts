import { browserHalf, bundle, readerEntry, watchdogEntry } from '../../tsup.base.ts';
import manifest from './package.json' with { type: 'json' };

export default [
  bundle({ index: 'src/index.ts', ...watchdogEntry, ...readerEntry }),
  browserHalf(manifest.name, 'src/page/index.ts'),
];
