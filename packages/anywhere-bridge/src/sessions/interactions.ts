/** The approvals and questions that DSH is waiting on, and the last few that closed. */
import type { PendingRequest } from '@dsh-gangway/dsh-host';
import type { LiveEvent } from '@dsh-gangway/dsh-host/in-process';

const KEEP_CLOSED = 128;

export interface Interaction {
  readonly request: PendingRequest;
  /** Only for a notice from before DSH restarted. Its request id is lost, so the notice's id cannot be derived. */
  readonly noticeId?: string;
  /** `resolved` was answered through us, `closed` elsewhere; `expired` outlived its turn. */
  status: 'open' | 'responding' | 'resolved' | 'closed' | 'cancelled' | 'expired';
}

export interface Interactions {
  of(externalId: string): Interaction[];
  add(interaction: Interaction): void;
  onEvent(event: LiveEvent): void;
}

export const isPending = ({ status }: Interaction): boolean => status === 'open' || status === 'responding';

export function createInteractions(): Interactions {
  const all = new Map<string, Interaction>();

  function add(interaction: Interaction): void {
    all.set(interaction.request.requestId, interaction);
    const closed = [...all.values()].filter((each) => !isPending(each));
    for (const { request } of closed.slice(0, -KEEP_CLOSED)) all.delete(request.requestId);
  }

  return {
    add,
    of: (externalId) => [...all.values()].filter(({ request }) => request.sessionId === externalId),
    onEvent(event) {
      if (event.type === 'requested') add({ request: event.request, status: 'open' });
      if (event.type !== 'resolved') return;
      const interaction = all.get(event.requestId);
      // While we respond, DSH's receipt says whose answer came first.
      if (interaction?.status !== 'open') return;
      if (!event.cancelled) interaction.status = 'closed';
      else interaction.status = interaction.request.kind === 'approval' ? 'expired' : 'cancelled';
    },
  };
}
