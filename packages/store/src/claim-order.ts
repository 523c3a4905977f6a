/** Which claim waits for which. */
import { isInside } from './paths.ts';

export interface Needs {
  /** Conflict when equal. */
  readonly keys?: readonly string[];
  /** Real paths. Conflict when one equals or contains the other. */
  readonly paths?: readonly string[];
  /** Two shared claims never conflict. */
  readonly shared?: boolean;
  /**
   * The id of a claim on whose behalf this one works. It goes ahead of that lender and of all who wait for the lender,
   * and they wait for it. Borrowers of one lender take turns among themselves.
   */
  readonly borrows?: string;
}

export interface Place extends Needs {
  readonly id: string;
  /** The place in the queue; 0 for the instant in which the claimant is choosing it. */
  readonly ticket: number;
  /** The claims that a borrower has gone ahead of. */
  readonly passes?: readonly string[];
}

export function inQueueOrder(a: Place, b: Place): number {
  return a.ticket - b.ticket || (a.id < b.id ? -1 : 1);
}

export function waitsFor(claim: Place, other: Place): boolean {
  if (claim.id === other.id || !conflict(claim, other)) return false;
  return passes(claim, other) === passes(other, claim) ? inQueueOrder(other, claim) < 0 : passes(other, claim);
}

/**
 * The ids of a lender and of all that cannot be granted before it has gone, but for its borrowers.
 * `queue` is in queue order.
 */
export function heldUpBy(lenderId: string, queue: readonly Place[]): string[] {
  const held: Place[] = [];
  for (const claim of queue) {
    if (claim.borrows === lenderId) continue;
    if (claim.id === lenderId || held.some((earlier) => waitsFor(claim, earlier))) held.push(claim);
  }
  return held.map(({ id }) => id);
}

function passes(claim: Place, other: Place): boolean {
  return claim.borrows === other.id || (claim.passes?.includes(other.id) ?? false);
}

function conflict(a: Needs, b: Needs): boolean {
  if (a.shared && b.shared) return false;
  const overlaps = (path: string) => b.paths?.some((other) => isInside(path, other) || isInside(other, path));
  return Boolean(a.keys?.some((key) => b.keys?.includes(key)) || a.paths?.some(overlaps));
}
