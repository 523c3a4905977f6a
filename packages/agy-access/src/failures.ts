import { AgyUnavailableError } from '@dsh-gangway/agy-runner';
import { ConfigError } from '@dsh-gangway/store';
import { messageOf } from '@dsh-gangway/text';
import { Refusal } from '@dsh-gangway/tool-kit';

/** Anything thrown, as a refusal with a status and a code. */
export function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  const message = messageOf(error);
  if (error instanceof AgyUnavailableError) return new Refusal('AGY_UNAVAILABLE', error.code, {}, message);
  if (error instanceof ConfigError) return new Refusal('BAD_ARGS', error.code, {}, message);
  return new Refusal('ERROR', 'unexpected', {}, message);
}
