/** The user's own agy if it may be used, and otherwise the simulator. */
import { join } from 'node:path';
import { decideSignIn, findAgy, withoutSignIn } from '@dsh-gangway/agy-runner';
import { installSim } from '@dsh-gangway/agy-sim';
import { type Config, loadConfig } from '@dsh-gangway/store';

export interface ChosenAgy {
  readonly config: Partial<Config>;
  readonly env: NodeJS.ProcessEnv;
  /** One line that says which it is, and why. */
  readonly notice: string;
}

export async function chooseAgy(env: NodeJS.ProcessEnv, dir: string): Promise<ChosenAgy> {
  const config = await loadConfig({ env });
  const agy = await findAgy({ command: config.agyPath, env }).catch((error: Error) => error);
  if (agy instanceof Error) return simulated(env, dir, agy.message);
  const decision = decideSignIn(config.signIn, env);
  if (!decision.allowed) return simulated(env, dir, decision.message);
  return { config, env, notice: `your own, ${agy.version} at ${agy.path} (sign-in: ${decision.signIn}).` };
}

function simulated(env: NodeJS.ProcessEnv, dir: string, why: string): ChosenAgy {
  const sim = installSim({ home: join(dir, 'agy-sim'), replyModule: join(import.meta.dirname, 'simulated-agy.ts') });
  return {
    // The simulator has no account, and this choice stays in the demo's own home.
    config: { agyPath: sim.path, signIn: 'enterprise' },
    // It logs its environment, so it is given no key.
    env: withoutSignIn(env),
    notice: `SIMULATED. Whatever the task, it fixes the sample's two known faults. ${why}`,
  };
}
