/** A slot is the directory of one copy. Whoever holds the claim on its name may fill, rename or remove it. */
import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, renameSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import {
  type Claim,
  joinQueue,
  listClaims,
  pathKey,
  readState,
  realPathOf,
  removeState,
  stateKind,
  writeState,
} from '@dsh-gangway/store';
import { ifPresent, renameFile, startPace } from '@dsh-gangway/system';
import * as v from 'valibot';
import { remove } from './disk.ts';

export interface Label {
  /** Stays the same when the copy passes to another name. */
  readonly key: string;
  readonly root: string;
  /** As last filled. */
  readonly bytes: number;
  /** What it holds beside the project. */
  readonly neighbours: readonly string[];
  readonly usedAt: string;
}

export interface HeldSlot {
  readonly dir: string;
  readonly claim: Claim;
  readonly label: Label;
}

export interface CopyName {
  readonly home: string;
  /** The project's real root. */
  readonly root: string;
  /** Any text. The same name gives the same path. */
  readonly name: string;
}

const LABEL = stateKind<Label>(
  1,
  v.object({
    key: v.string(),
    root: v.string(),
    bytes: v.number(),
    neighbours: v.array(v.string()),
    usedAt: v.string(),
  }),
);
const CLAIMS = 'copies';
export const SLOT_FILES = { label: 'copy.json', records: 'records-1.ndjson', tree: 'tree' };

export const copiesDir = (home: string) => realPathOf(join(home, 'copies'));
export const treeOf = (slotDir: string) => join(slotDir, SLOT_FILES.tree);
export const nameInTree = (root: string) => basename(root) || 'project';
export const readLabel = (slotDir: string) => readState(LABEL, join(slotDir, SLOT_FILES.label));

export function writeLabel(slotDir: string, label: Omit<Label, 'usedAt'>): Label {
  const used = { ...label, usedAt: new Date().toISOString() };
  writeState(LABEL, join(slotDir, SLOT_FILES.label), used);
  return used;
}

/** Where the copy of that name is, or will be. */
export function copyPath(copy: CopyName): string {
  return join(treeOf(slotDirOf(copy)), nameInTree(copy.root));
}

/** Most recently used first. A slot without a label is what a killed process left. */
export function listSlots(home: string): { dir: string; label: Label | undefined; idle: boolean }[] {
  const copies = copiesDir(home);
  const names = (ifPresent(() => readdirSync(copies)) ?? []).filter((name) => !name.startsWith('.'));
  const claimed = new Set(names.length > 0 ? listClaims(home, CLAIMS).flatMap(({ keys }) => keys ?? []) : []);
  return names
    .map((name) => ({ dir: join(copies, name), label: readLabel(join(copies, name)), idle: !claimed.has(name) }))
    .sort((a, b) => (b.label?.usedAt ?? '').localeCompare(a.label?.usedAt ?? '', 'en'));
}

/** Waits while another holds the same name. The directory may not exist. */
export async function awaitSlot(copy: CopyName, signal?: AbortSignal): Promise<{ dir: string; claim: Claim }> {
  const dir = slotDirOf(copy);
  const claim = claimSlot(copy.home, dir);
  await claim.granted(signal).catch((error: unknown) => {
    claim.release();
    throw error;
  });
  return { dir, claim };
}

/** The slot of that name, or else an idle one of the project, or else a new one. */
export async function takeSlot(copy: CopyName, signal?: AbortSignal): Promise<HeldSlot> {
  const { dir, claim } = await awaitSlot(copy, signal);
  try {
    if (!existsSync(dir)) takeOverIdle(copy, dir);
    mkdirSync(dir, { recursive: true, mode: 0o700 });
    const label = readLabel(dir) ?? { key: randomUUID(), root: copy.root, bytes: 0, neighbours: [] };
    return { dir, claim, label: writeLabel(dir, label) };
  } catch (error) {
    claim.release();
    throw error;
  }
}

/** Undefined if another process was quicker. */
export function claimIfIdle(home: string, dir: string): Claim | undefined {
  const claim = claimSlot(home, dir);
  if (claim.blockers().length === 0) return claim;
  claim.release();
  return undefined;
}

/** Moves the slot aside first and releases its claim, so that nobody waits for the removal. */
export async function removeSlot(home: string, dir: string, claim: Claim): Promise<void> {
  const aside = join(dirname(dir), `removed-${randomUUID()}`);
  let asideClaim: Claim | undefined;
  try {
    removeState(join(dir, SLOT_FILES.label));
    // On a full disk there may be no room even for a claim.
    asideClaim = ifPresent(() => claimSlot(home, aside));
    if (asideClaim) await renameFile(dir, aside).then(() => claim.release());
    await remove(asideClaim ? aside : dir, startPace());
  } finally {
    claim.release();
    asideClaim?.release();
  }
}

function takeOverIdle({ home, root }: CopyName, dir: string): void {
  for (const slot of listSlots(home).filter(({ idle, label }) => idle && label?.root === root)) {
    const claim = claimIfIdle(home, slot.dir);
    if (!claim) continue;
    // Windows refuses while a process is at work in the directory. The next one will do.
    ifPresent(() => renameSync(slot.dir, dir));
    claim.release();
    if (existsSync(dir)) return;
  }
}

const claimSlot = (home: string, dir: string) => joinQueue(home, CLAIMS, { keys: [basename(dir)] });

/** Short, because Windows limits the length of a path. */
const slotDirOf = ({ home, root, name }: CopyName) => join(copiesDir(home), pathKey(`${root}\0${name}`).slice(0, 16));
