import { type Child, type DshHost, readEvents, readEventsSince } from '@dsh-gangway/dsh-host';
import { keyValueLine, oneLine } from '@dsh-gangway/text';
import type { Context } from '../context.ts';
import { DEFAULTS, type Input } from '../definitions.ts';
import { viewTask } from '../run/task-view.ts';
import { Refusal } from '../refusal.ts';
import { type Cursor, formatCursor, parseCursor, START, samePosition } from '../task/cursor.ts';
import { createLineWriter, type Line } from '../task/digest.ts';
import { RESULT_BYTES, renderTask, requestLines, stateFields } from '../task/render.ts';
import type { LiveView } from '../task/view.ts';

/** About one step of a quiet model. The first read is sized by it, and each further one is twice the last. */
const EVENTS_PER_LINE = 12;
const HEAD_BYTES = 260;

type Entry = Line & { readonly fromChild?: boolean };

export async function tail(context: Context, input: Input<'dsh_tail'>): Promise<string> {
  const { maxEvents = DEFAULTS.tailLines } = input;
  const maxBytes = Math.min(input.maxBytes ?? RESULT_BYTES, RESULT_BYTES);
  let cursor: Cursor = input.sinceCursor === undefined ? START : parseCursor(input.sinceCursor);
  const view = await viewTask(context, input.taskId);
  if (view.availability !== 'connected') return renderTask(view);

  let root = await rootLines(view, cursor, maxEvents);
  const wasReset = !root;
  if (!root) {
    // A crash lost the cursor's event, and DSH has given its number to another.
    root = (await rootLines(view, { seq: (view.log.turn?.startSeq ?? 0) - 1 }, maxEvents)) ?? [];
    cursor = { ...START, childTime: root[0]?.time ?? 0 };
  }
  let childTime = cursor.childTime ?? cursor.time;
  const { host } = view.connection;
  const children = await Promise.all((await view.watch.subagents()).map((child) => childLines(host, child, childTime)));
  const entries = merge(
    root,
    children.flat().sort((a, b) => a.time - b.time),
  );

  const requests = requestLines(view, maxBytes / 3);
  const page = firstPage(entries, maxEvents, maxBytes - HEAD_BYTES - Buffer.byteLength(requests.join('\n')));
  const position = page.findLast(({ fromChild }) => !fromChild) ?? cursor;
  childTime = page.findLast(({ fromChild }) => fromChild)?.time ?? childTime;
  const unread = entries.slice(page.length);
  if (!unread.some(({ fromChild }) => fromChild)) childTime = Math.max(childTime, position.time);

  const head = keyValueLine({
    ...stateFields(view),
    cursor: formatCursor({ seq: position.seq, time: position.time, childTime }),
    hasMore: unread.length > 0,
    notice: wasReset ? 'cursor_reset' : undefined,
  });
  return [head, ...requests, ...page.flatMap(({ text }) => text || [])].join('\n');
}

/** More than `wanted` lines after `from`, or all that there are. Undefined if the log has no such event at that time. */
async function rootLines(
  view: LiveView,
  from: { seq: number; time?: number },
  wanted: number,
): Promise<Line[] | undefined> {
  const { connection, record, log } = view;
  const cursor = from.time === undefined || from.seq < 0 ? undefined : { seq: from.seq, time: from.time };
  if (cursor && samePosition(cursor, log.news)) return [];
  if (from.seq > log.news.seq) return undefined;

  const digest = createLineWriter();
  const lines: Line[] = [];
  let next = Math.max(from.seq, 0);
  for (let span = (wanted + 1) * EVENTS_PER_LINE; next <= log.news.seq && countWorded(lines) <= wanted; span *= 2) {
    const end = Math.min(next + span, log.news.seq + 1);
    const events = await readEvents(connection.host, record.sessionId, next, end);
    if (events.filter(({ seq }) => seq >= next).length !== end - next) {
      throw new Refusal(
        'history_gap',
        `DSH's log has a gap between events ${next} and ${end}. See the session in DSH Web.`,
      );
    }
    if (cursor?.seq === next && !events.some((event) => samePosition(event, cursor))) return undefined;
    const after = Math.max(from.seq, next - 1);
    for (const line of digest(events)) if (line.seq > after) lines.push(line);
    next = end;
  }
  return lines;
}

const countWorded = (lines: Line[]) => lines.filter(({ text }) => text).length;

async function childLines(host: DshHost, child: Child, sinceTime: number): Promise<Entry[]> {
  const events = await readEventsSince(host, child, sinceTime);
  const name = oneLine(child.label ?? child.sessionId, 24);
  return createLineWriter()(events)
    .filter(({ time, text }) => time > sinceTime && text)
    .map((line) => ({ ...line, text: `[${name}] ${line.text}`, fromChild: true }));
}

/** By time, but never reordering the root's own lines, whatever the clock did. */
function merge(root: Line[], children: Entry[]): Entry[] {
  const merged: Entry[] = [];
  let taken = 0;
  for (const line of root) {
    for (let child = children[taken]; child && child.time < line.time; child = children[++taken]) merged.push(child);
    merged.push(line);
  }
  return [...merged, ...children.slice(taken)];
}

/** At least one line, so that paging always advances. */
function firstPage(entries: Entry[], maxLines: number, maxBytes: number): Entry[] {
  let lines = 0;
  let bytes = 0;
  const end = entries.findIndex((entry, index) => {
    if (!entry.text) return false;
    lines++;
    bytes += Buffer.byteLength(entry.text) + 1;
    // Subagents are resumed by time, so a page never ends between two of their lines from one millisecond.
    const previous = entries[index - 1];
    const tied = entry.fromChild && previous?.fromChild && previous.time === entry.time;
    return lines > 1 && !tied && (lines > maxLines || bytes > maxBytes);
  });
  return end === -1 ? entries : entries.slice(0, end);
}
