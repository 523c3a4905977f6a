/** agy's models, kept on disk for the whole machine. */
import { join } from 'node:path';
import type { Report } from '@dsh-gangway/agy-runner';
import { type Model, readModels } from '@dsh-gangway/quota-client';
import { bestEffort, readState, stateKind, writeState } from '@dsh-gangway/store';
import * as v from 'valibot';
import { inBackground, type Services } from './services.ts';
import type { InstalledAgy } from './ready.ts';

export interface ModelList {
  readonly readAt: string;
  readonly models: Model[];
}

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
  return inBackground(services, 'models', async () => {
    const report = await readModels(agy, { env, signal: services.closing });
    const readAt = new Date().toISOString();
    if (report.ok)
      bestEffort(() => writeState(MODEL_LIST, modelsPath(services.home), { readAt, models: report.value }));
    return report;
  });
}
