import { bundle } from '../../tsup.base.ts';

export default bundle({ main: 'src/main.ts', index: 'src/index.ts', setup: 'src/setup.ts' });
