/** Finding the user's DSH and getting in. Gangway only connects: it never starts or stops a Host. */
import { join } from 'node:path';
import { type DshHost, hasCode } from '@dsh-gangway/dsh-host';
import { connectHost, signIn } from '@dsh-gangway/dsh-host/http';
import { pathKey, readState, stateKind, writeState } from '@dsh-gangway/store';
import * as v from 'valibot';
import { Refusal } from '../refusal.ts';
import { findDesktop } from './desktop.ts';
import { hostUrl, readSettings, type ConnectionSettings } from './settings.ts';

const DISCOVERY_TIMEOUT_MS = 3000;

const LOGIN = stateKind(1, v.object({ cookie: v.string() }));

const loginPath = (home: string, origin: string) => join(home, 'dsh', 'logins', `${pathKey(origin)}.json`);

function connectTo({ home, timeoutMs }: ConnectionSettings, origin: string): Promise<DshHost> {
  return connectHost({ origin, timeoutMs, cookie: readState(LOGIN, loginPath(home, origin))?.cookie });
}

export async function reachHost(settings: ConnectionSettings): Promise<{ host: DshHost; origin: string }> {
  const isHost = (origin: string) =>
    connectTo({ ...settings, timeoutMs: DISCOVERY_TIMEOUT_MS }, origin).then(
      () => true,
      (error: unknown) => hasCode(error, 'login-required'),
    );
  const origin = 'origin' in settings.address ? settings.address.origin : await findDesktop(isHost);
  return { host: await connectTo(settings, origin), origin };
}

export interface Login {
  readonly origin: string;
  /** False for a DSH that asks for none. Nothing is stored then. */
  readonly needed: boolean;
  /** False when this environment points the tools at another address, so that DSH_HOST_URL must be set to `origin`. */
  readonly inUse: boolean;
}

/** Trades the URL that `dsh web` prints for a cookie, and keeps that privately. The token itself is not kept. */
export async function login(printedUrl: string, env: NodeJS.ProcessEnv = process.env): Promise<Login> {
  const settings = readSettings(env);
  const { address, home, timeoutMs } = settings;
  const { origin, searchParams } = hostUrl(printedUrl.trim(), settings.allowRemote, 'The URL');
  const inUse = !('origin' in address) || address.origin === origin;
  try {
    await connectHost({ origin, timeoutMs });
    return { origin, needed: false, inUse };
  } catch (error) {
    if (!hasCode(error, 'login-required')) throw error;
  }
  const token = searchParams.get('token');
  if (!token)
    throw new Refusal('login_required', 'That URL has no token. Give the whole URL that "dsh web" prints, in quotes.');
  const cookie = await signIn({ origin, timeoutMs }, token);
  await connectHost({ origin, timeoutMs, cookie });
  writeState(LOGIN, loginPath(home, origin), { cookie });
  return { origin, needed: true, inUse };
}
