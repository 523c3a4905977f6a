/** A copy for as long as this process holds its claim. */
import { join } from 'node:path';
import type { Claim } from '@dsh-gangway/store';
import { type Pace, startPace } from '@dsh-gangway/system';
import { CopyError } from './errors.ts';
import { type Layout, towardsProject } from './layout.ts';
import { pointBack } from './point-back.ts';
import { loadRecords, type Records, saveRecords } from './records.ts';
import { type HeldSlot, type Label, removeSlot, SLOT_FILES, writeLabel } from './slots.ts';
import type { Translate } from './translate.ts';

export interface HeldCopy {
  /** The copy's root. */
  readonly path: string;
  /** Stays the same when the copy passes to another name. */
  readonly key: string;
  readonly toProject: Translate;
  /** Keeps the copy held after this process has died, for as long as one of these runs. */
  readonly shareWith: Claim['shareWith'];
  /** While `work` runs, the given files and links name the project, and so do all that were relocated. */
  readonly pointBack: <T>(paths: readonly string[], work: () => Promise<T>) => Promise<T>;
  /** Stops any filling, and lets the next run have the copy. It never rejects. */
  readonly release: () => Promise<void>;
}

/** Several copies are filled at once, and each takes a slice in every turn of the event loop. */
const SLICE_MS = 3;

type Contents = Pick<Label, 'bytes' | 'neighbours'>;

export interface Hold {
  readonly copy: HeldCopy;
  readonly records: Records;
  readonly presentBytes: () => number;
  /** Runs after all earlier work on the copy. A release or the signal stops it at its next rest. */
  readonly inTurn: <T>(work: (pace: Pace) => Promise<T>, signal?: AbortSignal) => Promise<T>;
  /** Stores what the copy holds after a fill. */
  readonly save: (contents: Contents, pace: Pace) => Promise<void>;
}

export async function hold(home: string, layout: Layout, slot: HeldSlot): Promise<Hold> {
  const { dir: slotDir, claim } = slot;
  const recordsFile = join(slotDir, SLOT_FILES.records);
  const records = await loadRecords(recordsFile, startPace());
  const released = new AbortController();
  let { label } = slot;
  let toProject = towardsProject(layout, label.neighbours);
  let queue: Promise<unknown> = Promise.resolve();
  let releasing: Promise<void> | undefined;
  let isBroken = false;

  function inTurn<T>(work: (pace: Pace) => Promise<T>, signal?: AbortSignal): Promise<T> {
    const stop = signal ? AbortSignal.any([signal, released.signal]) : released.signal;
    const result = queue.then(() => stop.throwIfAborted()).then(() => work(startPace(stop, SLICE_MS)));
    // This also keeps a rejection that nobody awaits from ending the host.
    queue = result.catch((error: unknown) => (isBroken ||= error instanceof CopyError));
    return result;
  }

  async function save(contents: Contents, pace: Pace): Promise<void> {
    label = writeLabel(slotDir, { ...label, ...contents });
    toProject = towardsProject(layout, label.neighbours);
    await saveRecords(recordsFile, records, pace);
  }

  async function release(): Promise<void> {
    released.abort();
    await queue;
    try {
      // A copy that could not be filled is not worth its room.
      if (isBroken) await removeSlot(home, slotDir, claim);
      else writeLabel(slotDir, label);
    } catch {
      // Pruning deals with whatever state this leaves.
    }
    claim.release();
  }

  const copy: HeldCopy = {
    path: layout.path,
    key: label.key,
    toProject: (text) => toProject(text),
    shareWith: (processes) => (releasing ? undefined : claim.shareWith(processes)),
    // A release does not cut it short, which would leave files that name the project.
    pointBack: (paths, work) => inTurn(() => pointBack(paths, work, { layout, records, toProject, pace: startPace() })),
    release: () => (releasing ??= release()),
  };
  return { copy, records, presentBytes: () => label.bytes, inTurn, save };
}
