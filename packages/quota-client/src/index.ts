export {
  type Block,
  FRESH_MS,
  findBlock,
  type GateOptions,
  groupOf,
  nextUsableModel,
  type QuotaHit,
  suggestModel,
} from './gate.ts';
export { type Model, type ModelChoice, parseModels, readModels, resolveModel } from './models.ts';
export { type Bucket, parseQuota, type Quota, type QuotaGroup, readQuota } from './quota.ts';
