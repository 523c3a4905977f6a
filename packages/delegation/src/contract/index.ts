/** What a host needs in order to offer the tools. It runs without Node. */
export type { DecisionRequest, EnforcedBlock, KnownQuota, QuotaReport } from '@dsh-gangway/agy-access';
export type { Diff, RunDetails, RunRow, Storage, UndoRequest } from '@dsh-gangway/history';
export * from '@dsh-gangway/history/result';
export { endingOf, type Failure, Refusal } from '@dsh-gangway/tool-kit';
export { adviceFor } from './advice.ts';
export type {
  Backend,
  Caller,
  Permission,
  Queries,
  QueryName,
  RunHandle,
  RunToolName,
  StatusReport,
} from './backend.ts';
export { callTool, failedReply } from './call.ts';
export { policyText } from './policy.ts';
export { refusal, wordFailure } from './refusals.ts';
export { type Reply, renderResult, replyOf } from './render.ts';
export { isRunId, runAndPaths } from './target.ts';
export { type Form, isRunTool, readArgument, type ToolDefinition, type ToolName, toolDefinitions } from './tools.ts';
