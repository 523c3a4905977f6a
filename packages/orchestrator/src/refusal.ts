import { HostError } from '@dsh-gangway/dsh-host';
import { ConfigError, StoreError } from '@dsh-gangway/store';
import { messageOf } from '@dsh-gangway/text';
import { ArgumentError, Refusal as HistoryRefusal } from '@dsh-gangway/tool-kit';

export type Fields = Record<string, string | number | boolean | undefined>;

/** A failure with a code for programs, a sentence with the remedy, and facts for the result's first line. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  readonly code: string;
  readonly fields: Fields;
  constructor(code: string, message: string, fields: Fields = {}) {
    super(message);
    this.code = code;
    this.fields = fields;
  }
}

const HOST_CODES: Record<string, string> = {
  unreachable: 'host_unreachable',
  'no-reply': 'host_unreachable',
  'model-unavailable': 'profile_unavailable',
  'effort-unsupported': 'reasoning_effort_unsupported',
};

/** Any failure as a Refusal. Its own fields win over those given here. */
export function asRefusal(error: unknown, fields: Fields = {}): Refusal {
  if (error instanceof Refusal) return new Refusal(error.code, error.message, { ...fields, ...error.fields });
  if (error instanceof HistoryRefusal) return new Refusal(error.code.replaceAll('-', '_'), error.message, fields);
  if (error instanceof ConfigError) return new Refusal('invalid_configuration', error.message, fields);
  if (error instanceof StoreError) return new Refusal('state_unusable', error.message, fields);
  if (error instanceof ArgumentError)
    return new Refusal('invalid_input', error.message, { ...fields, parameter: error.parameter });
  const code = error instanceof HostError ? (HOST_CODES[error.code] ?? error.code.replaceAll('-', '_')) : 'failed';
  return new Refusal(code, messageOf(error), fields);
}
