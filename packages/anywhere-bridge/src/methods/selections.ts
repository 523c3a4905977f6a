/** Choosing a session's model and permission. */
import { claimDefaultModel } from '@dsh-gangway/dsh-host';
import * as z from 'zod/mini';
import type { Bridge } from '../bridge.ts';
import { findModel } from '../sessions/catalogs.ts';
import { readState, type Selections, selectionsOf } from '../sessions/state.ts';
import type { SessionRef } from '../timeline/entry.ts';
import { BridgeError } from '../wire/errors.ts';
import { type ModelChoice, permissionSelectionId } from '../wire/identity.ts';
import { explainError, type Methods, method, optionalText, queueWrite, sessionParams, usableLog } from './method.ts';

export const wantedSelections = z.nullish(z.object({ model: optionalText, permission: optionalText }));

export interface Choices {
  readonly model?: ModelChoice;
  readonly permission?: string;
}

/** Null leaves a selection as it is. So does naming the current one, which the catalog need not list. */
export async function checkSelections(
  { host }: Bridge,
  wanted: z.infer<typeof wantedSelections>,
  current?: Selections,
): Promise<Choices> {
  const { model: modelId, permission: permissionId } = wanted ?? {};
  const isNewModel = modelId && modelId !== current?.model;
  const model = isNewModel ? findModel(await host.catalog(), modelId) : undefined;
  if (isNewModel && !model) {
    throw new BridgeError('INVALID_SELECTION', 'DSH has no such model or effort. Choose one from the list.');
  }
  const permission = host.permissions().find(({ preset }) => permissionSelectionId(preset) === permissionId)?.preset;
  if (permissionId && !permission) {
    throw new BridgeError('INVALID_SELECTION', 'DSH has no such permission. Choose one from the list.');
  }
  return { model, permission };
}

export async function applySelections(bridge: Bridge, externalId: string, { model, permission }: Choices) {
  const { host } = bridge;
  if (model) {
    const claim = await claimDefaultModel(bridge.home, 'write');
    const { userDefault } = await host.chooseModel(externalId, model).finally(() => claim.release());
    bridge.announce({ type: 'selected', sessionId: externalId });
    if (userDefault === 'changed') {
      bridge.status.fault(new BridgeError('INTERNAL_ERROR', "DSH's default model could not be put back. Check it."));
    }
  }
  if (!permission) return;
  // DSH may load a session with another permission than its log names, so we load it before we compare.
  await host.wake(externalId);
  if (host.livePermission(externalId) === permission) return;
  // The command, as in the browser, also tells a running agent. Setting the preset directly would not.
  await host.runCommand(externalId, `/permission ${permission}`, new AbortController().signal);
  if (host.livePermission(externalId) !== permission) {
    throw new BridgeError('INVALID_SELECTION', 'DSH did not switch to that permission. Set it in DSH itself.');
  }
}

export const SELECTION_METHODS: Methods = {
  updateSelections: method(z.extend(sessionParams, { selections: wantedSelections }), (caller, params, { signal }) =>
    queueWrite(caller, params, signal, (session) => update(caller.bridge, session, params.selections)),
  ),
};

async function update(bridge: Bridge, session: SessionRef, wanted: z.infer<typeof wantedSelections>) {
  try {
    const current = await selectionsOf(bridge.host, await usableLog(bridge, session));
    await applySelections(bridge, session.externalSessionId, await checkSelections(bridge, wanted, current));
    return { ok: true, result: { state: await readState(bridge, session) } };
  } catch (error) {
    const { code, message } = bridge.status.fault(explainError(error));
    return { ok: false, code, message, result: { state: await readState(bridge, session) } };
  }
}
