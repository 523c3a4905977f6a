export { createAbortController, isStoppedByPerson, isTeardown, startTimer } from './abort.ts';
export { directoryOf, findAgent, isAttended, isSubagent, onTurnStart, presetOf, topSessionOf } from './agent.ts';
export { askPerson, type Dialog } from './ask.ts';
export { type Command, type CommandCall, registerCommand } from './commands.ts';
export type { Agent, Context, Dispose } from './context.ts';
export { userEnvironment, userVariables } from './environment.ts';
export { collectFeatures, type Findings } from './features.ts';
export { type Job, type JobResult, jobWouldWake, startJob } from './jobs.ts';
export { type Language, languageOf } from './language.ts';
export { type ModelInfo, type Provider, registerProvider } from './llm/adapter.ts';
export type { LlmFailure, StreamChunk, TokenUsage } from './llm/chunks.ts';
export {
  type LlmBlock,
  type LlmMessage,
  type LlmRequest,
  type ModelRoute,
  normalizeRequest,
  type ToolSchema,
} from './llm/request.ts';
export { ownModel } from './llm/own-model.ts';
export { type FailedRequest, rerouteFailedTurns } from './llm/reroute.ts';
export { type Permission, permissionOf } from './permission.ts';
export { type Dsh, listen, safeApply, safely, service, withService } from './plugin.ts';
export { derivePreset } from './presets.ts';
export { addPromptSection } from './prompt.ts';
export { registerTool, type Tool, type ToolCall } from './tools.ts';
