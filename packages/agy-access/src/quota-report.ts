/** The quota and the models, for someone who asks. */
import type { Model } from '@dsh-gangway/quota-client';
import { listModels } from './models.ts';
import { type KnownQuota, knownQuotaOf, probeQuota } from './quota.ts';
import type { ReadyAgy } from './ready.ts';
import type { Services } from './services.ts';

export interface QuotaReport extends KnownQuota {
  /** False if the quota should have been readable and was not. There is no `quota` then. */
  readonly ok: boolean;
  readonly models: readonly Model[];
  /** Why something is missing. */
  readonly notes: readonly string[];
}

/** Long enough to merge a burst of questions into one probe. */
const BURST_MS = 10_000;

export async function reportQuota(services: Services, ready: ReadyAgy, withModels: boolean): Promise<QuotaReport> {
  const [quota, models] = await Promise.all([
    ready.hasPlanQuota ? probeQuota(services, ready, BURST_MS) : undefined,
    withModels ? listModels(services, ready) : undefined,
  ]);
  const notes = [
    !quota && 'There is no plan quota with an API key or Cloud credentials: use is billed.',
    quota?.ok === false && `The quota cannot be read: ${quota.failure.message}`,
    models?.ok === false && `The models cannot be listed: ${models.failure.message}`,
  ];
  return {
    ok: quota?.ok ?? true,
    ...(quota?.ok && { quota: quota.value }),
    isBilled: !ready.hasPlanQuota,
    blocks: knownQuotaOf(services, ready).blocks,
    models: models?.ok ? models.value : [],
    notes: notes.filter((note) => note !== false),
  };
}
