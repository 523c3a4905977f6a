/** Which model a prompt goes to. DSH ties that to the user's default, so servers take turns around it. */
import { join } from 'node:path';
import {
  type Catalog,
  type ChosenModel,
  chooseModel,
  claimDefaultModel,
  type DefaultModelNote,
  type DshHost,
  type ModelSelection,
  resolveModel,
  restoreDefaultModel,
} from '@dsh-gangway/dsh-host';
import { type Claim, inspectState, readState, removeState, stateKind, writeState } from '@dsh-gangway/store';
import * as v from 'valibot';
import { Refusal } from '../refusal.ts';

/** Later versions of DSH drop the `v4` from these same models' ids. */
const FLASH = ['deepseek-v4-flash', 'deepseek-flash'];
const PRO = ['deepseek-v4-pro', 'deepseek-pro'];
const PROFILES = new Map([
  ['flash', { provider: 'deepseek-official', models: FLASH }],
  ['pro', { provider: 'deepseek-official', models: PRO }],
  ['modlens-flash', { provider: 'deepseek-modlens', models: FLASH }],
  ['modlens-pro', { provider: 'deepseek-modlens', models: PRO }],
  ['official-flash-vision', { provider: 'deepseek-official', models: ['deepseek-v4-flash-vision-exp'] }],
]);

function profileIn(catalog: Catalog, name: string): ModelSelection | undefined {
  const profile = PROFILES.get(name);
  const offered = catalog.groups.find(({ id }) => id === profile?.provider)?.models;
  const model = profile?.models.find((model) => offered?.some(({ id }) => id === model));
  return profile && model ? { provider: profile.provider, model } : undefined;
}

export function servedProfiles(catalog: Catalog): string[] {
  return [...PROFILES.keys()].filter((name) => profileIn(catalog, name));
}

export interface Routing {
  readonly modelProfile?: string;
  readonly reasoningEffort?: string;
}

/** The model to select, checked against the live catalog. Undefined leaves the session's own alone. */
export async function planRoute(
  home: string,
  host: DshHost,
  routing: Routing,
  sessionId?: string,
): Promise<ModelSelection | undefined> {
  const { modelProfile = 'inherit', reasoningEffort } = routing;
  if (modelProfile === 'inherit' && reasoningEffort === undefined) return undefined;
  const catalog = await host.catalog();
  const [, provider, model] = /^([^/]+)\/(.+)$/.exec(modelProfile) ?? [];
  let route = provider && model ? { provider, model } : profileIn(catalog, modelProfile);
  if (modelProfile === 'inherit') route = await inheritedModel(home, host, sessionId);
  if (route) return resolveModel(catalog, { ...route, reasoningEffort });
  const usable = [...servedProfiles(catalog), 'or a provider/model from dsh_host_status'].join(', ');
  throw new Refusal(
    'profile_unavailable',
    `This DSH cannot serve the profile ${JSON.stringify(modelProfile)}. Use ${usable}.`,
    { parameter: 'modelProfile' },
  );
}

async function inheritedModel(home: string, host: DshHost, sessionId?: string): Promise<ModelSelection | undefined> {
  const claim = await holdDefaultModel(home, host, 'read');
  try {
    return sessionId ? (await host.sessionModel(sessionId)).current : (await host.catalog()).default;
  } finally {
    claim.release();
  }
}

const DEFAULT_MODEL_NOTE = stateKind<DefaultModelNote>(
  1,
  v.object({
    section: v.unknown(),
    overwrittenBy: v.object({ provider: v.string(), model: v.string() }),
  }),
);

const notePath = (home: string) => join(home, 'dsh', 'default-model.json');

/** Waits until no server has the default overwritten, and repairs what a killed one left. */
export async function holdDefaultModel(home: string, host: DshHost, purpose: 'read' | 'write'): Promise<Claim> {
  const claim = await claimDefaultModel(home, purpose);
  const note = readState(DEFAULT_MODEL_NOTE, notePath(home));
  // If the repair fails the note stays, and the next prompt tries again.
  if (note)
    await restoreDefaultModel(host, note).then(
      () => removeState(notePath(home)),
      () => {},
    );
  return claim;
}

export async function applyRoute(
  home: string,
  host: DshHost,
  sessionId: string,
  route: ModelSelection,
): Promise<ChosenModel> {
  const claim = await holdDefaultModel(home, host, 'write');
  try {
    // A note that is still there may be the only copy of the user's own default, so it is not written over.
    const { found } = inspectState(DEFAULT_MODEL_NOTE, notePath(home));
    if (found === 'value') return { ...(await chooseModel(host, sessionId, route)), userDefault: 'changed' };
    if (found !== 'missing') return await chooseModel(host, sessionId, route);
    const chosen = await chooseModel(host, sessionId, route, {
      beforeWrite: (note) => writeState(DEFAULT_MODEL_NOTE, notePath(home), note),
    });
    if (chosen.userDefault !== 'changed') removeState(notePath(home));
    return chosen;
  } finally {
    claim.release();
  }
}
