// What an ignored path is for, as far as its name tells. None of this applies to a path that is not ignored.
import { ancestorsOf, nameOf } from './paths.ts';

const words = (text: string) => new Set(text.trim().split(/\s+/));

const DEPENDENCY_DIRS = words(`
  node_modules bower_components jspm_packages .pnpm-store .yarn .npm .venv site-packages __pypackages__ .eggs .tox .nox
  .pixi vendor Pods Carthage DerivedData .gradle .m2 .dart_tool .pub-cache elm-stuff .stack-work .direnv .devenv
  .cache __pycache__ .mypy_cache .pytest_cache .ruff_cache .turbo .nx .parcel-cache .vite .angular .sass-cache
  .ccls-cache .zig-cache`);
/** A directory with one of these in it is a cache or a Python environment, whatever it is called. */
const DEPENDENCY_MARKERS = words('CACHEDIR.TAG pyvenv.cfg conda-meta');

/** Output wherever they lie. */
const OUTPUT_DIRS = words(`
  dist coverage htmlcov .nyc_output .next .nuxt .output .svelte-kit .astro .docusaurus _site _build storybook-static
  test-results playwright-report`);
/** Output only when ignored as a whole, since projects also keep sources under these names. */
const LIKELY_OUTPUT_DIRS = /^(build|\.build|out|target|bin|obj|lib|esm|cjs|logs?|cmake-build-.*|.*\.egg-info)$/;
const OUTPUT_FILES = /\.(o|a|so|class|py[co]|map|tsbuildinfo|log|sw[op]|DS_Store|eslintcache|coverage)$/;

/** A directory that a package manager or a tool fills again by itself. `names` are those in it, if known. */
export function isDependencyDir(path: string, names: readonly string[] = []): boolean {
  return DEPENDENCY_DIRS.has(nameOf(path)) || names.some((name) => DEPENDENCY_MARKERS.has(name));
}

export function isOutputDir(path: string, ignoredAsAWhole: boolean): boolean {
  return OUTPUT_DIRS.has(nameOf(path)) || (ignoredAsAWhole && LIKELY_OUTPUT_DIRS.test(nameOf(path)));
}

export function isOutputFile(path: string): boolean {
  return OUTPUT_FILES.test(path);
}

/** Whether an ignored path looks like build output or a log. */
export function isOutput(key: string, isIgnored: (key: string) => boolean): boolean {
  return isOutputFile(key) || ancestorsOf(key).some((dir) => isOutputDir(dir, isIgnored(`${dir}/`)));
}
