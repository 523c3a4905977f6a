import { isIPv4 } from 'node:net';
import { gangwayHome } from '@dsh-gangway/store';
import { Refusal } from '../refusal.ts';

/** Codex passes a server only the variables that its configuration names. */
export const HOST_VARIABLES = [
  'DSH_HOST_URL',
  'DSH_HOST_MODE',
  'DSH_ALLOW_REMOTE_HOST',
  'DSH_REQUEST_TIMEOUT_MS',
  'DSH_APPROVAL_TIMEOUT_MS',
  'DSH_BRIDGE_AGENT_PRESET',
  'DSH_BRIDGE_TIME_ZONE',
] as const;
type Variable = (typeof HOST_VARIABLES)[number];

const DEFAULT_ORIGIN = 'http://127.0.0.1:3080';
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export interface ConnectionSettings {
  /** GANGWAY_HOME. */
  readonly home: string;
  readonly address:
    | { readonly source: 'configured' | 'default'; readonly origin: string }
    | { readonly source: 'discovered' };
  readonly allowRemote: boolean;
  readonly timeoutMs: number;
  readonly approvalTimeoutMs?: number;
  readonly preset?: string;
  readonly timeZone?: string;
}

const invalid = (message: string) => new Refusal('invalid_configuration', message);

export function readSettings(env: NodeJS.ProcessEnv): ConnectionSettings {
  const read = (name: Variable) => env[name]?.trim() || undefined;
  function milliseconds(name: Variable): number | undefined {
    const value = read(name);
    if (value === undefined) return undefined;
    if (/^[1-9]\d*$/.test(value) && Number(value) <= LONGEST_TIMER_MS) return Number(value);
    throw invalid(`${name} must be a whole number of milliseconds, from 1 to ${LONGEST_TIMER_MS}.`);
  }

  const allowRemote = /^(1|true)$/i.test(read('DSH_ALLOW_REMOTE_HOST') ?? '');
  const url = read('DSH_HOST_URL');
  return {
    home: gangwayHome(env),
    address: url ? { source: 'configured', origin: bareOrigin(url, allowRemote) } : addressOf(read('DSH_HOST_MODE')),
    allowRemote,
    timeoutMs: milliseconds('DSH_REQUEST_TIMEOUT_MS') ?? 30_000,
    approvalTimeoutMs: milliseconds('DSH_APPROVAL_TIMEOUT_MS'),
    preset: read('DSH_BRIDGE_AGENT_PRESET'),
    timeZone: checkedZone(read('DSH_BRIDGE_TIME_ZONE')),
  };
}

function addressOf(mode = 'static'): ConnectionSettings['address'] {
  if (mode === 'static') return { source: 'default', origin: DEFAULT_ORIGIN };
  if (mode === 'desktop-auto') return { source: 'discovered' };
  throw invalid('DSH_HOST_MODE must be static or desktop-auto.');
}

function checkedZone(timeZone: string | undefined): string | undefined {
  try {
    return timeZone && new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;
  } catch {
    throw invalid('DSH_BRIDGE_TIME_ZONE must name an IANA time zone, such as Asia/Shanghai.');
  }
}

function bareOrigin(text: string, allowRemote: boolean): string {
  const url = hostUrl(text, allowRemote, 'DSH_HOST_URL');
  if (url.href === `${url.origin}/`) return url.origin;
  const remedy = url.searchParams.has('token') ? ', and give the URL with the token to "gangway login"' : '';
  throw invalid(`DSH_HOST_URL must be a bare origin: set it to ${url.origin}${remedy}.`);
}

/** The text is never quoted back, since it may hold a token. */
export function hostUrl(text: string, allowRemote: boolean, what: string): URL {
  const url = URL.parse(text);
  if (!url || !/^https?:$/.test(url.protocol))
    throw invalid(`${what} must be an http address, such as ${DEFAULT_ORIGIN}.`);
  const { hostname } = url;
  if (
    allowRemote ||
    hostname === 'localhost' ||
    hostname === '[::1]' ||
    (isIPv4(hostname) && hostname.startsWith('127.'))
  ) {
    return url;
  }
  throw invalid(`${hostname} is not this machine. To send prompts there anyway, set DSH_ALLOW_REMOTE_HOST=1.`);
}
