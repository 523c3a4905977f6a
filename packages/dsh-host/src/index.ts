export { answerProblem } from './answers.ts';
export { HostError, hasCode, ignoring } from './errors.ts';
export { gatewayHost } from './gateway/index.ts';
export { readEvents } from './history.ts';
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
export {
  type ChosenModel,
  chooseModel,
  type DefaultModelNote,
  modelName,
  resolveModel,
  restoreDefaultModel,
} from './models.ts';
export { permissionOf, setPermission } from './permissions.ts';
export type {
  Catalog,
  Command,
  CommandRun,
  Job,
  ModelSelection,
  Preset,
  Question,
  SessionEvent,
  SessionSummary,
  Workspace,
  WorkspaceList,
} from './shapes.ts';
export type { LegacyTransport, Transport } from './transport.ts';
export { claimDefaultModel, takeTurn } from './turns.ts';
