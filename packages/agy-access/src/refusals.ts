import type { Block } from '@dsh-gangway/quota-client';
import { refusalsOf } from '@dsh-gangway/tool-kit';

const BLOCKS: Record<Block['reason'], string> = {
  empty: 'is spent',
  reserve: 'is below quotaReserve, the part kept for your own work,',
  'recent-failure': 'ran out in a recent run, and is spent',
};

type Blocked = { group: string; reason: Block['reason']; resetAt?: string; usable?: string };

export const refusal = refusalsOf({
  'quota-blocked': [
    'QUOTA_BLOCKED',
    ({ group, reason, resetAt = 'it is reset', usable }: Blocked) =>
      `agy's quota for ${group} ${BLOCKS[reason]} until ${resetAt}${usable ? `; the model ${usable} still has some` : ''}.`,
  ],
  'inside-run': [
    'NOT_PERMITTED',
    () => 'An agy or a check that Gangway started cannot start another run; do the work directly.',
  ],
});
