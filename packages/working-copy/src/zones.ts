/**
 * Which files have the project's path written into them by a tool. Source is left alone: there, the text of a root
 * such as `/app` may mean anything.
 */
export type Zone = keyof typeof RELOCATED;

const SETTINGS =
  /^(\.env(rc|\.(?!example|sample|template).+)?|compile_commands\.json|package_config\.json|project\.assets\.json|.*\.nuget\.(g\.\w+|dgspec\.json))$/;

/** For each kind of directory, the files in it that are pointed at the copy. */
const RELOCATED = {
  source: SETTINGS,
  /** An agent's instructions and settings. */
  rules: /./,
  /** pnpm's `.modules.yaml` and the like. */
  nodeModules: /^\./,
  /** Shims, script headers and activation scripts. */
  scripts: /./,
  pythonEnvironment: new RegExp(`^pyvenv\\.cfg$|${SETTINGS.source}`),
  sitePackages: /\.(pth|egg-link)$|^_.*editable.*\.py$|^(direct_url\.json|RECORD)$/,
  /** The inside of an installed package. */
  dependency: undefined,
  /** A directory that CMake or a `configure` script has set up. */
  build: new RegExp(`\\.(cmake|make|ninja|txt|d|rsp|internal|status|la)$|^Makefile\\d?$|${SETTINGS.source}`),
};

/** Python's caches that have absolute paths compiled in. It makes them again. */
const STALE_CACHE = /^_.*editable.*\.pyc$|-pytest-.*\.pyc$/;

/** The zone of a directory, given that of the one around it and the names in it. */
export function zoneOf(outer: Zone, name: string, names: readonly string[]): Zone {
  if (name === 'node_modules') return 'nodeModules';
  if (outer === 'nodeModules') return name === '.bin' ? 'scripts' : 'dependency';
  if (outer === 'sitePackages') return name.endsWith('.dist-info') ? outer : 'dependency';
  if (outer === 'dependency' || outer === 'rules') return outer;
  if (name === 'site-packages') return 'sitePackages';
  if (outer === 'pythonEnvironment' && (name === 'bin' || name === 'Scripts')) return 'scripts';
  if (names.includes('pyvenv.cfg') || names.includes('conda-meta')) return 'pythonEnvironment';
  return outer === 'build' || names.includes('CMakeCache.txt') || names.includes('config.status') ? 'build' : 'source';
}

export const isRelocated = (zone: Zone, name: string) => RELOCATED[zone]?.test(name) ?? false;
export const isInstalled = (zone: Zone) => zone === 'dependency' || zone === 'nodeModules' || zone === 'sitePackages';
export const isStaleCache = (name: string) => name.endsWith('.pyc') && STALE_CACHE.test(name);
