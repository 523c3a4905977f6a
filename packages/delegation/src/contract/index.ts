/** What a host needs in order to offer the tools. It runs without Node. */
export type { Backend, Caller, Permission, Question, QueryName, Reply, RunHandle, RunToolName } from './backend.ts';
export { policyText } from './policy.ts';
export { renderChange, renderResult, replyOf } from './render.ts';
export { renderFindings, renderQuota, renderStatus, renderUndo } from './render-reports.ts';
export type {
  Change,
  Finding,
  Mode,
  QuotaReport,
  RunFailure,
  RunResult,
  RunStatus,
  RunSummary,
  UndoResult,
} from './results.ts';
export { emptyResult } from './results.ts';
export { type Form, LATEST_RUN, type ToolDefinition, type ToolName, toolDefinitions } from './tools.ts';
