import { asRefusal, createServices, type ServiceOptions, type Services } from '@dsh-gangway/agy-access';
import { isRetentionDue } from '@dsh-gangway/history';
import { endOrphans } from '@dsh-gangway/store';
import type { Backend, Caller, RunHandle } from './contract/backend.ts';
import { answer } from './queries.ts';
import { spareForCaller } from './run/spares.ts';
import { startRun } from './run/start.ts';
import { tidyUp } from './tidy.ts';

const RETENTION_DELAY_MS = 10_000;

/** One for each server or plugin. It touches nothing until it is used, and cannot throw. */
export function createDelegation(options?: ServiceOptions): Backend {
  return delegateWith(createServices(options));
}

/** For a host that uses the same agy processes for something else too. Closing the backend closes them. */
export function delegateWith(services: Services): Backend {
  const active = new Set<RunHandle>();
  let retention: NodeJS.Timeout | undefined;

  function tidyNow(): Promise<void> {
    clearTimeout(retention);
    retention = undefined;
    return tidyUp(services);
  }

  /** DSH names its session to the programs that its shell starts. */
  const withSession = (caller: Caller) => ({ ...caller, session: caller.session ?? services.env.DSH_SESSION_ID });
  const tidyIfDue = () => (isRetentionDue(services.home) ? tidyNow() : undefined);

  return {
    start(tool, args, caller) {
      const run = startRun(services, tool, args, withSession(caller));
      active.add(run);
      void run.finished.then(({ status }) => {
        active.delete(run);
        if (status !== 'BAD_ARGS' && status !== 'RUNNING')
          retention ??= setTimeout(() => void tidyNow(), RETENTION_DELAY_MS).unref();
      });
      return run;
    },
    async query(name, request, caller, signal) {
      try {
        if (name !== 'cancel' && name !== 'wait') await tidyIfDue();
        return await answer(services, name, request, withSession(caller), signal);
      } catch (error) {
        throw asRefusal(error);
      }
    },
    async prewarm(caller, use) {
      await spareForCaller(services, caller, use);
      await endOrphans(services.home).catch(() => {});
      await tidyIfDue();
    },
    async close() {
      const runs = [...active];
      for (const run of runs) run.leave('host');
      await Promise.all([services.close(), ...runs.map((run) => run.finished)]);
      await (retention ? tidyNow() : tidyIfDue());
    },
  };
}
