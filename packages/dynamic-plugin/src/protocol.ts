/** What the sandbox and the worker offer each other. A number names one call of the backend, with its caller. */
import type {
  DecisionRequest,
  Permission,
  QueryName,
  Refusal,
  RunResult,
  RunToolName,
  Stopper,
} from '@dsh-gangway/delegation/contract';
import type { Findings } from '@dsh-gangway/dsh-compat';

export type Environment = Record<string, string | undefined>;

/** A caller, whose functions stay in the sandbox. */
export interface RemoteCaller {
  readonly id: number;
  readonly cwd: string;
  readonly canAsk: boolean;
}

export type Answer = { value?: unknown; refusal?: Pick<Refusal, 'status' | 'code' | 'facts' | 'message'> };

export type WorkerMethods = {
  run(call: { caller: RemoteCaller; tool: RunToolName; args: unknown }): Promise<RunResult>;
  query(call: { caller: RemoteCaller; name: QueryName; request: object }): Promise<Answer>;
  prewarm(call: { caller: RemoteCaller; use: 'likely' | 'possible' }): Promise<void>;
  /** Ends a query, or cancels a run. With `leaves`, a run that is detached goes on. */
  cancel(call: { id: number; by: Stopper; leaves?: boolean }): void;
  report(findings: Findings): Promise<void>;
};

export type SandboxMethods = {
  /** `inherited` without what a project's `.env` added, and with the user's own values of `wanted`. */
  environment(call: { inherited: Environment; wanted: readonly string[] }): Environment;
  permission(call: { id: number }): Promise<Permission>;
  ask(call: { id: number; question: DecisionRequest }): Promise<string | undefined>;
  withdraw(call: { id: number }): void;
  step(call: { id: number; step: string }): void;
  admitted(call: { id: number; result: RunResult }): void;
  forget(call: { id: number }): void;
};
