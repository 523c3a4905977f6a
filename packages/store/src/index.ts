export { identify, isRunning, type ProcessIdentity } from '@dsh-gangway/system';
export { type Activity, type ActivityWriter, beginActivity, readCancelRequest, requestCancel } from './activity.ts';
export { type ClaimRecord, endOrphans, type Facts, listClaims, releaseClaim, setClaimFacts } from './claim-files.ts';
export { heldUpBy, waitsFor } from './claim-order.ts';
export { type Claim, joinQueue, type Wanted } from './claims.ts';
export { type ConfigSources, checkConfig, configPath, loadConfig, loadConfigAsWritten, saveConfig } from './config.ts';
export { type Config, ConfigError, type ConfigProblem, configVariable } from './config-keys.ts';
export { type FeatureReport, readFeatureReports, saveFeatureReport } from './features.ts';
export { expandHome, gangwayHome, isInside, isStrayDirectory, pathKey, realPathIfAny, realPathOf } from './paths.ts';
export { bestEffort, removeState, replaceFile, StoreError } from './files.ts';
export {
  amendState,
  inspectState,
  keepNewest,
  listStates,
  readState,
  readStates,
  requireState,
  type StateKind,
  type StateReading,
  stateKind,
  writeHint,
  writeState,
} from './state.ts';
export { sweepState } from './sweep.ts';
export { decodeText } from './text.ts';
export {
  endActivity,
  listActivities,
  type ProjectRecord,
  type ProjectStatus,
  renewHistoryMark,
  readActivity,
  readProject,
  readStatus,
  type Status,
  watchStatus,
} from './status.ts';
