/** Everything other than a run that a host can ask, answered as data. */
import { randomUUID } from 'node:crypto';
import {
  inBackground,
  installedAgy,
  knownQuota,
  listModels,
  readyAgy,
  reportQuota,
  type Services,
} from '@dsh-gangway/agy-access';
import {
  applyRun,
  cancelRun,
  clean,
  detailsOf,
  diffRun,
  dirsOf,
  dropRun,
  findRun,
  listRuns,
  readStorage,
  requireRun,
  resolveRunId,
  showRun,
  undoRun,
  waitForRun,
} from '@dsh-gangway/history';
import { readStatus, realPathIfAny } from '@dsh-gangway/store';
import type { Caller, Queries, QueryName } from './contract/backend.ts';
import { diagnose } from './doctor.ts';
import { permissionFor, requesterOf } from './permission.ts';
import { realDirectory } from './request/directories.ts';

interface Asking {
  readonly services: Services;
  readonly home: string;
  /** With the request's `cwd`, if it has one. */
  readonly caller: Caller;
  readonly signal?: AbortSignal;
}

type Answers = {
  [Name in QueryName]: (asking: Asking, request: Queries[Name]['request']) => Promise<Queries[Name]['answer']>;
};

const RUNS_IN_STATUS = 5;

const requester = ({ services, caller, signal }: Asking) => requesterOf(services, caller, signal);

/** A host that closes gives up waiting for the tree, but finishes a change that it has begun. */
function changing<Value>(asking: Asking, change: (asking: Asking) => Promise<Value>): Promise<Value> {
  const { services, signal } = asking;
  const untilClosed = AbortSignal.any([services.closing, ...(signal ? [signal] : [])]);
  return inBackground(services, randomUUID(), () => change({ ...asking, signal: untilClosed }));
}

async function permittedRunId({ home, caller }: Asking, given: string): Promise<string> {
  const runId = await resolveRunId(home, given, caller.cwd, 'any');
  const run = findRun(home, runId);
  if (run) await permissionFor(caller, dirsOf(run));
  return runId;
}

const ANSWERS: Answers = {
  async status({ home, caller }, request) {
    const cwd = realPathIfAny(caller.cwd);
    const isVisible = await permissionFor(caller, [cwd]).then(Boolean, () => false);
    const runs = await listRuns(home, { cwd, limit: RUNS_IN_STATUS });
    return { status: readStatus(home, request.cwd && cwd), cwd, runs: isVisible ? runs : [] };
  },
  quota: async ({ services, caller, signal }, { withModels }) =>
    reportQuota(services, await readyAgy(services, caller, signal), withModels),
  lastQuota: ({ services }) => knownQuota(services),
  async models({ services }) {
    const report = await listModels(services, await installedAgy(services, await services.config()));
    if (report.ok) return report.value;
    throw new Error(`The models cannot be listed: ${report.failure.message}`);
  },
  doctor: ({ services }) => diagnose(services),
  runs: ({ home }, filter) => listRuns(home, filter),
  runDetails: async ({ home }, filter) =>
    (await listRuns(home, filter)).map((row) => ({ ...detailsOf(home, requireRun(home, row.runId)), row })),
  show: (asking, { runId }) => showRun(asking.home, runId, requester(asking)),
  diff: (asking, request) => diffRun(asking.home, request, requester(asking)),
  undo: (asking, request) => changing(asking, (now) => undoRun(now.home, request, requester(now))),
  async apply(asking, request) {
    const environment = { env: asking.services.env, passEnv: (await asking.services.config()).passEnv };
    return changing(asking, (now) => applyRun(now.home, request, requester(now), environment));
  },
  drop: (asking, { runId }) => changing(asking, (now) => dropRun(now.home, runId, requester(now))),
  async wait(asking, { runId, waitSec }) {
    const { services, home, caller, signal } = asking;
    const waitMs = (waitSec ?? (await services.config()).waitSec) * 1000;
    return waitForRun(home, await permittedRunId(asking, runId), { waitMs, signal, onStep: caller.onStep });
  },
  cancel: async (asking, { runId, by }) => cancelRun(asking.home, await permittedRunId(asking, runId), by),
  storage: ({ home }) => readStorage(home),
  clean: ({ home }, { runIds }) => clean(home, runIds),
};

export function answer<Name extends QueryName>(
  services: Services,
  name: Name,
  request: Queries[Name]['request'],
  caller: Caller,
  signal?: AbortSignal,
): Promise<Queries[Name]['answer']> {
  const { cwd } = request as { cwd?: string };
  const here =
    cwd === undefined || name === 'runs' ? caller : { ...caller, cwd: realDirectory(cwd, caller.cwd, 'cwd') };
  return ANSWERS[name]({ services, home: services.home, caller: here, signal }, request);
}
