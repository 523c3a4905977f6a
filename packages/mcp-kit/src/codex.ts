/** What Codex says about its session in the `_meta` of each call. */
import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as v from 'valibot';
import type { Access, PathRule, Sandbox } from './sandbox.ts';

/** Codex sends its sandbox state, under this key, only to a server that declares it as a capability. */
export const SANDBOX_STATE = 'codex/sandbox-state-meta';
const TURN_METADATA = 'x-codex-turn-metadata';

const ENTRY = v.object({
  access: v.string(),
  path: v.object({
    path: v.optional(v.string()),
    pattern: v.optional(v.string()),
    value: v.optional(v.object({ kind: v.string(), subpath: v.nullish(v.string()) })),
  }),
});
const PROFILE = v.variant('type', [
  v.object({ type: v.picklist(['disabled', 'external']) }),
  v.object({
    type: v.literal('managed'),
    file_system: v.variant('type', [
      v.object({ type: v.literal('unrestricted') }),
      v.object({ type: v.literal('restricted'), entries: v.array(ENTRY) }),
    ]),
  }),
]);

type Entry = v.InferOutput<typeof ENTRY>;

/** Read-only in each writable root, since a change there would run outside the sandbox later. */
const PROTECTED = ['.git', '.agents', '.codex', '.aws'];

export function readCodexMeta(meta: Record<string, unknown> = {}): { cwd?: string; sandbox: Sandbox } {
  const [state, turn] = [meta[SANDBOX_STATE], meta[TURN_METADATA]];
  const cwd = v.is(v.object({ sandboxCwd: v.string() }), state) ? pathOf(state.sandboxCwd) : undefined;
  // Codex starts a server in the session's directory.
  const dir = () => cwd ?? process.cwd();
  if (v.is(v.object({ permissionProfile: PROFILE }), state)) {
    const profile = state.permissionProfile;
    const confined = profile.type === 'managed' && profile.file_system.type === 'restricted' && profile.file_system;
    if (!confined) return { cwd, sandbox: { mode: 'full' } };
    return { cwd, sandbox: { ...fromEntries(confined.entries, dir()), state: JSON.stringify(state) } };
  }
  if (v.is(v.object({ sandbox_mode: v.string() }), turn)) return { cwd, sandbox: fromMode(turn.sandbox_mode, dir()) };
  // A sandbox that we cannot read is still a sandbox.
  return { cwd, sandbox: state === undefined ? { mode: 'unknown' } : fromMode('read-only', dir()) };
}

/** The turn's `workspaces` are repositories, which can be wider than the directory that Codex may write. */
function fromMode(mode: string, cwd: string): Sandbox {
  if (mode === 'danger-full-access' || mode === 'external-sandbox') return { mode: 'full' };
  const entries: Entry[] = [{ path: { value: { kind: 'root' } }, access: 'read' }];
  if (mode === 'workspace-write') {
    entries.push({ path: { path: cwd }, access: 'write' });
    entries.push(...PROTECTED.map((name) => ({ path: { path: join(cwd, name) }, access: 'read' })));
  }
  return fromEntries(entries, cwd);
}

function fromEntries(entries: readonly Entry[], cwd: string): Extract<Sandbox, { rules: unknown }> {
  const rules = entries.flatMap((entry): PathRule[] => {
    const path = placeOf(entry, cwd);
    return path ? [{ path: realPath(resolve(cwd, path)), access: accessOf(entry) }] : [];
  });
  const root = entries.find(({ path }) => path.value?.kind === 'root');
  const elsewhere = root ? accessOf(root) : 'none';
  const writes = elsewhere === 'write' || rules.some(({ access }) => access === 'write');
  const deniedGlobs = entries.flatMap((entry) => (accessOf(entry) === 'none' && entry.path.pattern) || []);
  return { mode: writes ? 'workspace-write' : 'read-only', rules, elsewhere, deniedGlobs };
}

const accessOf = ({ access }: Entry): Access => (access === 'write' || access === 'read' ? access : 'none');

function placeOf({ path: { path, value } }: Entry, cwd: string): string | undefined {
  if (path !== undefined) return pathOf(path);
  if (value?.kind === 'project_roots') return join(cwd, value.subpath ?? '');
  if (value?.kind === 'slash_tmp' && process.platform !== 'win32') return '/tmp';
  // Codex hands its own TMPDIR on to a server.
  return value?.kind === 'tmpdir' ? process.env.TMPDIR : undefined;
}

const pathOf = (pathOrUrl: string) => (pathOrUrl.startsWith('file:') ? fileURLToPath(pathOrUrl) : pathOrUrl);

/** Of as much of the path as exists. */
function realPath(path: string): string {
  if (existsSync(path)) return realpathSync.native(path);
  return dirname(path) === path ? path : join(realPath(dirname(path)), basename(path));
}
