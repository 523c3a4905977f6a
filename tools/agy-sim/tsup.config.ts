import { bundle } from '../../tsup.base.ts';

export default bundle({ main: 'src/agy/main.ts' });
