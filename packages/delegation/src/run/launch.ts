/** How agy is started for a run. */
import { join } from 'node:path';
import { lastModels, type Services } from '@dsh-gangway/agy-access';
import type { Agy, Launch } from '@dsh-gangway/agy-runner';
import { dirsOf } from '@dsh-gangway/history';
import { resolveModel } from '@dsh-gangway/quota-client';
import { readerLaunch } from '@dsh-gangway/reader';
import { bestEffort, readState, stateKind, writeState } from '@dsh-gangway/store';
import * as v from 'valibot';
import type { ProcessSettings } from '../request/task.ts';
import type { Authorization } from './authorize.ts';

const REFUSED_READER = stateKind(1, v.object({ stamp: v.string() }));

const refusalPath = (home: string) => join(home, 'cache', 'reader-refused.json');

/** This agy is not offered the reader agent again. */
export function noteRefusedReader(home: string, { stamp }: Agy): void {
  bestEffort(() => writeState(REFUSED_READER, refusalPath(home), { stamp }));
}

/** `settings.cwd` is where agy works. `withReader` is false in a conversation that began with agy's own agent. */
export function launchFor(
  services: Services,
  { ready, mode }: Authorization,
  settings: ProcessSettings,
  withReader = true,
): Launch {
  const { agy, env, config } = ready;
  const { cwd, addDirs, schema } = settings;
  const known = (settings.effort ?? config.effort) === undefined ? [] : lastModels(services)?.models;
  const common = { agy, env, cwd, addDirs, schema, sandbox: config.sandbox, ...resolveModel(settings, config, known) };
  if (mode === 'accept-edits') return { ...common, access: 'edit' };
  const withAgent = withReader && readState(REFUSED_READER, refusalPath(services.home))?.stamp !== agy.stamp;
  return {
    ...common,
    ...readerLaunch({ agy, env, dirs: dirsOf(settings), structured: schema !== undefined, withAgent }),
  };
}
