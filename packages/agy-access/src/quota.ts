/** The quota gate, wired to the store: one reading, and one probe at a time, for the whole machine. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import {
  agyEnvironment,
  decideSignIn,
  type Lease,
  type Report,
  readAgySettings,
  type SignIn,
} from '@dsh-gangway/agy-runner';
import type { Failure } from '@dsh-gangway/failure-classifier';
import {
  type Block,
  FRESH_MS,
  findBlock,
  type GateOptions,
  listBlocks,
  nextUsableModel,
  type Quota,
  type QuotaHit,
  readQuota,
  suggestModel,
} from '@dsh-gangway/quota-client';
import { createMasker, maskData } from '@dsh-gangway/secrets';
import {
  bestEffort,
  joinQueue,
  pathKey,
  readState,
  readStates,
  removeState,
  stateKind,
  writeState,
} from '@dsh-gangway/store';
import * as v from 'valibot';
import { lastModels } from './models.ts';
import { refusal } from './refusals.ts';
import { inBackground, type Services } from './services.ts';
import type { ReadyAgy } from './ready.ts';

interface Probe {
  readonly at: string;
  readonly signIn: SignIn;
  readonly report: Report<Quota>;
  /** Survives a failed probe. */
  readonly lastGood?: Quota;
}

export interface EnforcedBlock extends Block {
  /** A run that names no model is refused too: this is its group, and none of `fallbackModels` could take over. */
  readonly stopsDefault: boolean;
}

export interface KnownQuota {
  /** The last reading, however old. */
  readonly quota?: Quota;
  /** The sign-in has no plan quota. */
  readonly isBilled: boolean;
  /** The groups whose runs the gate refuses now. A reading can show a full bucket for one of them. */
  readonly blocks: readonly EnforcedBlock[];
}

type Account = Omit<ReadyAgy, 'agy'>;

/** The longest usual start-up, for an agy that says nothing until it has a prompt. */
const START_UP_MS = 7000;

const quota = v.object({
  readAt: v.string(),
  groups: v.array(v.object({ name: v.string(), buckets: v.array(v.object({})) })),
});
const report = v.union([
  v.object({ ok: v.literal(true), value: quota }),
  v.object({ ok: v.literal(false), failure: v.object({ message: v.string() }) }),
]);
const PROBE = stateKind<Probe>(
  1,
  v.object({ at: v.string(), signIn: v.string(), report, lastGood: v.optional(quota) }),
);
const HIT = stateKind<QuotaHit & { readonly signIn: string }>(
  1,
  v.object({ at: v.string(), signIn: v.string(), model: v.optional(v.string()), resetAt: v.optional(v.string()) }),
);
const ACCOUNT_BLOCK = stateKind(1, v.object({ at: v.string() }));

const probePath = (home: string) => join(home, 'quota', 'probe.json');
const hitsDir = (home: string) => join(home, 'quota', 'hits');
const hitPath = (home: string, model = '') => join(hitsDir(home), `${pathKey(model)}.json`);
const accountBlockPath = (home: string) => join(home, 'quota', 'account-blocked.json');

/** It starts nothing, and needs no agy. Throws ConfigError. */
export async function knownQuota(services: Services): Promise<KnownQuota> {
  const config = await services.config();
  const decision = decideSignIn(config.signIn, services.env);
  if (!decision.allowed) return { isBilled: false, blocks: [] };
  return knownQuotaOf(services, { ...decision, config, env: agyEnvironment(services.env, config) });
}

export function knownQuotaOf(services: Services, account: Account): KnownQuota {
  const { model, fallbackModels } = account.config;
  const gate = gateOf(services, account);
  const stopped = nextUsableModel(fallbackModels, gate) ? undefined : findBlock({ ...gate, model });
  const blocks = listBlocks(gate).map((block) => ({ ...block, stopsDefault: block.group === stopped?.group }));
  return { ...(gate.quota && { quota: gate.quota }), isBilled: !account.hasPlanQuota, blocks };
}

/** After Google has blocked the account, nothing starts agy unasked until a run succeeds again. */
export function isAccountBlocked({ home }: Services): boolean {
  return existsSync(accountBlockPath(home));
}

