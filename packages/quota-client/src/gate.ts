/** Whether a model is worth trying now. Pure: the reading and the recent failures are arguments. */
import type { AgySettings } from '@dsh-gangway/agy-runner';
import { type Model, withoutEffort } from './models.ts';
import type { Bucket, Quota, QuotaGroup } from './quota.ts';

/** A run that failed on quota. */
export interface QuotaHit {
  readonly model?: string;
  readonly at: string;
  readonly resetAt?: string;
}

export interface GateOptions {
  /** Without one, the default in `settings` is judged, or else agy's own, which is a Gemini. */
  readonly model?: string;
  /** From `readAgySettings`. */
  readonly settings?: Pick<AgySettings, 'model' | 'usesCredits'>;
  /** A failure blocks its model and not the group, as with an API key, Cloud credentials or a gateway. */
  readonly perModel?: boolean;
  readonly quota?: Quota;
  readonly hits?: readonly QuotaHit[];
  /** The part of a 5-hour bucket to leave for the user's own work. Default 0. */
  readonly reserve?: number;
  readonly now?: number;
}

export interface Block {
  readonly group: string;
  readonly reason: 'empty' | 'reserve' | 'recent-failure';
  readonly resetAt?: string;
}

/** How long a reading or a failure is believed. A quota can lift early. */
export const FRESH_MS = 30 * 60_000;

/** With `perModel`, the group of a run that names no model. */
export const DEFAULT_MODEL_GROUP = 'its default model';

const GENERIC_WORDS = new Set(['models', 'model', 'and']);
const wordsOf = (text: string) =>
  text
    .toLowerCase()
    .split(/[^a-z0-9.]+/)
    .filter((word) => word && !GENERIC_WORDS.has(word));
const familyOf = (model = 'gemini') => wordsOf(model)[0] ?? '';

/**
 * agy says only in prose which model draws on which group. A group whose whole name is in the slug is the
 * model's own ("Gemini 4 Argon" before "Gemini Models"); else one that lists its family ("Claude and GPT models").
 */
export function groupOf(model: string | undefined, groups: readonly QuotaGroup[]): QuotaGroup | undefined {
  const slug = wordsOf(model ?? 'gemini');
  const named = groups
    .map((group) => ({ group, words: wordsOf(group.name) }))
    .filter(({ words }) => words.length > 0 && words.every((word) => slug.includes(word)))
    .sort((a, b) => b.words.length - a.words.length);
  return named[0]?.group ?? groups.find(({ name }) => / and /i.test(name) && wordsOf(name).includes(familyOf(model)));
}

/** The block that lasts longest, if any. Never past a reset, and never for another group. */
export function findBlock(options: GateOptions): Block | undefined {
  const { settings, model = settings?.model, quota } = options;
  return blockOf(groupName(model, options), groupOf(model, quota?.groups ?? [])?.buckets ?? [], options);
}

/** What `findBlock` would answer now, for each group that is blocked. */
export function listBlocks(options: Omit<GateOptions, 'model'>): Block[] {
  const { quota, hits = [] } = options;
  const found = [
    ...(quota?.groups ?? []).map(({ name, buckets }) => blockOf(name, buckets, options)),
    ...hits.map(({ model }) => findBlock({ ...options, model })),
  ].filter((block) => block !== undefined);
  return [...new Map(found.map((block) => [block.group, block])).values()];
}

function blockOf(group: string, ownBuckets: readonly Bucket[], options: GateOptions): Block | undefined {
  const { settings, quota, hits = [], reserve = 0, now = Date.now() } = options;
  const isFresh = (time: string) => Math.abs(now - Date.parse(time)) < FRESH_MS;
  const isAhead = (resetAt?: string) => resetAt === undefined || Date.parse(resetAt) > now;
  // With credits, agy goes on past an empty bucket.
  const applies = quota && isFresh(quota.readAt) && !settings?.usesCredits;
  const buckets = applies ? ownBuckets : [];
  // A later reading of the group knows better than a failure did.
  const overtaken = (hit: QuotaHit) => buckets.length > 0 && quota !== undefined && quota.readAt > hit.at;

  const blocks: Block[] = [
    ...buckets.flatMap((bucket) => {
      const reason = shortage(bucket, reserve);
      return reason ? [{ group, reason, resetAt: bucket.resetAt }] : [];
    }),
    ...hits
      .filter((hit) => groupName(hit.model, options) === group && isFresh(hit.at) && !overtaken(hit))
      .map(({ resetAt }) => ({ group, reason: 'recent-failure', resetAt }) as const),
  ];
  const lifts = ({ resetAt }: Block) => (resetAt ? Date.parse(resetAt) : 0);
  return blocks.filter(({ resetAt }) => isAhead(resetAt)).sort((a, b) => lifts(b) - lifts(a))[0];
}

/** The first of these models that the gate would let through. */
export function nextUsableModel(candidates: readonly string[], gate: Omit<GateOptions, 'model'>): string | undefined {
  return candidates.find((model) => !findBlock({ ...gate, model }));
}

/** A model to name when `gate.model` is blocked: the first that draws on another quota and is not blocked too. */
export function suggestModel(known: readonly Model[], gate: GateOptions): string | undefined {
  const blocked = groupName(gate.model, gate);
  const others = known.filter(({ id }) => groupName(id, gate) !== blocked);
  return nextUsableModel(
    others.map(({ id }) => id),
    gate,
  );
}

/** The name of the quota that a model draws on. */
function groupName(given: string | undefined, { settings, perModel, quota }: GateOptions): string {
  const model = given ?? settings?.model;
  if (perModel) return model === undefined ? DEFAULT_MODEL_GROUP : withoutEffort(model);
  return groupOf(model, quota?.groups ?? [])?.name ?? familyOf(model);
}

function shortage({ remaining, window, disabled }: Bucket, reserve: number): Block['reason'] | undefined {
  if (disabled || remaining === undefined) return undefined;
  if (remaining === 0) return 'empty';
  return window === '5h' && remaining < reserve ? 'reserve' : undefined;
}
