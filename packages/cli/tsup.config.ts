import { bundle, readerEntry, watchdogEntry } from '../../tsup.base.ts';

export default bundle({ bin: 'src/bin.ts', ...watchdogEntry, ...readerEntry });
