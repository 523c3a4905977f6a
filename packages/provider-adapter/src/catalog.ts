/** agy's models as DSH's picker wants them: from the list on disk, which is renewed in the background. */
import { isAccountBlocked, lastModels, listModels, readyAgy, type Services } from '@dsh-gangway/agy-access';
import type { ModelInfo, ModelRoute } from '@dsh-gangway/dsh-compat';
import { type Model, type ModelChoice, resolveModel } from '@dsh-gangway/quota-client';
import type { Config } from '@dsh-gangway/store';

export interface Catalog {
  list(): ModelInfo[];
  resolve(id: string): Promise<ModelInfo>;
}

/** Stands for the configured model, or else agy's own choice. */
const DEFAULT_MODEL: Model = { id: 'default', label: "agy's default model", family: '', efforts: [] };
const EFFORT_NAMES: Record<string, string> = {
  low: 'Low',
  medium: 'Medium',
  high: 'High',
  xhigh: 'Extra high',
  max: 'Max',
};
const LIST_FRESH_MS = 6 * 3_600_000;
const PAUSE_AFTER_ASKING_MS = 10 * 60_000;

export function createCatalog(services: Services, announce: () => void): Catalog {
  let askedAt = Number.NEGATIVE_INFINITY;

  /** This starts agy although nobody has asked for it, so it needs a settled sign-in. */
  async function renew(known: readonly Model[]): Promise<void> {
    const ready = await readyAgy(services);
    if (performance.now() - askedAt < PAUSE_AFTER_ASKING_MS || isAccountBlocked(services)) return;
    askedAt = performance.now();
    const report = await listModels(services, ready, LIST_FRESH_MS);
    if (report.ok && JSON.stringify(report.value) !== JSON.stringify(known)) announce();
  }

  return {
    list() {
      const known = knownModels(services);
      // Whatever stands in the way is reported by the next turn, and on the settings page.
      renew(known).catch(() => {});
      return [DEFAULT_MODEL, ...known].map(describe);
    },
    async resolve(id) {
      // The turn itself reports a broken configuration, as a failure that DSH can show.
      const config = await services.config().catch(() => undefined);
      const model = [...knownModels(services), DEFAULT_MODEL].find((each) => each.id === id) ?? unlisted(id);
      const efforts = model.efforts.map((effort) => ({ id: effort, name: EFFORT_NAMES[effort] ?? effort }));
      const defaultEffort = model.family && model.efforts.find((effort) => effort === config?.effort);
      return {
        ...describe(model),
        ...(config && { context: { contextWindow: config.contextWindow } }),
        ...(efforts.length > 0 && { reasoning: { efforts, ...(defaultEffort && { defaultEffort }) } }),
      };
    },
  };
}

/** The `--model` and `--effort` for what DSH selected. */
export function chooseModel(services: Services, config: Config, route: Omit<ModelRoute, 'provider'>): ModelChoice {
  const { model, reasoningEffort } = route;
  const asked = { model: model === DEFAULT_MODEL.id ? undefined : model, effort: reasoningEffort };
  return resolveModel(asked, config, knownModels(services));
}

/** As the picker shows it. The slug may end in an effort. */
export function nameOfModel(services: Services, slug: string): string {
  return findModel([DEFAULT_MODEL, ...knownModels(services)], slug)?.label || slug;
}

export function findModel(models: readonly Model[], slug: string): Model | undefined {
  return models.find(({ id, efforts }) => slug === id || efforts.some((effort) => slug === `${id}-${effort}`));
}

function knownModels(services: Services): readonly Model[] {
  return lastModels(services)?.models ?? [];
}

/** DSH refuses any effort that is not declared, and about this model only agy can judge. */
function unlisted(id: string): Model {
  return { id, label: id, family: '', efforts: Object.keys(EFFORT_NAMES) };
}

function describe({ id, label }: Model): ModelInfo {
  return { id, name: label || id, inputModalities: ['text'] };
}
