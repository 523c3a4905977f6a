/** The files of a directory by Git's ignore rules, also where there is no repository, or several. */
import { existsSync, mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createTemporaryDir, removeTemporaryDir } from '@dsh-gangway/system';
import { findRepository } from './repository.ts';
import { gitRecords, type Place } from './run.ts';

/** For projects that do not ignore these themselves. */
export const DEPENDENCY_EXCLUDES = ['node_modules', '.venv', '__pycache__'].map((name) => `--exclude=${name}/`);

const SUBMODULE_MODE = '160000';
/** A tag, then for a tracked file its mode, hash and stage. */
const RECORD = /^(?:\? |(.) (\d+) \S+ \d\t)(.*)$/s;

/** Paths relative to `dir`, with forward slashes, in order. Links are listed and never followed. */
export async function listFiles(dir: string, signal?: AbortSignal): Promise<string[]> {
  const place = await findRepository(dir, signal);
  const files = place ? await listPlace(place) : [];
  // A directory that its repository ignores is still a workspace for the run that was given it.
  return (files.length > 0 ? files : await listWithoutRepository(dir, signal)).sort();
}

async function listPlace(place: Place): Promise<string[]> {
  const which = ['--cached', '--deleted', '--others', '--exclude-standard', ...DEPENDENCY_EXCLUDES];
  const files = new Set<string>();
  const absent = new Set<string>();
  const nested = new Set<string>();
  for (const record of await gitRecords(place, ['ls-files', '-z', '-t', '--stage', ...which])) {
    const [, tag, mode, path = ''] = RECORD.exec(record) ?? [];
    // Removed, or left out of a sparse checkout.
    if (tag === 'R' || (tag === 'S' && !existsSync(join(place.dir, path)))) absent.add(path);
    else if (mode === SUBMODULE_MODE || path.endsWith('/')) nested.add(path.replace(/\/$/, ''));
    else files.add(path);
  }
  for (const name of nested) for (const path of await listNested(place, name)) files.add(`${name}/${path}`);
  return [...files].filter((path) => !absent.has(path));
}

async function listNested({ dir: outer, signal }: Place, name: string): Promise<string[]> {
  const dir = join(outer, name);
  const gitDir = join(dir, '.git');
  if (dir === outer || !existsSync(gitDir) || realpathSync.native(dir) !== dir) return [];
  return listPlace({ dir, gitDir, workTree: dir, signal }).catch(() => listWithoutRepository(dir, signal));
}

/** Git reads ignore files only for a repository, so it is lent an empty one. */
async function listWithoutRepository(dir: string, signal?: AbortSignal): Promise<string[]> {
  const gitDir = createTemporaryDir(join(tmpdir(), 'gangway-list-'));
  try {
    for (const name of ['objects', 'refs']) mkdirSync(join(gitDir, name));
    writeFileSync(join(gitDir, 'HEAD'), 'ref: refs/heads/main\n');
    return await listPlace({ dir, gitDir, workTree: dir, signal });
  } finally {
    removeTemporaryDir(gitDir);
  }
}
