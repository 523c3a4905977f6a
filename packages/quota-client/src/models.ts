import { EFFORTS } from '@dsh-gangway/agy-names';
import { type Agy, type Report, type ReportOptions, runReport } from '@dsh-gangway/agy-runner';
import * as z from 'zod/mini';
import { readPayload } from './payload.ts';

/** agy's slugs that differ only in effort, folded into one model. */
export interface Model {
  /** The slug without its effort. */
  readonly id: string;
  readonly label: string;
  /** The slug's first word, such as `gemini` or `claude`. */
  readonly family: string;
  /** Lowest first; none if the model has no levels. Each makes the slug `<id>-<effort>`. */
  readonly efforts: readonly string[];
}

export interface ModelChoice {
  readonly model?: string;
  readonly effort?: string;
}

const EFFORT_SUFFIX = new RegExp(`-(${EFFORTS.join('|')})$`);
/** Known to take no effort, also before any list has been read. */
const WITHOUT_EFFORTS = /^gemini-pro-orchestrator/;
const EFFORT_LABEL = / \([^()]*\)$/;

const modelsData = z.object({ models: z.array(z.object({ id: z.string(), label: z.optional(z.string()) })) });

/** From the `command.data` of agy's model list. Undefined if it is something else. */
export function parseModels(data: unknown): Model[] | undefined {
  const slugs = modelsData.safeParse(data).data?.models;
  if (!slugs) return undefined;
  const models = new Map<string, Model>();
  for (const { id: slug, label = slug } of slugs) {
    const id = withoutEffort(slug);
    models.set(id, {
      id,
      label: id === slug ? label : label.replace(EFFORT_LABEL, ''),
      family: id.split('-')[0] ?? id,
      efforts: EFFORTS.filter((effort) => slugs.some((other) => other.id === `${id}-${effort}`)),
    });
  }
  return [...models.values()];
}

/** Costs no tokens. Signed out it fails at once, but it succeeds with any API key, valid or not. */
export async function readModels(agy: Agy, options?: ReportOptions): Promise<Report<Model[]>> {
  // After the subcommand, agy rejects the flag.
  return readPayload(await runReport(agy, ['--output-format', 'json', 'models'], options), 'models', parseModels);
}

/**
 * The `--model` and `--effort` that agy accepts for a choice. An effort that was asked for wins over the one in
 * a slug, and a default one applies only where the model can take it. `max`, which agy refuses, stands for the
 * model's highest. What is still wrong is agy's to refuse.
 */
export function resolveModel(
  asked: ModelChoice,
  defaults: ModelChoice = {},
  known: readonly Model[] = [],
): ModelChoice {
  const model = asked.model ?? defaults.model;
  if (model === undefined) return { effort: realEffort(asked.effort ?? defaults.effort) };
  const id = withoutEffort(model);
  const inSlug = EFFORT_SUFFIX.exec(model)?.[1];
  const efforts = known.find((each) => each.id === id)?.efforts ?? (WITHOUT_EFFORTS.test(id) ? [] : undefined);
  const usual = realEffort(defaults.effort, efforts);
  const byDefault = efforts && !efforts.includes(usual ?? '') ? undefined : usual;
  const effort = realEffort(asked.effort, efforts) ?? (asked.model ? (inSlug ?? byDefault) : (byDefault ?? inSlug));
  if (effort === undefined) return { model: id };
  // The full slug alone is the one form that every version accepts.
  return effort === inSlug || efforts?.includes(effort) ? { model: `${id}-${effort}` } : { model: id, effort };
}

export function withoutEffort(slug: string): string {
  return slug.replace(EFFORT_SUFFIX, '');
}

function realEffort(effort: string | undefined, efforts: readonly string[] = ['high']): string | undefined {
  return effort === 'max' ? efforts.at(-1) : effort;
}
