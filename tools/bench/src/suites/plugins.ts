import { createTestbed, type Testbed } from '@dsh-gangway/dsh-testbed';
import { dshWithPlugins } from '../support/dsh.ts';
import { medians, ratio, type Suite } from '../support/measure.ts';

const boot = (bed: Testbed) => async () => {
  const begun = performance.now();
  const web = await bed.web();
  await web.rpc('session.create', { cwd: bed.project });
  const elapsed = performance.now() - begun;
  await web.stop();
  return elapsed;
};

export const plugins: Suite = async function* () {
  const [alone, full] = [await createTestbed(), await dshWithPlugins()];
  try {
    const { ours, bare } = await medians(15, { ours: boot(full), bare: boot(alone) });
    yield ratio("DSH's boot, with every plugin", ours, ['DSH alone', bare]);
  } finally {
    await Promise.all([alone.close(), full.close()]);
  }
};
