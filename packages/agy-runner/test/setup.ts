import { installSim } from '@dsh-gangway/agy-sim';
import { isAlive, scratchDir, scratchEnv } from '@dsh-gangway/test-kit';
import { onTestFinished } from 'vitest';
import { agyEnvironment, createPool, findAgy } from '../src/index.ts';

/** A pool, a simulated agy, and a launch that edits a scratch directory. */
export async function setUp(simOptions = {}, limits = {}) {
  const env = scratchEnv();
  const sim = installSim({ home: env.HOME, ...simOptions });
  const pool = createPool(limits);
  onTestFinished(() => pool.close());
  const launch = {
    agy: await findAgy({ command: sim.path, env }),
    cwd: scratchDir(),
    env: agyEnvironment(env),
    access: 'edit',
  };
  // Only there does Windows keep a process warm.
  if (process.platform === 'win32') process.chdir(launch.cwd);
  const alive = () => [...sim.log().starts, ...sim.log().children].map(({ pid }) => pid).filter(isAlive);
  return { env, sim, pool, launch, alive };
}
