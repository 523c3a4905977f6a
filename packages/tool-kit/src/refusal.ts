export type RefusalStatus =
  'BAD_ARGS' | 'SIGN_IN_REQUIRED' | 'AGY_UNAVAILABLE' | 'QUOTA_BLOCKED' | 'NOT_PERMITTED' | 'ERROR';

export type Facts = Readonly<Record<string, string | number | undefined>>;

/** A request that goes no further. A host may word `code` and `facts` for its own reader instead of `message`. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  readonly status: RefusalStatus;
  readonly code: string;
  readonly facts: Facts;
  constructor(status: RefusalStatus, code: string, facts: Facts, message: string) {
    super(message);
    this.status = status;
    this.code = code;
    this.facts = facts;
  }
}

/** For each code, its status and its sentence with the remedy. */
export type RefusalTable = Readonly<Record<string, readonly [RefusalStatus, (facts: never) => string]>>;

/** Gives the function that makes a package's refusals, so that all their sentences stand in one table. */
export function refusalsOf<const Table extends RefusalTable>(table: Table) {
  return <Code extends keyof Table & string>(code: Code, ...[facts]: FactsOf<Table[Code][1]>): Refusal => {
    const [status, sentence] = table[code] as Table[Code];
    return new Refusal(status, code, facts ?? {}, sentence(facts as never));
  };
}

type FactsOf<Sentence> = Sentence extends () => string
  ? [facts?: undefined]
  : Sentence extends (facts: infer Of) => string
    ? [facts: Of & Facts]
    : never;

/** Why something did not succeed, as JSON. */
export interface Failure {
  readonly kind: string;
  readonly message: string;
  readonly resetAt?: string;
  /** A refusal's. */
  readonly code?: string;
  readonly facts?: Facts;
}

const KINDS: Record<RefusalStatus, string> = {
  BAD_ARGS: 'invalid-request',
  SIGN_IN_REQUIRED: 'auth',
  AGY_UNAVAILABLE: 'unknown',
  QUOTA_BLOCKED: 'quota',
  NOT_PERMITTED: 'permission',
  ERROR: 'unknown',
};

/** A refusal as the status and the failure of a result. */
export function endingOf({ status, code, facts, message }: Refusal): { status: RefusalStatus; failure: Failure } {
  const kind = code === 'AGY_TOO_OLD' ? 'outdated' : KINDS[status];
  const known = Object.fromEntries(Object.entries(facts).filter(([, fact]) => fact !== undefined));
  return {
    status,
    failure: { kind, message, code, facts: known, ...(facts.resetAt && { resetAt: `${facts.resetAt}` }) },
  };
}
