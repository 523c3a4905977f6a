import { login as logIn } from '@dsh-gangway/orchestrator/setup';
import { gangwayHome } from '@dsh-gangway/store';
import { hostEnvironments } from '../doctor/dsh.ts';
import { findRegistrations } from '../doctor/registrations.ts';
import { note, print } from '../terminal/output.ts';

export async function login(url: string): Promise<void> {
  const [env] = hostEnvironments(findRegistrations(process.env, gangwayHome()).found, process.env);
  const { origin, needed, inUse } = await logIn(url, env);
  print(needed ? `Logged in to DSH at ${origin}.` : `The DSH at ${origin} needs no login.`);
  if (!inUse) note(`The dsh_* tools use another address; run "gangway setup --host ${origin}", or set DSH_HOST_URL.`);
}
