/** A plugin through which the gateway double stops a job, since the Web API of rc.8 cannot. */
import type { IncomingMessage, ServerResponse } from 'node:http';

interface Context {
  readonly jobs: { readonly store: Map<string, { cancel(reason: string): void }> };
  readonly webServer: { register(route: object): unknown };
}

export const KILL_JOB_PATH = '/gateway-double/kill-job';
export const inject = ['jobs', 'webServer'];

export function apply({ jobs, webServer }: Context): void {
  function handler({ url = '' }: IncomingMessage, response: ServerResponse): void {
    const job = jobs.store.get(url.split('?')[1] ?? '');
    // Not `jobs.kill`, which spares the agent the notice that a later DSH wakes it with.
    job?.cancel('cancelled by the user');
    response.writeHead(job ? 200 : 404).end();
  }
  webServer.register({ kind: 'exact', path: KILL_JOB_PATH, handler });
}
