/** The two ends of a task's run on disk. */
import { lstatSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { type Edit, readEdits } from '@dsh-gangway/dsh-host';
import {
  closeSegments,
  findTrees,
  type LiveRun,
  openSegmentsIn,
  type Run,
  treeAt,
  warnOf,
  watchEdits,
  withWarnings,
} from '@dsh-gangway/history';
import { realPathOf } from '@dsh-gangway/store';
import { ifPresent } from '@dsh-gangway/system';
import type { LiveView } from '../task/view.ts';
import type { Follower } from './follower.ts';

const GIT_SETTINGS = 'Git runs commands from these files, which changed during the run and which undo does not cover';

export interface Recording {
  /** Call it while DSH can be asked. */
  noteEdits(view: LiveView): Promise<void>;
  /** For a turn that was quicker than its first checkpoint. The run then holds all that happened since that one. */
  beginWhereEnded(earlier: Run): void;
  /** `isLate`: others may have written since the task ended. Never throws. */
  close(isLate: boolean): Promise<void>;
  abandon(): void;
}

/** Takes the first checkpoint, unless an earlier follower has. */
export async function beginRecording({ home }: Follower, live: LiveRun): Promise<Recording> {
  const { cwd, roots, startedAt } = live.run;
  const trees = await findTrees(home, [cwd]);
  const watch = await watchEdits(trees.map((place) => treeAt(home, place)));
  const settingsBefore = gitSettingsIn(roots[0]);
  let isWatched = live.run.segments.length === 0;
  if (isWatched) live.run = await openSegmentsIn(home, live.run, trees);
  live.save();
  let isWide = false;
  let edits: Edit[] = [];

  return {
    async noteEdits({ connection, record, children, log }) {
      const since = Date.parse(startedAt);
      if (log.lastCall || children.length > 0 || !isWatched)
        edits = await readEdits(connection.host, [record.sessionId, ...children], since).catch(() => edits);
    },
    abandon: () => watch.close(),
    beginWhereEnded(earlier) {
      const segments = live.run.segments.map((segment) => {
        const last = earlier.segments.find(({ root }) => root === segment.root);
        return last?.after
          ? { ...segment, before: last.after, gitBefore: last.gitAfter, openedAt: last.order }
          : segment;
      });
      live.run = { ...live.run, segments };
      live.save();
      [isWatched, isWide] = [false, true];
    },
    async close(isLate) {
      for (const { path, beganAt, endedAt } of edits) {
        const file = realPathOf(resolve(cwd, path));
        watch.began(file, beganAt);
        watch.ended(file, endedAt);
      }
      const known = isWatched ? watch : { named: () => watch.named(), byAgentAlone: async () => new Set<string>() };
      const closed = await closeSegments(home, live.run, { edits: known, isLate: isLate || isWide });
      watch.close();
      const settings = gitSettingsIn(roots[0]);
      const names = new Set([...settingsBefore.keys(), ...settings.keys()]);
      const changed = [...names].filter((name) => settingsBefore.get(name) !== settings.get(name));
      live.run = withWarnings(closed, warnOf(GIT_SETTINGS, changed));
    },
  };
}

/** When each was last written. DSH's sandbox does not protect them, as Codex's does. */
function gitSettingsIn(root: string): Map<string, number | undefined> {
  const hooks = ifPresent(() => readdirSync(join(root, '.git', 'hooks'))) ?? [];
  const names = ['.git/config', ...hooks.map((name) => `.git/hooks/${name}`)];
  return new Map(names.map((name) => [name, ifPresent(() => lstatSync(join(root, name)).ctimeMs)]));
}
