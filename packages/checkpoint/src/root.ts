import { existsSync, realpathSync } from 'node:fs';
import { realpath } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { ifReadable } from './errors.ts';
import { gitDirOf } from './work-tree.ts';

const PROJECT_FILES = [
  'package.json',
  'deno.json',
  'pyproject.toml',
  'setup.py',
  'requirements.txt',
  'Cargo.toml',
  'go.mod',
  'pom.xml',
  'build.gradle',
  'build.gradle.kts',
  'Gemfile',
  'composer.json',
  'mix.exs',
  'pubspec.yaml',
  'Package.swift',
  'CMakeLists.txt',
  'Makefile',
  '.gitignore',
];

/**
 * The real path of the Git work tree around `dir`, or else of `dir`. A repository that holds the user's whole home is
 * no project. Inside one, the project is the nearest directory with a file such as package.json, or else `dir`.
 */
export async function findRoot(dir: string): Promise<string> {
  const start = await realpath(dir);
  const upwards = upwardsFrom(start);
  const workTree = upwards.find((at) => gitDirOf(at) !== undefined);
  if (workTree === undefined || !isHomeOrAbove(workTree)) return workTree ?? start;
  const isProject = (at: string) => !isHomeOrAbove(at) && PROJECT_FILES.some((name) => existsSync(join(at, name)));
  return upwards.find(isProject) ?? start;
}

/** Also true of the top of any drive. */
export function isHomeOrAbove(dir: string): boolean {
  const home = ifReadable(() => realpathSync.native(homedir()));
  return dir === dirname(dir) || (home !== undefined && upwardsFrom(home).includes(dir));
}

function upwardsFrom(dir: string): string[] {
  return dir === dirname(dir) ? [dir] : [dir, ...upwardsFrom(dirname(dir))];
}
