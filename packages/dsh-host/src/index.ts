export { answerProblem } from './answers.ts';
export { HostError, hasCode, ignoring } from './errors.ts';
export { gatewayHost } from './gateway/index.ts';
export type {
  Answer,
  Child,
  DshHost,
  Feed,
  HistoryPage,
  HostEvent,
  PendingRequest,
  PromptPart,
  Reply,
  SessionRef,
} from './host.ts';
export { idOf } from './host.ts';
export { legacyHost } from './legacy/index.ts';
export { acquireLock, claimDefaultModel } from './locks.ts';
export type { Block, Fact, FactOf, StreamChunk, TurnFailure, TurnOutcome } from './log/decode.ts';
export { decodeEvent, textOf } from './log/decode.ts';
export { descendants, readEdits, readEvents, readEventsSince } from './log/read.ts';
export { argumentsOf, type Edit, patchedFiles, pathsEditedBy, type ToolCall } from './log/tool-calls.ts';
export {
  type ChosenModel,
  chooseModel,
  type DefaultModelNote,
  modelName,
  resolveModel,
  restoreDefaultModel,
} from './models.ts';
export { permissionOf, setPermission } from './permissions.ts';
export { findPreset } from './presets.ts';
export type {
  Catalog,
  Command,
  CommandRun,
  Job,
  ModelSelection,
  Preset,
  UserQuestion,
  SessionEvent,
  SessionSummary,
  Workspace,
  WorkspaceList,
} from './shapes.ts';
export { isTopLevel } from './shapes.ts';
export type { LegacyTransport, Transport } from './transport.ts';
