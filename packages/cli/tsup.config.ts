import { bundle, runEntries } from '../../tsup.base.ts';

export default bundle({ bin: 'src/bin.ts', ...runEntries });
