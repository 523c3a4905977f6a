/** Whatever a package points at is there once it is installed, and none of it is DSH. */
import { isBuiltin } from 'node:module';
import { posix } from 'node:path';
import { init, parse } from 'es-module-lexer';
import { type Exports, fileOf, installedRanges, type Packed } from '../release.ts';
import { eachPackage } from '../rule.ts';

const DSH_SCOPE = '@deepseek-ai/';

await init();

function targetsOf(exports: Exports): string[] {
  return typeof exports === 'string' ? [exports] : Object.values(exports).flatMap(targetsOf);
}

/** Each module that a file names outright. A guarded import of a computed name is not among them. */
function importsOf({ files }: Packed): { path: string; specifier: string }[] {
  return [...files]
    .filter(([path]) => /\.(js|d\.ts)$/.test(path))
    .flatMap(([path, code]) => parse(code, path)[0].flatMap(({ specifier }) => (specifier ? { path, specifier } : [])));
}

export const entries = eachPackage(function* (packed) {
  const { exports = {}, bin = {} } = packed.manifest;
  if (exports['./package.json'] !== './package.json')
    yield [
      'It does not export ./package.json, without which DSH drops a browser half and says nothing.',
      'Add it to "exports" and to "publishConfig.exports".',
    ];
  for (const target of [...targetsOf(exports), ...Object.values(bin)]) {
    if (fileOf(packed, target) === undefined)
      yield [
        `Its package.json points at ${target}, which is not in the tarball.`,
        'Bring tsup.config.ts, "files", "bin" and "publishConfig.exports" into step.',
      ];
  }
  // These programs are started by their paths, so no import leads to them.
  for (const name of ['watchdog', 'reader', 'detached']) {
    const starts = [...packed.files].some(([path, code]) => path.endsWith('.js') && code.includes(`\`${name}-main$`));
    if (starts && !packed.files.has(`dist/${name}-main.js`))
      yield [
        `It can start agy, but lacks the ${name}.`,
        `Add ${name === 'watchdog' ? 'watchdogEntry' : 'runEntries'} to its tsup.config.ts.`,
      ];
  }
});

export const imports = eachPackage(function* (packed) {
  const declared = Object.keys(installedRanges(packed.manifest));
  for (const { path, specifier } of importsOf(packed)) {
    if (specifier.startsWith('.')) {
      const target = posix.join(posix.dirname(path), specifier);
      if (!packed.files.has(path.endsWith('.d.ts') ? target.replace(/\.js$/, '.d.ts') : target))
        yield [`${path} imports ${specifier}, which is not in the tarball.`, 'Check "files", and run "pnpm build".'];
    } else if (!isBuiltin(specifier) && !specifier.startsWith(DSH_SCOPE)) {
      if (!declared.some((name) => `${specifier}/`.startsWith(`${name}/`)))
        yield [`${path} imports ${specifier}, which users would not have.`, 'Bundle it, or add it to "dependencies".'];
    }
  }
  const { bin, dsh } = packed.manifest;
  if ((bin || dsh) && declared.length > 0)
    yield [
      `A bin or a plugin must work alone, but it depends on ${declared.join(', ')}.`,
      'Move them to "devDependencies", from where they are bundled.',
    ];
});

export const noDsh = eachPackage(function* (packed) {
  const { manifest, files } = packed;
  for (const name of [...Object.keys(installedRanges(manifest)), ...(manifest.dsh?.client?.inject ?? [])]) {
    if (name.startsWith(DSH_SCOPE))
      yield [
        `It declares ${name}. A copy shadows the running DSH's own, and a range makes later versions refuse the plugin.`,
        'Remove it; for types, use "devDependencies".',
      ];
  }
  const required = [...files].flatMap(([path, code]) =>
    path.endsWith('.js')
      ? [...code.matchAll(/require\d*\(["']([^"']+)["']\)/g)].map(([, specifier = '']) => ({ path, specifier }))
      : [],
  );
  for (const { path, specifier } of [...importsOf(packed), ...required]) {
    if (specifier.startsWith(DSH_SCOPE))
      yield [
        `${path} imports ${specifier}, which another DSH may lack.`,
        'Reach DSH through its context, in dsh-compat.',
      ];
  }
});
