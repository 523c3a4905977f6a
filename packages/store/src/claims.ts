/**
 * Fair claims between processes, by Lamport's bakery algorithm. Each claimant writes only its own file,
 * so there is no lock for a killed process to leave behind, and no clock to trust.
 */
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import * as v from 'valibot';
import { identify, isRunning, type ProcessIdentity } from '@dsh-gangway/system';
import { removeState } from './files.ts';
import { isInside } from './paths.ts';
import { amendState, readState, readStates, stateKind, writeState } from './state.ts';

export interface Wanted {
  /** Conflict when equal. */
  readonly keys?: readonly string[];
  /** Real paths. Conflict when one equals or contains the other. */
  readonly paths?: readonly string[];
  /** Two shared claims never conflict. */
  readonly shared?: boolean;
  /** Who this is for, to tell those who have to wait: a run id or a task id. */
  readonly owner?: string;
}

export interface ClaimRecord extends Wanted {
  readonly id: string;
  /** The place in the queue; 0 for the instant in which the claimant is choosing it. */
  readonly ticket: number;
  readonly createdAt: string;
  /** The claim stands while any of these runs. Without them it stands until it is released. */
  readonly holders?: readonly ProcessIdentity[];
}

export interface Claim {
  readonly id: string;
  /** The conflicting claims that come first. With none, this one is granted. */
  blockers(): ClaimRecord[];
  /** Resolves once granted. An abort rejects, and the claim must still be released. */
  granted(signal?: AbortSignal): Promise<void>;
  /** Keeps the claim standing after this process has died, for as long as one of these still runs. */
  shareWith(processes: readonly ProcessIdentity[]): void;
  /** Adds a key that nobody else can know yet, such as the id of a conversation that has just begun. */
  addKey(key: string): void;
  /** Hands a granted claim to its owner: it then outlives every process, until `releaseClaim`. */
  detach(): void;
  release(): void;
}

const CLAIM = stateKind<ClaimRecord>(
  1,
  v.object({
    id: v.string(),
    ticket: v.number(),
    createdAt: v.string(),
    keys: v.optional(v.array(v.string())),
    paths: v.optional(v.array(v.string())),
    holders: v.optional(v.array(v.object({ pid: v.number(), start: v.string() }))),
  }),
);

const POLL_MS = 15;
const EXTENSION = '.ndjson';

const scopeDir = (home: string, scope: string) => join(home, 'claims', scope);
const claimPath = (home: string, scope: string, id: string) => join(scopeDir(home, scope), id + EXTENSION);
const stands = ({ holders }: ClaimRecord) => holders?.some((holder) => isRunning(holder)) ?? true;

/** Takes a place in the queue. Claims in different scopes never meet. */
export function joinQueue(home: string, scope: string, wanted: Wanted): Claim {
  let own: ClaimRecord = {
    ...wanted,
    id: randomUUID(),
    ticket: 0,
    createdAt: new Date().toISOString(),
    holders: [identify()],
  };
  const { id } = own;
  const release = () => releaseClaim(home, scope, id);
  const publish = (changes: Partial<ClaimRecord>) => {
    own = { ...own, ...changes };
    amendState(CLAIM, claimPath(home, scope, id), own);
  };
  const blocks = (other: ClaimRecord) => other.id !== id && conflict(own, other) && inQueueOrder(other, own) < 0;
  const blockers = () => listClaims(home, scope).filter(blocks);

  try {
    writeState(CLAIM, claimPath(home, scope, id), own);
    publish({ ticket: 1 + Math.max(0, ...listClaims(home, scope).map((claim) => claim.ticket)) });
  } catch (error) {
    release();
    throw error;
  }

  async function granted(signal?: AbortSignal): Promise<void> {
    // Whoever joins later queues behind us, so watching these files alone is enough.
    for (const blocker of blockers()) {
      for (;;) {
        const now = readState(CLAIM, claimPath(home, scope, blocker.id));
        if (!now || !blocks(now) || !stands(now)) break;
        await sleep(POLL_MS, undefined, { signal });
      }
    }
  }

  return {
    id,
    blockers,
    granted,
    release,
    shareWith: (processes) => publish({ holders: [identify(), ...processes] }),
    addKey: (key) => publish({ keys: [...(own.keys ?? []), key] }),
    detach: () => publish({ holders: undefined }),
  };
}

/** The standing claims, in queue order. Those of dead holders are cleared on the way. */
export function listClaims(home: string, scope: string): ClaimRecord[] {
  return readStates(CLAIM, scopeDir(home, scope), EXTENSION)
    .filter((claim) => stands(claim) || !clearIfAbandoned(claimPath(home, scope, claim.id)))
    .sort(inQueueOrder);
}

export function releaseClaim(home: string, scope: string, id: string): void {
  removeState(claimPath(home, scope, id));
}

/** Reads again first: the holder may have shared or detached the claim just before it died. */
function clearIfAbandoned(path: string): boolean {
  const last = readState(CLAIM, path);
  if (last && stands(last)) return false;
  removeState(path);
  return true;
}

function inQueueOrder(a: ClaimRecord, b: ClaimRecord): number {
  return a.ticket - b.ticket || (a.id < b.id ? -1 : 1);
}

function conflict(a: Wanted, b: Wanted): boolean {
  if (a.shared && b.shared) return false;
  const overlaps = (path: string) => b.paths?.some((other) => isInside(path, other) || isInside(other, path));
  return Boolean(a.keys?.some((key) => b.keys?.includes(key)) || a.paths?.some(overlaps));
}
