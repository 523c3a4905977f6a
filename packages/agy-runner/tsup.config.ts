import { library, watchdogEntry } from '../../tsup.base.ts';

export default library({ index: 'src/index.ts', ...watchdogEntry });
