import type { Link } from '../host/link.ts';
import { Refusal } from '../refusal.ts';
import { liveTask } from '../run/task-view.ts';
import { parseCursor, samePosition } from './cursor.ts';
import { renderTask, revisionOf } from './render.ts';
import type { LiveView } from './view.ts';

export interface Preconditions {
  readonly taskId: string;
  readonly sinceCursor?: string;
  readonly expectedRevision?: number;
}

/** The task, for a write. Refuses if it has moved on since the caller last looked. */
export async function requireUnchangedTask(
  link: Link,
  { taskId, sinceCursor, expectedRevision }: Preconditions,
): Promise<LiveView> {
  const cursor = sinceCursor === undefined ? undefined : parseCursor(sinceCursor);
  if (!cursor && expectedRevision === undefined) return liveTask(link, taskId);

  await (await liveTask(link, taskId)).watch.catchUp();
  const view = await liveTask(link, taskId);
  const changed = [
    ...(cursor && !samePosition(cursor, view.log.news) ? ['cursor'] : []),
    ...(expectedRevision !== undefined && expectedRevision !== revisionOf(view) ? ['revision'] : []),
  ];
  if (changed.length === 0) return view;
  const message = `The task has moved on, so nothing was written. Its state is now:\n${renderTask(view, { maxBytes: 4000 })}`;
  throw new Refusal('stale_view', message, { task: taskId, changed: changed.join(',') });
}
