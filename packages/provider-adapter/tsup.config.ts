import { browserHalf, bundle, watchdogEntry } from '../../tsup.base.ts';

export default [
  bundle({ index: 'src/index.ts', ...watchdogEntry }),
  browserHalf('@dsh-gangway/provider-adapter', 'src/page/index.ts'),
];
