/**
 * Fair claims between processes, by Lamport's bakery algorithm. Each claimant writes only its own file,
 * so there is no lock for a killed process to leave behind.
 */
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { identify, listTrees, type ProcessIdentity } from '@dsh-gangway/system';
import {
  CLAIM,
  type ClaimRecord,
  claimPath,
  type Facts,
  listClaims,
  releaseClaim,
  standingClaim,
} from './claim-files.ts';
import { heldUpBy, type Needs, waitsFor } from './claim-order.ts';
import { giveSignsOfLife } from './signs-of-life.ts';
import { amendState, writeState } from './state.ts';

export interface Wanted extends Needs, Pick<ClaimRecord, 'owner' | 'facts'> {}

export interface Claim {
  readonly id: string;
  /** The conflicting claims that come first. With none, this one is granted. */
  blockers(): ClaimRecord[];
  /** Resolves once granted. An abort rejects, and the claim must still be released. */
  granted(signal?: AbortSignal): Promise<void>;
  /** Keeps the claim standing after this process has died, until these and this process's trees have gone. */
  shareWith(processes: readonly ProcessIdentity[]): void;
  /** Adds a key that nobody else can know yet, such as the id of a conversation that has just begun. */
  addKey(key: string): void;
  setFacts(facts: Facts): void;
  /** Hands a granted claim to its owner: it then outlives every process, until `releaseClaim`. */
  detach(): void;
  release(): void;
}

const POLL_MS = 15;

/** Takes a place in the queue. Claims in different scopes never meet. */
export function joinQueue(home: string, scope: string, wanted: Wanted): Claim {
  const id = randomUUID();
  const path = claimPath(home, scope, id);
  let own: ClaimRecord = { ...wanted, id, ticket: 0, createdAt: new Date().toISOString(), holders: [identify()] };
  let released = false;

  const stopSigns = giveSignsOfLife(path, () => {
    if (own.trees && !isDeepStrictEqual(own.trees, listTrees())) publish({ trees: listTrees() });
  });

  function publish(changes: Partial<ClaimRecord>): void {
    own = { ...own, ...changes };
    // Anyone may release a detached claim.
    if (!released) amendState(CLAIM, path, own, own.holders ? 'always' : 'if-present');
  }

  function release(): void {
    released = true;
    stopSigns();
    releaseClaim(home, scope, id);
  }

  /** A borrower says whom it passes, and then makes sure that none of those was granted in the meantime. */
  function passWaiters(lenderId: string): void {
    const before = own.passes ?? [];
    const heldUp = () =>
      heldUpBy(lenderId, listClaims(home, scope)).filter((other) => other !== id && !before.includes(other));
    const wished = heldUp();
    if (wished.length === 0) return;
    publish({ passes: [...before, ...wished] });
    publish({ passes: [...before, ...heldUp().filter((other) => wished.includes(other))] });
  }

  function blockers(): ClaimRecord[] {
    if (own.borrows) passWaiters(own.borrows);
    const look = () => listClaims(home, scope).filter((other) => waitsFor(own, other));
    const found = look();
    // While we looked, a borrower may have passed us and its lender left.
    return found.length > 0 ? found : look();
  }

  async function granted(signal?: AbortSignal): Promise<void> {
    const stillBlocks = (blocker: ClaimRecord) => {
      const now = standingClaim(claimPath(home, scope, blocker.id));
      return now !== undefined && waitsFor(own, now);
    };
    for (let first; (first = blockers()[0]); ) {
      // One file is enough to watch, but a borrower may become able to pass it.
      do await sleep(POLL_MS, undefined, { signal });
      while (!own.borrows && stillBlocks(first));
    }
  }

  try {
    writeState(CLAIM, path, own);
    publish({ ticket: 1 + Math.max(0, ...listClaims(home, scope).map((claim) => claim.ticket)) });
  } catch (error) {
    release();
    throw error;
  }

  return {
    id,
    blockers,
    granted,
    release,
    shareWith: (processes) => publish({ holders: [identify(), ...processes], trees: listTrees() }),
    addKey: (key) => publish({ keys: [...(own.keys ?? []), key] }),
    setFacts: (facts) => publish({ facts }),
    detach() {
      stopSigns();
      publish({ holders: undefined, trees: undefined });
    },
  };
}
