import { mkdirSync, mkdtempSync, realpathSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

const INHERITED = ['PATH', 'PATHEXT', 'SystemRoot', 'ComSpec', 'TMPDIR', 'TEMP', 'TMP', 'NODE_COMPILE_CACHE'];

/** A new directory, by its real path. Under vitest it is removed with the run's temporary directory. */
export function scratchDir(name = 'scratch'): string {
  return realpathSync.native(mkdtempSync(join(tmpdir(), `${name}-`)));
}

/** An environment with a home of its own and nothing of the developer's but the way to find programs. */
export function scratchEnv(home = scratchDir('home')): Record<string, string> & { HOME: string; GANGWAY_HOME: string } {
  const inherited = INHERITED.flatMap((name) => {
    const value = process.env[name];
    return value === undefined ? [] : [[name, value] as const];
  });
  return { ...Object.fromEntries(inherited), HOME: home, USERPROFILE: home, GANGWAY_HOME: join(home, '.gangway') };
}

export function writeFiles(dir: string, files: Record<string, string | Uint8Array>): string {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), content);
  }
  return dir;
}
