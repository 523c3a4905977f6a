import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Bridge } from '../bridge.ts';
import type { SessionView } from '../sessions/reader.ts';
import type { SessionLog } from '../sessions/log.ts';
import { NO_SELECTIONS, selectionsOf } from '../sessions/state.ts';
import { BridgeError } from '../wire/errors.ts';
import { resumePoint } from './checkpoint.ts';
import { planUpdate, type Update } from './plan-update.ts';
import type { RemoteCopy } from './remote-copy.ts';
import type { Uploader } from './uploader.ts';

export interface FeedContext {
  readonly bridge: Bridge;
  readonly uploader: Uploader;
  readonly markStale: (externalId: string) => void;
}

/** What is out of date in a session, besides whatever its log has gained. */
export interface Staleness {
  /** The model or the permission may have changed. They cost too much to read for every token. */
  selections?: boolean;
  /** The Connector asked for a snapshot. */
  everything?: boolean;
}

/** Brings the server's copy of one session up to date. A session that cannot be read does not stop the others. */
export async function syncSession(feed: FeedContext, copy: RemoteCopy, view: SessionView, stale: Staleness) {
  const { bridge, uploader } = feed;
  const { sessionId, externalSessionId } = copy.session;
  const { log } = view;

  if (stale.everything) {
    Object.assign(copy, { throughSeq: undefined, refusal: undefined, sentState: undefined, notices: new Map() });
  }
  if (log?.isPrompted) {
    if (!copy.isKnown && !stale.everything) {
      const saved = await uploader.loadCheckpoint(externalSessionId);
      copy.mayHaveSavedCheckpoint = saved !== undefined;
      copy.throughSeq = resumePoint(saved, log, sessionId);
    }
    if (stale.selections || !copy.selections) await readSelections(feed, copy, log);
  }

  const before = { ...copy };
  let update: Update;
  try {
    update = planUpdate(bridge, copy, view);
  } catch (error) {
    Object.assign(copy, before, { throughSeq: undefined, checkpoint: undefined, sentMeta: undefined });
    update = planUpdate(bridge, copy, bridge.reader.unreadable(externalSessionId, error));
  }
  await upload(feed, copy, update);
  copy.isUploaded = copy.isKnown;
}

/** Wherever the connection breaks, the Connector's checkpoint must not promise more than the server has. */
async function upload({ bridge, uploader }: FeedContext, copy: RemoteCopy, { snapshot, items, notifications }: Update) {
  const { externalSessionId } = copy.session;
  const outdatesCheckpoint = snapshot !== undefined || (items.length > 0 && !copy.checkpoint);
  if (outdatesCheckpoint && copy.mayHaveSavedCheckpoint) {
    await uploader.deleteCheckpoint(externalSessionId);
    copy.mayHaveSavedCheckpoint = false;
  }
  const refusal = snapshot && (await uploader.sendSnapshot(snapshot));
  if (refusal) {
    Object.assign(copy, { refusal, checkpoint: undefined });
    const message = `Agents Anywhere refused the history of the session ${externalSessionId} (${refusal}).`;
    bridge.status.fault(new BridgeError('INVALID_REQUEST', message));
  }
  for (const notification of [...items, ...notifications]) await uploader.notify(notification);
  if (copy.checkpoint && (items.length > 0 || !copy.mayHaveSavedCheckpoint)) {
    await uploader.saveCheckpoint(externalSessionId, copy.checkpoint);
    copy.mayHaveSavedCheckpoint = true;
  }
}

/** DSH names a loaded session's model only once every provider has listed its own, so a late answer is sent later. */
async function readSelections({ bridge, markStale }: FeedContext, copy: RemoteCopy, log: SessionLog): Promise<void> {
  copy.selections ??= NO_SELECTIONS;
  const reading = copy
    .readSelections(selectionsOf(bridge.host, log), (selections) => (copy.selections = selections))
    .catch(bridge.status.fault);
  if ((await Promise.race([reading, nextTurn('late')])) === 'late') void reading.then(() => markStale(log.header.id));
}
