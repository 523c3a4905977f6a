/** Choosing one session's model without the side effect that DSH attaches to it: a new default for all sessions. */
import { setTimeout as sleep } from 'node:timers/promises';
import { HostError } from './errors.ts';
import type { DshHost } from './host.ts';
import { type Catalog, ModelSelection } from './shapes.ts';

const DEFAULT_MODEL = 'agent-default-model';
/** The gateway saves the default in the background, after it has replied. */
const SAVE_POLLS = { count: 100, everyMs: 20 };

export function modelName({ provider, model }: ModelSelection): string {
  return `${provider}/${model}`;
}

/** Checks a choice against the catalog, which DSH does not, and fills in the model's own effort. */
export function resolveModel(catalog: Catalog, wanted: ModelSelection): ModelSelection {
  const entry = catalog.groups.find(({ id }) => id === wanted.provider)?.models.find(({ id }) => id === wanted.model);
  if (!entry) {
    const names = catalog.groups.flatMap((group) => group.models.map(({ id }) => `${group.id}/${id}`));
    throw new HostError('model-unavailable', `DSH has no model ${modelName(wanted)}. It has: ${names.join(', ')}.`);
  }
  const efforts = entry.reasoning?.efforts.map(({ id }) => id) ?? [];
  if (wanted.reasoningEffort !== undefined && !efforts.includes(wanted.reasoningEffort)) {
    const remedy = efforts.length > 0 ? `Use one of: ${efforts.join(', ')}.` : 'Leave the effort out.';
    throw new HostError(
      'effort-unsupported',
      `${modelName(wanted)} has no effort "${wanted.reasoningEffort}". ${remedy}`,
    );
  }
  const reasoningEffort = wanted.reasoningEffort ?? entry.reasoning?.defaultEffort;
  return { provider: wanted.provider, model: wanted.model, ...(reasoningEffort !== undefined && { reasoningEffort }) };
}

/** Without an effort, `wanted` accepts whichever DSH picked. */
function satisfies(actual: ModelSelection | undefined, wanted: ModelSelection): boolean {
  if (!actual || modelName(actual) !== modelName(wanted)) return false;
  return wanted.reasoningEffort === undefined || wanted.reasoningEffort === actual.reasoningEffort;
}

/** The user's own default (`section`), and the choice that is about to overwrite it. */
export interface DefaultModelNote {
  readonly section: unknown;
  readonly overwrittenBy: ModelSelection;
}

/** Puts the default back if it still is what we wrote: a choice that the user made since then stands. */
export async function restoreDefaultModel(host: DshHost, note: DefaultModelNote): Promise<boolean> {
  const now = await host.settings(DEFAULT_MODEL);
  if (!now || !satisfies(ModelSelection.safeParse(now.user).data, note.overwrittenBy)) return false;
  await host.replaceSettings(DEFAULT_MODEL, note.section, now.revision);
  return true;
}

export interface ChosenModel {
  readonly selected: ModelSelection;
  /** `changed` means that the user's default could not be put back, and they should be told. */
  readonly userDefault: 'untouched' | 'restored' | 'changed';
}

export interface ChooseOptions {
  /** Runs just before the default is overwritten. Keep the note, to restore it should this process be killed. */
  readonly beforeWrite?: (note: DefaultModelNote) => void | Promise<void>;
}

let lastChoice: Promise<unknown> = Promise.resolve();

/** Two choices at once would each take the other's model for the user's default. */
export function afterOtherChoices(choose: () => Promise<ChosenModel>): Promise<ChosenModel> {
  const choice = lastChoice.then(choose);
  lastChoice = choice.catch(() => {});
  return choice;
}

/** Sets a session's model, reads it back, and restores the user's default. Never substitutes another model. */
export function chooseModel(
  host: DshHost,
  sessionId: string,
  wanted: ModelSelection,
  options: ChooseOptions = {},
): Promise<ChosenModel> {
  return afterOtherChoices(() => choose(host, sessionId, wanted, options));
}

async function choose(
  host: DshHost,
  sessionId: string,
  wanted: ModelSelection,
  options: ChooseOptions,
): Promise<ChosenModel> {
  const [catalog, { current }] = await Promise.all([host.catalog(), host.sessionModel(sessionId)]);
  const selection = resolveModel(catalog, wanted);
  const effective =
    satisfies(current, { ...selection, reasoningEffort: undefined }) && !current.reasoningEffort
      ? resolveModel(catalog, current)
      : current;
  if (satisfies(effective, selection)) return { selected: effective, userDefault: 'untouched' };

  const before = await host.settings(DEFAULT_MODEL).catch(() => undefined);
  let note = before && { section: before.user ?? {}, overwrittenBy: selection };
  if (note) await options.beforeWrite?.(note);
  try {
    const saved = await host.selectModel(sessionId, selection);
    // DSH saves what it selected, which need not be what we asked for.
    note &&= { ...note, overwrittenBy: saved };
  } catch (error) {
    // A lost reply can hide a write that happened.
    if (note) await restoreDefaultModel(host, note).catch(() => {});
    throw error;
  }
  const userDefault = note ? await undoSave(host, note).catch(() => 'changed' as const) : 'changed';

  const selected = (await host.sessionModel(sessionId)).current;
  if (satisfies(selected, selection)) return { selected, userDefault };
  const aside = userDefault === 'changed' ? " DSH's default model may have changed." : '';
  throw new HostError(
    'selection-mismatch',
    `DSH selected ${modelName(selected)}, not ${modelName(selection)}.${aside}`,
  );
}

async function undoSave(host: DshHost, note: DefaultModelNote): Promise<ChosenModel['userDefault']> {
  for (let poll = 0; poll < SAVE_POLLS.count; poll++) {
    if (await restoreDefaultModel(host, note)) return 'restored';
    if (host.dialect === 'legacy') break;
    await sleep(SAVE_POLLS.everyMs);
  }
  return 'untouched';
}
