/** What a tarball must hold, and what it must not. */
import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, join, sep } from 'node:path';
import budgets from '../../budgets.json' with { type: 'json' };
import { noticesIn } from '../notices.ts';
import { foldersOf, readManifest } from '../release.ts';
import { eachPackage } from '../rule.ts';

/** Those that ask no more of an MIT package than to pass their text on. */
const PERMISSIVE = ['0BSD', 'Apache-2.0', 'BlueOak-1.0.0', 'BSD-2-Clause', 'BSD-3-Clause', 'ISC', 'MIT'];

/** esbuild starts each module of a bundle with its path, which gives a list that owes nothing to the notices. */
const BUNDLED_MODULE = /^\s*\/\/ \S*node_modules\/((?:@[^/\s]+\/)?[^/\s]+)\/\S+$/gm;
const BUNDLED_SIBLING = /^\s*\/\/ \.\.\/([\w-]+)\/src\/\S+$/gm;

const TEST_FILE = /(^|\/)(test|fixtures)\/|\.test\.\w+$/;
const TEST_LIBRARIES = ['vitest', 'fast-check', 'playwright-core'];
/** Homebrew's folder is the same on every Linux machine. */
const HOME_PATH = /(?<![\w.~/-])(?:\/home|\/Users|[A-Z]:\\+Users)[/\\]+(?!linuxbrew)[\w.-]+[/\\]/;

export const licence = eachPackage(function* ({ manifest, files }, { root }) {
  if (manifest.license !== 'MIT') yield ['Its package.json does not state the licence.', 'Set "license" to "MIT".'];
  if (files.get('LICENSE') !== readFileSync(join(root, 'LICENSE'), 'utf8'))
    yield ["Its tarball lacks the project's LICENSE.", 'Pack with pnpm, which adds it unless the package has its own.'];
  if (!files.has('README.md')) yield ['It has no README.md, so its page on npm would be blank.', 'Write a short one.'];
});

export const notices = eachPackage(function* ({ files }) {
  const given = noticesIn(files);
  const bundled = [...files.values()].flatMap((code) => [
    ...[...code.matchAll(BUNDLED_MODULE)].map(([, name]) => name),
    ...[...code.matchAll(BUNDLED_SIBLING)].map(([, folder]) => `@dsh-gangway/${folder}`),
  ]);
  for (const name of new Set(bundled).difference(new Set(given.map((notice) => notice.name))))
    yield [
      `It bundles ${name} without its notice.`,
      'Build it with a shape from tsup.base.ts; in a library, move that package to "dependencies".',
    ];
  for (const { name, licence, text } of given) {
    if (!text) yield [`It bundles ${name}, which comes with no licence text to pass on.`, 'Use another package.'];
    if (!PERMISSIVE.includes(licence))
      yield [
        `It bundles ${name}, whose licence is ${licence}.`,
        `Use a package under one of ${PERMISSIVE.join(', ')}.`,
      ];
  }
});

export const leaks = eachPackage(function* ({ files }, { root }) {
  const tools = foldersOf(root, 'tools').flatMap((dir) => [readManifest(dir).name, `../tools/${basename(dir)}/`]);
  const testCode = [...tools, ...TEST_LIBRARIES.map((name) => `node_modules/${name}/`)];
  // As the system writes them, as a string literal does, and as a URL does.
  const places = [root, homedir()]
    .map((dir) => dir + sep)
    .flatMap((dir) => [dir, JSON.stringify(dir).slice(1, -1), dir.replaceAll('\\', '/')]);

  for (const [path, text] of files) {
    if (TEST_FILE.test(path)) yield [`It ships ${path}, which belongs to its tests.`, 'Narrow "files".'];
    const tool = testCode.find((name) => text.includes(name));
    if (tool) yield [`${path} names ${tool}, which only tests may use.`, 'Keep it out of src and of package.json.'];
    const place = places.find((dir) => startsAPath(text, dir)) ?? HOME_PATH.exec(text)?.[0];
    if (place) yield [`${path} holds the machine path ${place}.`, 'Find files through import.meta.url or the home.'];
  }
});

/** `/root/` is no leak in `$defs/root/`. */
function startsAPath(text: string, dir: string): boolean {
  return text.includes(dir) && new RegExp(`(?<![\\w.~#-])${dir.replace(/[^\w]/g, '\\$&')}`).test(text);
}

export const size = eachPackage(function* ({ sourceDir, files }) {
  const name = basename(sourceDir);
  const budget = (budgets as Record<string, Record<string, number>>)[name];
  if (!budget) yield ['It has no size budget.', `Add "${name}" to tools/verify/budgets.json.`];
  for (const [part, limit] of Object.entries(budget ?? {})) {
    const texts = part === 'total' ? [...files.values()] : [files.get(part) ?? ''];
    const kb = Math.ceil(texts.reduce((sum, text) => sum + Buffer.byteLength(text), 0) / 1000);
    if (kb > limit)
      yield [
        `${part === 'total' ? 'Unpacked, it' : part} is ${kb} kB, over its budget of ${limit} kB.`,
        'Find what came in. If it must stay, raise the figure in tools/verify/budgets.json.',
      ];
  }
});
