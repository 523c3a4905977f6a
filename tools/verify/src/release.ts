/** What a release would publish: every package that is not private, packed and unpacked again. */
import { existsSync, globSync, mkdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join, posix, relative } from 'node:path';
import { extract } from 'tar';
import { x } from 'tinyexec';

export type Ranges = Readonly<Record<string, string>>;
export type Exports = string | { readonly [subpathOrCondition: string]: Exports };

export interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly private?: boolean;
  readonly license?: string;
  readonly exports?: Readonly<Record<string, Exports>>;
  readonly bin?: Readonly<Record<string, string>>;
  readonly dependencies?: Ranges;
  readonly optionalDependencies?: Ranges;
  readonly peerDependencies?: Ranges;
  readonly devDependencies?: Ranges;
  readonly dsh?: { readonly bundle?: { readonly patch?: string }; readonly client?: { readonly inject?: string[] } };
}

export interface Packed {
  readonly name: string;
  /** The package's folder in the workspace. */
  readonly sourceDir: string;
  /** Where its tarball is unpacked. */
  readonly dir: string;
  /** As published: without `workspace:` ranges, and with `publishConfig` applied. */
  readonly manifest: Manifest;
  /** The text of each file, by its path with forward slashes. */
  readonly files: ReadonlyMap<string, string>;
}

export interface Release {
  readonly root: string;
  readonly packages: readonly Packed[];
}

export function readManifest(dir: string): Manifest {
  return JSON.parse(readFileSync(join(dir, 'package.json'), 'utf8'));
}

/** The folders of the workspace's `packages` or `tools`. */
export function foldersOf(root: string, group: 'packages' | 'tools'): string[] {
  return globSync(`${group}/*/package.json`, { cwd: root })
    .sort()
    .map((path) => join(root, dirname(path)));
}

export function publishedFolders(root: string): string[] {
  return foldersOf(root, 'packages').filter((dir) => !readManifest(dir).private);
}

/** Packs the packages as last built, into `scratch`. */
export async function packRelease(root: string, scratch: string): Promise<Release> {
  const folders = publishedFolders(root);
  const args = [
    ...folders.map((dir) => `--filter=${readManifest(dir).name}`),
    'pack',
    '--json',
    '--pack-destination',
    scratch,
  ];
  const { exitCode, stdout, stderr } = await x('pnpm', args, { nodeOptions: { cwd: root } });
  if (exitCode !== 0) throw new Error(`pnpm could not pack the packages. Mend what it names:\n${stdout}${stderr}`);
  const tarballs: { name: string; filename: string }[] = [JSON.parse(stdout)].flat();

  const packages = folders.map(async (sourceDir) => {
    const { name } = readManifest(sourceDir);
    const file = tarballs.find((tarball) => tarball.name === name)?.filename;
    if (!file) throw new Error(`pnpm did not pack ${name}. Give its package.json a version.`);
    const dir = join(scratch, basename(sourceDir));
    mkdirSync(dir);
    await extract({ file, cwd: dir, strip: 1 });
    return readPacked(dir, sourceDir);
  });
  return { root, packages: await Promise.all(packages) };
}

export function readPacked(dir: string, sourceDir: string): Packed {
  const paths = globSync(['**/*', '**/.*'], { cwd: dir, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  const files = new Map(paths.map((path) => [relative(dir, path).replaceAll('\\', '/'), readFileSync(path, 'utf8')]));
  const manifest = readManifest(dir);
  return { name: manifest.name, sourceDir, dir, manifest, files };
}

/** The text of a file that the manifest names, as in `./dist/index.js`. */
export function fileOf({ files }: Packed, path: Exports | undefined): string | undefined {
  return typeof path === 'string' ? files.get(posix.normalize(path)) : undefined;
}

/** What a user's package manager would fetch, or ask for, along with the package. */
export function installedRanges(manifest: Manifest): Ranges {
  return { ...manifest.dependencies, ...manifest.optionalDependencies, ...manifest.peerDependencies };
}

export function isBuilt(sourceDir: string): boolean {
  return existsSync(join(sourceDir, 'dist'));
}
