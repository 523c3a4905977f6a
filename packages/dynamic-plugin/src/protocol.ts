/** What the sandbox and the worker offer each other. A number names one call of the backend, with its caller. */
import type { Permission, QueryName, Question, Reply, RunResult, RunToolName } from '@dsh-gangway/delegation/contract';
import type { Findings } from '@dsh-gangway/dsh-compat';

export type Environment = Record<string, string | undefined>;

/** A caller, whose functions stay in the sandbox. */
export interface RemoteCaller {
  readonly id: number;
  readonly cwd: string;
  readonly canAsk: boolean;
}

export type WorkerMethods = {
  run(call: { caller: RemoteCaller; tool: RunToolName; args: unknown }): Promise<RunResult>;
  query(call: { caller: RemoteCaller; name: QueryName; args: unknown }): Promise<Reply>;
  prewarm(call: { caller: RemoteCaller; use: 'likely' | 'possible' }): Promise<void>;
  cancel(call: { id: number }): void;
  report(findings: Findings): Promise<void>;
};

export type SandboxMethods = {
  /** `inherited` without what a project's `.env` added, and with the user's own values of `wanted`. */
  environment(call: { inherited: Environment; wanted: readonly string[] }): Environment;
  permission(call: { id: number }): Promise<Permission>;
  ask(call: { id: number; question: Question }): Promise<string | undefined>;
  withdraw(call: { id: number }): void;
  step(call: { id: number; step: string }): void;
  admitted(call: { id: number; result: RunResult }): void;
  forget(call: { id: number }): void;
};
