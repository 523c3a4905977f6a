import { browserHalf, bundle, runEntries } from '../../tsup.base.ts';
import manifest from './package.json' with { type: 'json' };

export default [bundle({ index: 'src/index.ts', ...runEntries }), browserHalf(manifest.name, 'src/page/index.ts')];
