/** The writing side of live status: one file for each run or model turn that is under way. */
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { identify, ifPresent, type ProcessIdentity } from '@dsh-gangway/system';
import { removeState, replaceFile } from './files.ts';
import { giveSignsOfLife } from './signs-of-life.ts';
import { stateKind, tryWriteState, writeState } from './state.ts';

export interface Activity {
  /** The run id, for a run. */
  readonly id: string;
  /** A delegated run, or a turn of agy as DSH's model. */
  readonly kind: 'run' | 'model';
  /** The directory that it works in. */
  readonly project: string;
  /** `fallback` while a person is asked what to do about a failure. */
  readonly state: 'queued' | 'running' | 'fallback';
  readonly current: string;
  /** The last steps, oldest first. */
  readonly trail: readonly string[];
  readonly startedAt: string;
  readonly updatedAt: string;
  readonly holder: ProcessIdentity;
  /** A run's agent, the start of its prompt, and the parallel call that it is a part of. */
  readonly agent?: string;
  readonly title?: string;
  readonly partOf?: string;
  /** The run only reads, works in a private copy, or has a process of its own. */
  readonly traits?: readonly ('read-only' | 'isolated' | 'detached')[];
  /** The end of what the agent has said, for the run's record if its holder dies. */
  readonly said?: string;
}

export interface ActivityWriter {
  /** Says what happens now. It reaches the disk shortly, and joins the trail unless it is `passing`. */
  step(text: string, kind?: 'passing'): void;
  /** Notes that the agent has said something. */
  touch(): void;
  /** Writes at once or, while Windows has the file open for a reader, soon. Throws StoreError if it cannot. */
  save(state?: Activity['state'], waitingFor?: string): void;
  /** Stops writing, and returns the last state for `endActivity`. */
  stop(): Activity;
}

interface ActivitySpec extends Pick<Activity, 'id' | 'kind' | 'project' | 'agent' | 'title' | 'partOf' | 'traits'> {
  readonly said?: () => string;
  /** Called when any process has called `requestCancel`. */
  readonly onCancel: (by: string) => void;
}

export const ACTIVITY = stateKind<Activity>(
  1,
  v.object({
    id: v.string(),
    kind: v.picklist(['run', 'model']),
    project: v.string(),
    state: v.picklist(['queued', 'running', 'fallback']),
    current: v.string(),
    trail: v.array(v.string()),
    startedAt: v.string(),
    updatedAt: v.string(),
    holder: v.object({ pid: v.number(), start: v.string() }),
  }),
);

const TRAIL_LENGTH = 12;
// Writing on every event would make a long stream ten times slower.
const STEP_DELAY_MS = 25;
const BUSY_STEP_DELAY_MS = 80;
const TOUCH_DELAY_MS = 1000;
const CANCEL_POLL_MS = 100;

export const liveDir = (home: string) => join(home, 'live');
export const activityPath = (home: string, id: string) => join(liveDir(home), `${id}.json`);
export const cancelPath = (home: string, id: string) => join(liveDir(home), `${id}.cancel`);

/** Nothing is written until the first `save` or `step`. */
export function beginActivity(home: string, { said, onCancel, ...identity }: ActivitySpec): ActivityWriter {
  const startedAt = new Date().toISOString();
  const trail: string[] = [];
  let state: Activity['state'] = 'running';
  let doing = 'starting';
  let waiting: string | undefined;
  let pending: { timer: NodeJS.Timeout; delayMs: number } | undefined;
  let stepsSinceSave = 0;
  let busy = false;
  let written = false;
  let stopped = false;

  const path = activityPath(home, identity.id);
  const stopSigns = giveSignsOfLife(path);
  const cancelPoll = setInterval(() => {
    const by = readCancelRequest(home, identity.id);
    if (by) onCancel(by);
  }, CANCEL_POLL_MS).unref();

  function snapshot(): Activity {
    clearTimeout(pending?.timer);
    pending = undefined;
    const current = state === 'running' ? doing : (waiting ?? state);
    return { ...identity, state, current, trail, startedAt, updatedAt: new Date().toISOString(), holder: identify() };
  }

  function save(next?: Activity['state'], waitingFor?: string): void {
    if (next) [state, waiting] = [next, waitingFor];
    if (stopped) return;
    const activity = { ...snapshot(), said: said?.() };
    if (!written) writeState(ACTIVITY, path, activity);
    else if (!tryWriteState(ACTIVITY, path, activity)) saveWithin(BUSY_STEP_DELAY_MS);
    written = true;
  }

  function saveQuietly(): void {
    busy = stepsSinceSave > TRAIL_LENGTH;
    stepsSinceSave = 0;
    try {
      save();
    } catch {
      // A disk that fills up must not end a turn that is already editing files.
    }
  }

  function saveWithin(delayMs: number): void {
    if (pending && pending.delayMs <= delayMs) return;
    clearTimeout(pending?.timer);
    pending = { timer: setTimeout(saveQuietly, delayMs).unref(), delayMs };
  }

  return {
    save,
    step(text, kind) {
      doing = text;
      if (kind !== 'passing' && trail.push(text) > TRAIL_LENGTH) trail.shift();
      stepsSinceSave += 1;
      saveWithin(busy ? BUSY_STEP_DELAY_MS : STEP_DELAY_MS);
    },
    touch: () => saveWithin(TOUCH_DELAY_MS),
    stop() {
      stopped = true;
      stopSigns();
      clearInterval(cancelPoll);
      return snapshot();
    },
  };
}

/** Who has asked to cancel it, if anyone. That holds also after its holder has died, which then was no crash. */
export function readCancelRequest(home: string, id: string): string | undefined {
  const path = cancelPath(home, id);
  return existsSync(path) ? ifPresent(() => readFileSync(path, 'utf8')) || 'user' : undefined;
}

/** Asks whichever process holds an activity to cancel it. */
export function requestCancel(home: string, id: string, by: string): void {
  replaceFile(cancelPath(home, id), by);
  if (!existsSync(activityPath(home, id))) removeState(cancelPath(home, id));
}
