import { type Claim, joinQueue, type Wanted } from '@dsh-gangway/store';

/** Apart from the claims of DSH tasks, since such a task may itself delegate to agy. */
const SCOPE = 'agy';

export const conversationKey = (id: string) => `conversation:${id}`;

export function queueFor(home: string, wanted: Wanted): Claim {
  return joinQueue(home, SCOPE, wanted);
}
