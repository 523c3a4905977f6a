import { existsSync, readFileSync } from 'node:fs';
import { agyPath, type Settings, type SignIn } from '../state.ts';
import { home, Refusal, since } from './context.ts';

const KNOWN_KEYS = [
  'permissions',
  'toolPermission',
  'agentMode',
  'modelProvider',
  'model',
  'trustedWorkspaces',
  'allowNonWorkspaceAccess',
  'disableSlashCommands',
  'useG1Credits',
];

export interface Schema {
  type?: string;
  properties?: Record<string, Schema>;
  enum?: unknown[];
}

/** The user's settings under those of `--settings`, where a list replaces the user's list of the same name. */
export function loadSettings(flag?: string): Settings {
  const path = agyPath(home, 'settings.json');
  const user: Settings = existsSync(path) ? readJson('settings', path) : {};
  if (flag === undefined) return user;
  const given: Settings = readJson('--settings', flag);
  const unknown = Object.keys(given).find((key) => !KNOWN_KEYS.includes(key));
  if (unknown) throw new Refusal(1, `error: invalid --settings: unknown key "${unknown}"`);
  return { ...user, ...given, permissions: { ...user.permissions, ...given.permissions } };
}

/** What agy would sign in with. */
export function signInOf(settings: Settings): SignIn {
  const { AGY_LLM_GATEWAY_URL, AGY_ADC_AUTH = '', GEMINI_API_KEY } = process.env;
  if (AGY_LLM_GATEWAY_URL && since('1.2.15')) return 'gateway';
  if (settings.modelProvider !== 'gemini') return /^(true|1)$/.test(AGY_ADC_AUTH) ? 'cloud' : 'saved-login';
  if (GEMINI_API_KEY) return 'api-key';
  throw new Refusal(1, 'error: modelProvider is "gemini" in settings, but GEMINI_API_KEY is not set');
}

export function loadSchema(flag?: string): Schema | undefined {
  if (flag === undefined) return undefined;
  const schema: Schema = readJson('--json-schema', flag);
  if (schema.type !== 'object' && since('1.2.14')) {
    throw new Refusal(1, 'error: invalid --json-schema: the root must have "type": "object"');
  }
  return schema;
}

function readJson(what: string, jsonOrPath: string): Record<string, unknown> {
  try {
    const text = jsonOrPath.trimStart().startsWith('{') ? jsonOrPath : readFileSync(jsonOrPath, 'utf8');
    return { ...(JSON.parse(since('1.5.8') ? text.replace(/^\uFEFF/, '') : text) as object) };
  } catch (error) {
    throw new Refusal(1, `error: invalid ${what}: ${String(error)}`);
  }
}
