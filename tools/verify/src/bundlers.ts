/** Changesets does not release a package for its devDependencies, which is where bundled libraries stand. */
import { execFileSync } from 'node:child_process';
import { globSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { getReleasePlan } from '@changesets/get-release-plan';
import { NOTICE_FILES, noticesIn } from './notices.ts';
import { foldersOf, isBuilt, publishedFolders, readManifest } from './release.ts';

/** The version that the pending changesets give each package that they release. */
export async function plannedVersions(root: string): Promise<Map<string, string>> {
  const { releases } = await getReleasePlan(root);
  return new Map(releases.flatMap(({ name, type, newVersion }) => (type === 'none' ? [] : [[name, newVersion]])));
}

/**
 * Adds a changeset for each package that bundles one that is about to be released, or private code that has changed
 * since its own last release. Returns their names.
 */
export async function addBundlerChangesets(root: string): Promise<string[]> {
  const privateFolders = foldersOf(root, 'packages').filter((dir) => readManifest(dir).private);
  const packages = publishedFolders(root).map((dir) => {
    const bundled = bundledBy(dir);
    const sources = privateFolders.filter((folder) => bundled.includes(readManifest(folder).name));
    const changeset = join(root, '.changeset', `bundled-in-${basename(dir)}.md`);
    return { ...readManifest(dir), bundled, changeset, isBehind: changedSinceRelease(dir, sources) };
  });
  const current = new Map(packages.map(({ name, version }) => [name, version]));
  for (const { changeset } of packages) rmSync(changeset, { force: true });

  const added = new Set<string>();
  // A bundler may itself be bundled, as the servers are in the cli, so this goes on until the plan holds still.
  for (let size = -1; size !== added.size; ) {
    size = added.size;
    const planned = await plannedVersions(root);
    for (const { name, bundled, changeset, isBehind } of packages) {
      const ours = bundled.filter((library) => current.has(library));
      const versionsChange = ours.length > 0 && [name, ...ours].some((each) => planned.has(each));
      if (!versionsChange && !(isBehind && planned.size > 0)) continue;
      const list = ours.map((library) => `\`${library}@${planned.get(library) ?? current.get(library)}\``);
      if (isBehind) list.push("the latest of Gangway's shared code");
      writeFileSync(changeset, `---\n"${name}": patch\n---\n\nBundles ${list.join(', ')}.\n`);
      added.add(name);
    }
  }
  return [...added];
}

function bundledBy(dir: string): string[] {
  if (!isBuilt(dir)) throw new Error(`${basename(dir)} is not built, so what it bundles is unknown. Run "pnpm build".`);
  const files = globSync(NOTICE_FILES, { cwd: dir }).map(
    (path) => [path, readFileSync(join(dir, path), 'utf8')] as const,
  );
  return noticesIn(files)
    .map(({ name }) => name)
    .sort();
}

/** A private package has no version to go by. A release is the last commit that touched the changelog. */
function changedSinceRelease(dir: string, privateFolders: readonly string[]): boolean {
  if (privateFolders.length === 0) return false;
  const git = (...args: string[]) => execFileSync('git', args, { cwd: dir, encoding: 'utf8' }).trim();
  const release = git('log', '-1', '--format=%H', '--', 'CHANGELOG.md');
  const sources = privateFolders.map((folder) => join(folder, 'src'));
  return release !== '' && git('diff', '--name-only', release, '--', ...sources) !== '';
}
