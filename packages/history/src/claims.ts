/** The claims that keep writers apart. Their scope and keys are those of release 0.1, so that it is kept out too. */
import { type Claim, joinQueue, type Wanted } from '@dsh-gangway/store';

export const TREES = 'agy';
/** Whoever adds checkpoints without holding the tree shares its store, and pruning has it alone. */
const STORES = 'stores';

export const runKey = (runId: string) => `run:${runId}`;

export function queueFor(home: string, wanted: Wanted): Claim {
  return joinQueue(home, TREES, wanted);
}

/** Runs `work` once the claim is granted, and releases it. */
export async function holding<Value>(claim: Claim, work: () => Promise<Value>, signal?: AbortSignal): Promise<Value> {
  try {
    await claim.granted(signal);
    return await work();
  } finally {
    claim.release();
  }
}

/** Checkpoints that `work` takes are safe from pruning until it ends. By then a record must name them. */
export function usingStore<Value>(home: string, roots: readonly string[], work: () => Promise<Value>): Promise<Value> {
  return holding(joinQueue(home, STORES, { keys: roots, shared: true }), work);
}

/** Runs `work` with the tree and its store to itself, or not at all. */
export async function ifUnclaimed<Value>(
  home: string,
  root: string,
  work: () => Promise<Value>,
): Promise<Value | undefined> {
  const claims: Claim[] = [];
  try {
    claims.push(queueFor(home, { paths: [root] }));
    claims.push(joinQueue(home, STORES, { keys: [root] }));
    return claims.some((claim) => claim.blockers().length > 0) ? undefined : await work();
  } finally {
    for (const claim of claims) claim.release();
  }
}
