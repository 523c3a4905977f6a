/**
 * The files of a run. Until it has ended and its work is saved it has one, in `open`. Then it has its whole record in
 * `details` and a summary in `runs`. Their names tell the run's tree, so that even a torn one is known to belong to it.
 */
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import {
  amendState,
  inspectState,
  isInside,
  listStates,
  pathKey,
  removeState,
  type StateReading,
  stateKind,
  writeState,
} from '@dsh-gangway/store';
import * as v from 'valibot';
import { historyDir } from '../layout.ts';
import { idOf, isClosed, type Run } from '../run.ts';
import { type RunSummary, summaryOf } from './summary.ts';
import { removeTexts } from './texts.ts';

const texts = v.array(v.string());
const changes = v.array(v.object({ path: v.string() }));
const place = { cwd: v.string(), roots: v.pipe(texts, v.nonEmpty()), startedAt: v.string(), order: v.number() };

export const runShape = v.object({
  ...place,
  result: v.object({ runId: v.string(), status: v.string(), response: v.string(), warnings: texts }),
  addDirs: texts,
  segments: v.array(v.object({ root: v.string(), before: v.string(), changes })),
  work: v.optional(v.object({ root: v.string(), before: v.string(), after: v.string(), changes, applied: texts })),
});
const RUN = stateKind<Run>(1, runShape);
const SUMMARY = stateKind<RunSummary>(
  1,
  v.object({ ...place, runId: v.string(), heldFiles: v.number(), checkpoints: v.record(v.string(), texts) }),
);

/** A run's entry in the history, whether or not it can be read. */
export interface Entry {
  readonly runId: string;
  /** `pathKey` of the run's first root. */
  readonly treeKey: string;
  /** It may need checkpoints of trees outside that root. */
  readonly isWide: boolean;
  readonly isOpen: boolean;
  readonly name: string;
}

function nameOf(run: Run): string {
  const [root, ...others] = run.roots;
  return `${pathKey(root)}${others.every((other) => isInside(root, other)) ? '-' : '+'}${idOf(run)}`;
}

const fileIn = (home: string, folder: 'open' | 'runs' | 'details', name: string) =>
  join(historyDir(home, folder), `${name}.json`);

export const entryPath = (home: string, { isOpen, name }: Entry) => fileIn(home, isOpen ? 'open' : 'runs', name);

function entriesIn(home: string, folder: 'open' | 'runs'): Entry[] {
  return listStates(historyDir(home, folder)).map((name) => {
    const [, treeKey = '', joint = '+', runId = name] = /^(\w+)([-+])(.+)$/.exec(name) ?? [];
    return { runId, treeKey, isWide: joint === '+', isOpen: folder === 'open', name };
  });
}

export const openEntries = (home: string) => entriesIn(home, 'open');

/** Open ones are listed first: a run that ends in between is then seen twice, rather than not at all. */
export function listEntries(home: string): Entry[] {
  const all = [...openEntries(home), ...entriesIn(home, 'runs')];
  return [...new Map(all.map((entry) => [entry.runId, entry])).values()];
}

export function inspectRun(home: string, { isOpen, name }: Entry): StateReading<Run> {
  const open = isOpen ? inspectState(RUN, fileIn(home, 'open', name)) : undefined;
  if (open && open.found !== 'missing') return open;
  const ended = inspectState(RUN, fileIn(home, 'details', name));
  return ended.found === 'missing' && existsSync(fileIn(home, 'runs', name)) ? { found: 'damaged' } : ended;
}

/** A damaged summary is made again from the whole record. */
export function inspectSummary(home: string, entry: Entry): StateReading<RunSummary> {
  const stored = entry.isOpen ? undefined : inspectState(SUMMARY, entryPath(home, entry));
  if (stored && stored.found !== 'damaged') return stored;
  const whole = inspectRun(home, entry);
  return whole.found === 'value' ? { found: 'value', value: summaryOf(whole.value) } : whole;
}

/** All that is known of the order of an entry that cannot be read. */
export function writtenAt(path: string): number {
  return statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

export function saveRun(home: string, run: Run): void {
  const name = nameOf(run);
  const open = fileIn(home, 'open', name);
  if (!isClosed(run)) return existsSync(open) ? amendState(RUN, open, run, 'always') : writeState(RUN, open, run);
  writeState(RUN, fileIn(home, 'details', name), run);
  writeState(SUMMARY, fileIn(home, 'runs', name), summaryOf(run));
  removeState(open);
}

/** The summary goes last, so that a kill in between leaves nothing that retention would not find again. */
export function removeRun(home: string, { runId, name }: Entry): void {
  removeTexts(home, runId);
  for (const folder of ['details', 'open', 'runs'] as const) removeState(fileIn(home, folder, name));
}
