import { isRecord } from '../formats/format.ts';

const HIDDEN = '(hidden)';
const SECRET_NAME = /key|token|secret|pass|auth|cookie|credential/i;
/** As in `--token=…`, `?token=…` and `Authorization: …`. */
const AFTER_SECRET_NAME = new RegExp(`((?:${SECRET_NAME.source})[\\w-]*[=:]).+`, 'is');
const USER_IN_URL = /(?<=:\/\/)[^/\s]+(?=@)/g;

/** A server's entry as it may be shown, since an agent or a log may be reading setup's output. */
export function withoutSecrets(value: unknown, name = ''): unknown {
  if (Array.isArray(value)) return value.map((item, index) => withoutSecrets(item, optionName(value[index - 1])));
  if (isRecord(value))
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, withoutSecrets(item, key)]));
  if (typeof value !== 'string') return value;
  return SECRET_NAME.test(name) ? HIDDEN : value.replace(USER_IN_URL, HIDDEN).replace(AFTER_SECRET_NAME, `$1${HIDDEN}`);
}

const optionName = (argument: unknown) => (typeof argument === 'string' && /^-[\w-]+$/.test(argument) ? argument : '');
