import { browserHalf, bundle } from '../../tsup.base.ts';

export default [bundle({ index: 'src/index.ts' }), browserHalf('@dsh-gangway/anywhere-bridge', 'src/client/index.ts')];
