import { bundle, runEntries, taskEntries } from '../../tsup.base.ts';

export default bundle({ bin: 'src/bin.ts', ...runEntries, ...taskEntries });
