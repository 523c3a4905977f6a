import { bundle, taskEntries } from '../../tsup.base.ts';

export default bundle({ bin: 'src/bin.ts', index: 'src/index.ts', setup: 'src/setup.ts', ...taskEntries });
