/** What the server has of one session. */
import type { Interaction } from '../sessions/interactions.ts';
import type { SourceState } from '../sessions/reader.ts';
import type { Selections } from '../sessions/state.ts';
import type { Entry, SessionRef } from '../timeline/entry.ts';
import type { Checkpoint } from './checkpoint.ts';
import { newestAnswer } from './newest-answer.ts';

export interface RemoteCopy {
  session: SessionRef;
  /** Whether the server knows the session. Any notification about one that it does not know would create it there. */
  isKnown: boolean;
  /** Whether it has been uploaded, and not only planned. */
  isUploaded?: boolean;
  /** The server has every item up to this seq. Undefined when it needs a snapshot. */
  throughSeq?: number;
  /** The unfinished answers that it was sent. */
  drafts: readonly Pick<Entry, 'id' | 'orderSeq' | 'contentHash'>[];
  /** Describes the items that it has, unless they were sent during a turn. */
  checkpoint?: Checkpoint;
  /** False once we know that the Connector holds no checkpoint. */
  mayHaveSavedCheckpoint: boolean;
  /** Why the server refused the last snapshot. No item is sent until the Connector asks for another. */
  refusal?: string;
  /** Turns that ended before this seq are history, and nobody is notified of them. */
  turnEndsFrom?: number;
  selections?: Selections;
  readonly readSelections: ReturnType<typeof newestAnswer<Selections>>;
  sourceState?: SourceState;
  /** The last of each that was sent, as JSON. */
  sentMeta?: string;
  sentState?: string;
  notices: ReadonlyMap<Interaction, Interaction['status']>;
}

export function createRemoteCopy(session: SessionRef): RemoteCopy {
  return {
    session,
    isKnown: false,
    drafts: [],
    mayHaveSavedCheckpoint: true,
    notices: new Map(),
    readSelections: newestAnswer(),
  };
}
