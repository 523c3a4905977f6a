import { library } from '../../tsup.base.ts';

export default library({ index: 'src/index.ts', http: 'src/http/index.ts', 'in-process': 'src/in-process/index.ts' });
