/** A session's description and state, as the protocol words them. */
import type { InProcessHost } from '@dsh-gangway/dsh-host/in-process';
import type { Bridge } from '../bridge.ts';
import { isoTime, type SessionRef } from '../timeline/entry.ts';
import { describeFailure } from '../timeline/markers.ts';
import { modelSelectionId, permissionSelectionId } from '../wire/identity.ts';
import { isPending } from './interactions.ts';
import type { SessionView } from './reader.ts';
import type { SessionLog } from './log.ts';

export interface Selections {
  readonly model: string | null;
  readonly permission: string | null;
}

export const NO_SELECTIONS: Selections = { model: null, permission: null };

export function metaOf({ title, header, lastActivity }: SessionLog) {
  return { title: title ?? null, cwd: header.cwd ?? null, lastActivityAt: isoTime(lastActivity) };
}

/** Wakes no agent. */
export async function selectionsOf(host: InProcessHost, log: SessionLog | undefined): Promise<Selections> {
  if (!log) return NO_SELECTIONS;
  const { id } = log.header;
  const model = (await host.liveModel(id)) ?? log.model ?? host.defaultModel();
  const permission = host.livePermission(id) ?? log.permission;
  return {
    model: modelSelectionId(model),
    permission: permission && permission !== 'custom' ? permissionSelectionId(permission) : null,
  };
}

export function stateOf(bridge: Bridge, session: SessionRef, view: SessionView, selections: Selections) {
  const { sourceState } = view;
  return { runtime: 'dsh', ...session, ...statusOf(bridge, session, view), selections, sourceState, metadata: {} };
}

export async function readState(bridge: Bridge, session: SessionRef) {
  const view = await bridge.reader.inspect(session.externalSessionId);
  return stateOf(bridge, session, view, await selectionsOf(bridge.host, view.log));
}

function statusOf(
  { host, interactions }: Bridge,
  { externalSessionId }: SessionRef,
  { log, sourceState }: SessionView,
) {
  // A session whose first message was refused has a log and no message. It must stay open to a second try.
  if (!log) return { status: 'blocked', statusReason: sourceState.reason };
  if (interactions.of(externalSessionId).some(isPending)) return { status: 'waiting_approval' };
  const activity = host.activity(externalSessionId);
  if (activity === 'running') return { status: 'running' };
  const failure = log.turnEnds.at(-1)?.failure;
  if (activity === 'idle' || !failure) return { status: 'idle' };
  return { status: 'error', error: { code: failure.code, message: describeFailure(failure) } };
}
