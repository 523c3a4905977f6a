import { bundle } from '../../tsup.base.ts';

// Tests may be starting the simulator while it is rebuilt, so the old files are not removed first.
export default { ...bundle({ main: 'src/agy/main.ts' }), clean: false };
