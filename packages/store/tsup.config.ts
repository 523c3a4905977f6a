import { library } from '../../tsup.base.ts';

export default library({ index: 'src/index.ts', status: 'src/status.ts' });
