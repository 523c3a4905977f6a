import { library } from '../../tsup.base.ts';

export default library({ index: 'src/index.ts', route: 'src/route/index.ts', browser: 'src/browser/index.ts' });
