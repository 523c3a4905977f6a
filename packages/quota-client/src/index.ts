export {
  type Block,
  DEFAULT_MODEL_GROUP,
  FRESH_MS,
  findBlock,
  type GateOptions,
  groupOf,
  listBlocks,
  nextUsableModel,
  type QuotaHit,
  suggestModel,
} from './gate.ts';
export { type Model, type ModelChoice, parseModels, readModels, resolveModel } from './models.ts';
export { type Bucket, parseQuota, type Quota, type QuotaGroup, readQuota } from './quota.ts';
