import { bundle, runEntries } from '../../tsup.base.ts';

export default bundle({ index: 'src/index.ts', bin: 'src/bin.ts', ...runEntries });
