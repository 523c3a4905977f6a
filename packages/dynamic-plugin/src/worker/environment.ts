/**
 * DSH starts a child with what a project's `.env` added, and without any variable that is named like a secret.
 * The worker needs the opposite of both. The sandbox can look a variable up, but cannot list them.
 */
import { SIGN_IN_VARIABLES } from '@dsh-gangway/agy-runner';
import type { Services } from '@dsh-gangway/agy-access';
import type { Channel } from '../channel.ts';
import type { SandboxMethods } from '../protocol.ts';

const KEYRING_VARIABLES = ['GNOME_KEYRING_CONTROL', 'GNOME_KEYRING_PID'];

export async function adoptUserEnvironment(sandbox: Channel<SandboxMethods>): Promise<void> {
  const inherited = { ...process.env };
  // Git fails if their count arrives without them.
  const gitKeys = Array.from({ length: Number(inherited.GIT_CONFIG_COUNT) || 0 }, (_, n) => `GIT_CONFIG_KEY_${n}`);
  const wanted = [...SIGN_IN_VARIABLES, ...KEYRING_VARIABLES, ...gitKeys];
  const own = await sandbox.call('environment', { inherited, wanted });
  for (const name of Object.keys(inherited)) if (!(name in own)) delete process.env[name];
  Object.assign(process.env, own);
}

/** `passEnv` can be edited at any time. A bad configuration is reported by the call that follows. */
export async function fetchPassedVariables(sandbox: Channel<SandboxMethods>, services: Services): Promise<void> {
  const config = await services.config().catch(() => undefined);
  const wanted = config?.passEnv.filter((name) => !(name in services.env)) ?? [];
  if (wanted.length > 0) Object.assign(services.env, await sandbox.call('environment', { inherited: {}, wanted }));
}