function gateOf({ home }: Services, ready: Account): GateOptions {
  return {
    quota: ready.hasPlanQuota ? lastProbe(home, ready)?.lastGood : undefined,
    hits: readStates(HIT, hitsDir(home)).filter((hit) => hit.signIn === ready.signIn),
    settings: readAgySettings(ready.env),
    perModel: !ready.hasPlanQuota,
    reserve: ready.config.quotaReserve,
  };
}

/** Throws a QUOTA_BLOCKED refusal by what is already known. */
export function checkQuota(services: Services, ready: ReadyAgy, model: string | undefined): void {
  const gate = { ...gateOf(services, ready), model };
  const block = findBlock(gate);
  if (!block) return;
  const { group, reason, resetAt } = block;
  throw refusal('quota-blocked', {
    group,
    reason,
    resetAt,
    usable: suggestModel(lastModels(services)?.models ?? [], gate),
  });
}

/** The first of `fallbackModels` that has not been tried and that the gate would let through. */
export function fallbackModel(
  services: Services,
  ready: ReadyAgy,
  tried: readonly (string | undefined)[],
): string | undefined {
  const candidates = ready.config.fallbackModels.filter((model) => !tried.includes(model));
  return candidates.length > 0 ? nextUsableModel(candidates, gateOf(services, ready)) : undefined;
}

/** The failures that another model may not have. */
export const isWorthAnotherModel = (kind: string | undefined) => kind === 'quota' || kind === 'capacity';

/** Renews a stale reading while the lease's agy starts, waits for that no longer than for agy, and then checks. */
export async function passQuotaGate(
  services: Services,
  ready: ReadyAgy,
  model: string | undefined,
  lease: Lease,
  signal?: AbortSignal,
): Promise<void> {
  if (ready.hasPlanQuota && !isRecent(lastProbe(services.home, ready), FRESH_MS) && !isAccountBlocked(services)) {
    await new Promise<unknown>((resolve) => {
      const timer = setTimeout(resolve, START_UP_MS);
      signal?.addEventListener('abort', resolve, { once: true });
      const probe = probeQuota(services, ready, FRESH_MS).catch(() => {});
      void Promise.race([probe, lease.started]).then(() => resolve(clearTimeout(timer)));
    });
  }
  checkQuota(services, ready, model);
}

/** A failed probe is remembered too: repeating it could open a browser for signing in each time. */
export function probeQuota(services: Services, ready: ReadyAgy, maxAgeMs: number): Promise<Report<Quota>> {
  const { home, closing } = services;
  return inBackground(services, 'quota', async () => {
    const claim = joinQueue(home, 'probes', { keys: ['usage'] });
    try {
      await claim.granted(closing);
      const last = lastProbe(home, ready);
      if (last && isRecent(last, maxAgeMs)) return last.report;
      const read = await readQuota(ready.agy, { env: ready.env, signal: closing });
      // A failure can quote an address with a key in it.
      const report = read.ok ? read : maskData(read, createMasker(services.env, ready.config.passEnv));
      if (closing.aborted) return report;
      if (!report.ok && report.failure.kind === 'account') noteOutcome(services, ready, undefined, report.failure);
      const lastGood = report.ok ? report.value : last?.lastGood;
      writeState(PROBE, probePath(home), {
        at: new Date().toISOString(),
        signIn: ready.signIn,
        report,
        lastGood,
      });
      return report;
    } finally {
      claim.release();
    }
  });
}

/** Lets the gate learn from a turn: pass its failure, or nothing after a success. */
export function noteOutcome(
  services: Services,
  { signIn }: ReadyAgy,
  model: string | undefined,
  failure?: Failure,
): void {
  const { home } = services;
  const at = new Date().toISOString();
  bestEffort(() => {
    if (!failure) for (const path of [hitPath(home, model), accountBlockPath(home)]) removeState(path);
    if (failure?.kind === 'quota')
      writeState(HIT, hitPath(home, model), { model, at, resetAt: failure.resetAt, signIn });
    if (failure?.kind === 'account') writeState(ACCOUNT_BLOCK, accountBlockPath(home), { at });
  });
  if (failure?.kind === 'account') void services.pool.endIdle();
}

function lastProbe(home: string, { signIn }: Account): Probe | undefined {
  const probe = readState(PROBE, probePath(home));
  return probe?.signIn === signIn ? probe : undefined;
}

function isRecent(probe: Probe | undefined, maxAgeMs: number): boolean {
  return probe !== undefined && Math.abs(Date.now() - Date.parse(probe.at)) < maxAgeMs;
}
