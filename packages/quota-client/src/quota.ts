import {
  type Agy,
  type Report,
  type ReportOptions,
  readAgySettings,
  runReport,
  supports,
} from '@dsh-gangway/agy-runner';
import * as z from 'zod/mini';
import { readModels } from './models.ts';
import { readPayload } from './payload.ts';

export interface Bucket {
  readonly id: string;
  readonly name: string;
  /** `weekly` or `5h` so far. */
  readonly window: string;
  /** From 0 to 1, if agy said. */
  readonly remaining?: number;
  readonly resetAt?: string;
  /** Does not apply at present, and its `remaining` is stale. */
  readonly disabled: boolean;
}

export interface QuotaGroup {
  readonly name: string;
  readonly buckets: readonly Bucket[];
}

export interface Quota {
  readonly readAt: string;
  readonly groups: readonly QuotaGroup[];
}

// The shape is undocumented, so a field that has changed is dropped and the rest is kept.
const lenient = <T>(schema: z.ZodMiniType<T>) => z.catch(z.optional(schema), undefined);

const usageData = z.object({
  groups: z.array(
    z.object({
      name: z.string(),
      buckets: z.nullish(
        z.array(
          z.object({
            id: lenient(z.string()),
            name: lenient(z.string()),
            window: lenient(z.string()),
            remaining_fraction: lenient(z.number()),
            reset_time: lenient(z.string().check(z.refine((time) => Date.parse(time) > 0))),
            disabled: lenient(z.boolean()),
          }),
        ),
      ),
    }),
  ),
});

/** From the `command.data` of agy's usage report. Undefined if it is something else. */
export function parseQuota(data: unknown, readAt = new Date()): Quota | undefined {
  const groups = usageData.safeParse(data).data?.groups.map(({ name, buckets }) => ({
    name,
    buckets: (buckets ?? []).map((bucket) => ({
      id: bucket.id ?? '',
      name: bucket.name ?? bucket.id ?? '',
      window: bucket.window ?? '',
      remaining:
        bucket.remaining_fraction === undefined ? undefined : Math.min(1, Math.max(0, bucket.remaining_fraction)),
      resetAt: bucket.reset_time,
      disabled: bucket.disabled ?? false,
    })),
  }));
  return groups && { readAt: readAt.toISOString(), groups };
}

/** Costs no tokens but a whole start-up. So cache the answer, and never call this on a timer. */
export async function readQuota(agy: Agy, options?: ReportOptions): Promise<Report<Quota>> {
  // Dated from its start, so that it cannot overrule a quota failure that happened meanwhile.
  const readAt = new Date();
  const report = await (supports(agy, 'usageCommand')
    ? runReport(agy, ['usage', '--json'], options)
    : askBySlashCommand(agy, options));
  return readPayload(report, 'usage', (data) => parseQuota(data, readAt));
}

async function askBySlashCommand(agy: Agy, options?: ReportOptions): ReturnType<typeof runReport> {
  if (readAgySettings(options?.env).disableSlashCommands) {
    const message =
      'With disableSlashCommands in its settings, this agy would send /usage to a model; run "agy update".';
    return { ok: false, failure: { kind: 'outdated', message } };
  }
  // Signed out, /usage opens a browser and waits for a minute, whereas the model list fails at once.
  const models = await readModels(agy, options);
  if (!models.ok && models.failure.kind !== 'unknown') return models;
  return runReport(agy, ['-p', '/usage', '--output-format', 'json'], options);
}
