/** Where DSH gets a plugin from: the build beside this program if there is one, and otherwise npm. */
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { replaceFile } from '@dsh-gangway/store';
import { renameFileSync, retryWhileBusySync } from '@dsh-gangway/system';
import { BUNDLE_DIR } from './launch.ts';
import type { PluginName } from './names.ts';

interface PluginSource {
  readonly name: string;
  /** What `dsh plugin add` is given. */
  readonly spec: string;
  /** The name of a packed copy, which changes with its content. */
  readonly packedAs?: string;
  prepare(): void;
}

interface Manifest {
  readonly name: string;
  readonly files?: string[];
  readonly publishConfig?: { readonly exports?: unknown };
}

export const packageName = (plugin: PluginName) => `@dsh-gangway/${plugin}`;

export const packedDir = (home: string) => join(home, 'plugins');

/** pnpm goes back to a local source at every later install, so a build is packed into a place that lasts. */
export function pluginSource(home: string, plugin: PluginName): PluginSource {
  const name = packageName(plugin);
  const dir = join(dirname(dirname(BUNDLE_DIR)), plugin);
  const manifestPath = join(dir, 'package.json');
  const manifest: Manifest | undefined = existsSync(manifestPath)
    ? JSON.parse(readFileSync(manifestPath, 'utf8'))
    : undefined;
  if (manifest?.name !== name) return { name, spec: name, prepare() {} };
  if (!existsSync(join(dir, 'dist', 'index.js')))
    throw new Error(`${name} is not built; run "pnpm build" in ${dirname(dirname(dir))}, and try again.`);

  const files = publishedFiles(dir, manifest);
  const hash = createHash('sha256');
  for (const [path, content] of files) hash.update(`${path}\0`).update(content);
  const packedAs = `${plugin}-${hash.digest('hex').slice(0, 12)}`;
  const target = join(packedDir(home), packedAs);
  function prepare(): void {
    if (existsSync(target)) return;
    const unfinished = `${target}.tmp`;
    retryWhileBusySync(() => rmSync(unfinished, { recursive: true, force: true }));
    for (const [path, content] of files) replaceFile(join(unfinished, path), content, 0o644);
    renameFileSync(unfinished, target);
  }
  // Without `file:` a folder is only linked.
  return { name, spec: `file:${target}`, packedAs, prepare };
}

function publishedFiles(dir: string, manifest: Manifest): [path: string, content: string | Buffer][] {
  const published = {
    ...manifest,
    ...manifest.publishConfig,
    publishConfig: undefined,
    scripts: undefined,
    devDependencies: undefined,
  };
  const paths = [...(manifest.files ?? ['dist']), 'LICENSE'].flatMap((entry) => filesAt(join(dir, entry)));
  const contents = [...new Set(paths)]
    .sort()
    .map((path): [string, Buffer] => [relative(dir, path), readFileSync(path)]);
  return [['package.json', `${JSON.stringify(published, null, 2)}\n`], ...contents];
}

function filesAt(path: string): string[] {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats ? [path] : [];
  return readdirSync(path).flatMap((name) => filesAt(join(path, name)));
}
