/** What the caller itself may do with files. Its sandbox does not confine a server, so a server has to heed this. */
import { dirname } from 'node:path';
import picomatch from 'picomatch';

export type Access = 'write' | 'read' | 'none';

export interface PathRule {
  /** A real, absolute path. The rule covers all below it that has no rule of its own. */
  readonly path: string;
  readonly access: Access;
}

/** Plain data. A host that tells nothing is `unknown`: it asks its user about each call by its own rules. */
export type Sandbox =
  | { readonly mode: 'unknown' | 'full' }
  | {
      readonly mode: 'read-only' | 'workspace-write';
      readonly rules: readonly PathRule[];
      /** For a path that no rule covers. */
      readonly elsewhere: Access;
      /** Absolute globs, such as that for every `.env`. They beat the rules. */
      readonly deniedGlobs: readonly string[];
      /** As Codex sent it, in JSON. `codex sandbox` confines a command by it. */
      readonly state?: string;
    };

/** For a real, absolute path. A directory may hold paths with less access; see `limitsInside`. */
export function accessTo(sandbox: Sandbox, path: string): Access {
  if (!('rules' in sandbox)) return 'write';
  const upwards = withAncestors(path);
  const isDenied = picomatch([...sandbox.deniedGlobs], { dot: true, windows: process.platform === 'win32' });
  if (upwards.some((each) => isDenied(each))) return 'none';
  for (const each of upwards) {
    const given = sandbox.rules.filter((rule) => rule.path === each).map(({ access }) => access);
    // Codex's own order, where one path has several rules.
    const access = (['none', 'write', 'read'] as const).find((candidate) => given.includes(candidate));
    if (access) return access;
  }
  return sandbox.elsewhere;
}

/** The paths below a directory that the caller may not write, such as its `.git`. They need not exist. */
export function limitsInside(sandbox: Sandbox, dir: string): PathRule[] {
  if (!('rules' in sandbox)) return [];
  return sandbox.rules.filter(({ path, access }) => access !== 'write' && withAncestors(path).includes(dir, 1));
}

function withAncestors(path: string): string[] {
  return dirname(path) === path ? [path] : [path, ...withAncestors(dirname(path))];
}
