/** The real DSH with every plugin that is installed, and a simulated agy. */
import { installSim } from '@dsh-gangway/agy-sim';
import { createTestbed } from '@dsh-gangway/dsh-testbed';
import { packPackage, writeFiles } from '@dsh-gangway/test-kit';

/** The fifth plugin is loaded into a running DSH, and so costs its boot nothing. */
const INSTALLED = ['preset', 'indicator', 'provider-adapter', 'anywhere-bridge'];

export async function dshWithPlugins() {
  const bed = await createTestbed({ plugins: await Promise.all(INSTALLED.map(packPackage)) });
  const { HOME = '', GANGWAY_HOME = '' } = bed.env;
  const config = { agyPath: installSim({ home: HOME }).path, signIn: 'enterprise', prewarm: 'off' };
  writeFiles(GANGWAY_HOME, { 'config.yaml': JSON.stringify(config) });
  return bed;
}
