import { callRoute } from '@dsh-gangway/dsh-compat/browser';
import { ROUTE } from '../names.ts';
import type { Replies } from '../settings/wire.ts';

export function ask<Name extends keyof Replies>(operation: Name, input?: object): Promise<Replies[Name]> {
  return callRoute(ROUTE, operation, input);
}
