/** Every place that states a version states the same one. */
import { satisfies } from 'semver';
import { plannedVersions } from '../bundlers.ts';
import { readChangelog } from '../changelog.ts';
import { noticesIn } from '../notices.ts';
import { askVersion } from '../probes/version.ts';
import { installedRanges } from '../release.ts';
import { eachPackage, type Rule } from '../rule.ts';

const USE_CHANGESETS = 'Change versions only with a changeset and "pnpm release:version".';

export const changelog = eachPackage(function* ({ sourceDir, manifest: { version } }) {
  const [newest] = readChangelog(sourceDir);
  if (!newest) yield ['It has no changelog entry.', `Give it a CHANGELOG.md with the heading "## ${version}".`];
  else if (newest.version !== version)
    yield [`Its version is ${version}, but its changelog ends at ${newest.version}.`, USE_CHANGESETS];
});

export const reportedVersion = eachPackage(async function* (packed) {
  const { bin = {}, version } = packed.manifest;
  for (const [name, path] of Object.entries(bin)) {
    const reported = await askVersion(packed, name, path);
    if (reported !== version)
      yield [
        `Its version is ${version}, but ${name} reports ${JSON.stringify(reported)}.`,
        'Take the version from package.json, and run "pnpm build".',
      ];
  }
});

export const ranges = eachPackage(function* ({ manifest }, { packages }) {
  const declared = { ...manifest.devDependencies, ...installedRanges(manifest) };
  for (const { name, version } of packages.map((each) => each.manifest)) {
    const range = declared[name];
    if (range !== undefined && !satisfies(version, range))
      yield [`It asks for ${name}@${range}, but the workspace has ${version}.`, 'Write the range as "workspace:^".'];
  }
});

/** A bundle's newest changelog entry lists what it holds, so a library that has moved on without it shows. */
export const bundledVersions: Rule = async (release) => {
  const planned = await plannedVersions(release.root);
  return eachPackage(function* ({ name, sourceDir, files }) {
    const newest = readChangelog(sourceDir)[0]?.text ?? '';
    for (const bundled of noticesIn(files)) {
      const library = release.packages.find((each) => each.name === bundled.name);
      if (!library) continue;
      const current = `${library.name}@${library.manifest.version}`;
      if (bundled.version !== library.manifest.version)
        yield [`It was built with ${library.name}@${bundled.version}, not with ${current}.`, 'Run "pnpm build".'];
      const isFirstVersion = readChangelog(library.sourceDir).length <= 1;
      if (!isFirstVersion && !planned.has(name) && !newest.includes(`\`${current}\``))
        yield [
          `It bundles ${current}, but has had no release with that version.`,
          `Add a changeset for ${name}. "pnpm release:version" does so by itself; "changeset version" does not.`,
        ];
    }
  })(release);
};
