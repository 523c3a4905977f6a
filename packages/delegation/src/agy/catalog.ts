/** The model list and the quota, for someone who asks. */
import { join } from 'node:path';
import type { Report } from '@dsh-gangway/agy-runner';
import { type Model, readModels } from '@dsh-gangway/quota-client';
import { readState, stateKind, writeState } from '@dsh-gangway/store';
import * as v from 'valibot';
import type { QuotaReport } from '../contract/results.ts';
import { bestEffort, chore, type Services } from '../services.ts';
import { probeQuota } from './quota.ts';
import type { InstalledAgy, ReadyAgy } from './ready.ts';

export interface ModelList {
  readonly readAt: string;
  readonly models: Model[];
}

/** Long enough to merge a burst of questions into one probe. */
const BURST_MS = 10_000;
const MODELS_FRESH_MS = 10 * 60_000;

const MODEL_LIST = stateKind<ModelList>(
  1,
  v.object({
    readAt: v.string(),
    models: v.array(v.object({ id: v.string(), label: v.string(), family: v.string(), efforts: v.array(v.string()) })),
  }),
);

const modelsPath = (home: string) => join(home, 'cache', 'models.json');

/** The last list, however old. It starts nothing. */
export function lastModels({ home }: Services): ModelList | undefined {
  return readState(MODEL_LIST, modelsPath(home));
}

export async function listModels(
  services: Services,
  { agy, env }: InstalledAgy,
  maxAgeMs = MODELS_FRESH_MS,
): Promise<Report<Model[]>> {
  const last = lastModels(services);
  if (last && Math.abs(Date.now() - Date.parse(last.readAt)) < maxAgeMs) return { ok: true, value: last.models };
  return chore(services, 'models', async () => {
    const report = await readModels(agy, { env, signal: services.closing });
    const readAt = new Date().toISOString();
    if (report.ok)
      bestEffort(() => writeState(MODEL_LIST, modelsPath(services.home), { readAt, models: report.value }));
    return report;
  });
}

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
    models: models?.ok ? models.value : [],
    notes: notes.filter((note) => note !== false),
  };
}
