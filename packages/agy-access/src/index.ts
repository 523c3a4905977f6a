export { type Ask, askPerson, type DecisionRequest, WORTH_ASKING } from './decisions.ts';
export { asRefusal } from './failures.ts';
export { lastModels, listModels } from './models.ts';
export { endIdleProcess, type ProcessRequest, startSpare, waitForProcess } from './processes.ts';
export {
  checkQuota,
  type EnforcedBlock,
  fallbackModel,
  isAccountBlocked,
  isWorthAnotherModel,
  type KnownQuota,
  knownQuota,
  noteOutcome,
  passQuotaGate,
  probeQuota,
} from './quota.ts';
export { type QuotaReport, reportQuota } from './quota-report.ts';
export { type InstalledAgy, installedAgy, type ReadyAgy, readyAgy } from './ready.ts';
export { createServices, inBackground, type ServiceOptions, type Services } from './services.ts';
export { reportSteps } from './steps.ts';
