/** What is known of a task's subagents and jobs: the things that can wake its session after a turn has ended. */
import { type Child, type DshHost, descendants, type HostEvent, type Job } from '@dsh-gangway/dsh-host';
import type { Changes } from './changes.ts';
import type { Log } from './log.ts';

export interface Family {
  /** The task's session and all its subagents. */
  readonly sessionIds: Set<string>;
  /** Subagents that were seen at work and have not been unloaded since. */
  readonly unsaved: Set<string>;
  /** All subagents, at any depth, as they were last listed. */
  children: Child[];
  liveJobs: Job[];
  onEvent(event: HostEvent): void;
  /** Asks DSH for the subagents, which costs it a scan of all its sessions. */
  readonly list: () => Promise<void>;
}

export function trackFamily(host: DshHost, sessionId: string, log: Log, changes: Changes): Family {
  const family: Family = {
    sessionIds: new Set([sessionId]),
    unsaved: new Set(),
    children: [],
    liveJobs: [],

    onEvent(event) {
      const { sessionIds, unsaved } = family;
      if (event.type === 'added' && event.origin === 'subagent' && sessionIds.has(event.parentSessionId ?? '')) {
        sessionIds.add(event.sessionId);
      }
      if (!('sessionId' in event) || !sessionIds.has(event.sessionId)) return;
      const isOfChild = event.sessionId !== sessionId;
      if (event.type === 'jobs') {
        family.liveJobs = event.jobs.filter(({ status }) => status === 'running' || status === 'stopping');
        log.mayWake = true;
      }
      if (event.type === 'status' && event.running && isOfChild) unsaved.add(event.sessionId);
      if (event.type === 'removed') unsaved.delete(event.sessionId);
      log.mayHaveChild ||= isOfChild;
      changes.notify();
    },

    async list() {
      const seen = changes.count();
      const children = (family.children = await descendants(host, sessionId));
      for (const child of children) family.sessionIds.add(child.sessionId);
      // After a change, who runs may already be out of date.
      if (changes.count() !== seen) return;
      const running = children.filter((child) => child.running);
      for (const child of running) family.unsaved.add(child.sessionId);
      log.mayWake ||= log.mayHaveChild && children.length > 0;
      log.mayHaveChild = running.length > 0;
    },
  };
  return family;
}
