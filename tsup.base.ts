/** The shapes that a package can be built in. Each package's tsup.config.ts picks from them. */
import { fileURLToPath } from 'node:url';
import type { Options } from 'tsup';
import { notices, type Plugin } from './tsup.notices.ts';

type Entries = Record<string, string>;

const common = { format: 'esm', target: 'node20', removeNodeProtocol: false, silent: true } satisfies Options;

const sourceOf = (name: string, file: string) =>
  fileURLToPath(new URL(`packages/${name}/src/${file}`, import.meta.url));

/** A bundle that starts a process tree needs this entry: `system` looks for the file beside its own code. */
export const watchdogEntry: Entries = {
  'watchdog-main': sourceOf('system', 'watchdog-main.ts'),
};

/** A bundle that starts runs also needs the MCP server of a `plan` run, and the process of a detached one. */
export const runEntries: Entries = {
  ...watchdogEntry,
  'reader-main': sourceOf('reader', 'reader-main.ts'),
  'detached-main': sourceOf('delegation', 'run/detached-main.ts'),
};

/** A bundle that gives tasks to DSH needs the process that follows one. */
export const taskEntries: Entries = {
  ...watchdogEntry,
  'follower-main': sourceOf('orchestrator', 'follower/main.ts'),
};

const withoutAjv: Plugin = {
  name: 'without-ajv',
  setup: (build) =>
    build.onResolve({ filter: /\/validation\/ajv-provider\.js$/ }, () => ({
      path: sourceOf('mcp-kit', 'no-validator.ts'),
    })),
};

/** A library keeps its dependencies outside, bundles the private packages that it uses, and ships types. */
export function library(entry: Entries = { index: 'src/index.ts' }): Options {
  // Only by a path do the types of a private package go into the bundle too.
  const paths = Object.fromEntries(
    ['system', 'agy-names', 'secrets'].map((name) => [`@dsh-gangway/${name}`, [sourceOf(name, 'index.ts')]]),
  );
  const dts = { compilerOptions: { ignoreDeprecations: '6.0', paths } };
  return { ...common, entry, clean: true, dts, esbuildPlugins: [notices('bundle')] };
}

/** A bin or a plugin's host half holds everything it uses. Each dynamic import becomes a chunk, loaded on demand. */
export function bundle(entry: Entries): Options {
  return {
    ...common,
    entry,
    // A package's other shapes are built at the same time, into the same folder.
    clean: ['!client.*', '!sandbox.*'],
    esbuildPlugins: [withoutAjv, notices('bundle')],
    splitting: true,
    noExternal: [/^(?!@deepseek-ai\/)/],
    external: [/^@deepseek-ai\//],
    // Bundled CommonJS, such as yaml, calls require for Node's own modules.
    banner: { js: "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);" },
  };
}

/** A plugin's browser half: one classic script that registers a CommonJS factory under the package's name. */
export function browserHalf(packageName: string, entry: string): Options {
  return {
    entry: { client: entry },
    format: 'cjs',
    platform: 'browser',
    target: 'es2022',
    splitting: false,
    silent: true,
    outExtension: () => ({ js: '.js' }),
    esbuildPlugins: [notices('client')],
    noExternal: [/^(?!react(\/|$))/],
    external: ['react', 'react/jsx-runtime'],
    esbuildOptions: (options) => {
      options.jsx = 'automatic';
    },
    banner: {
      js: `window.__ModuleLoader__.load({id:${JSON.stringify(packageName)},factory(require){const module={exports:{}},exports=module.exports;`,
    },
    footer: { js: 'return module.exports}});' },
  };
}

/** A dynamic plugin: the body of a function that returns `apply`. DSH's sandbox has no imports and no Node. */
export function sandboxHalf(entry: string): Options {
  return {
    entry: { sandbox: entry },
    format: 'iife',
    globalName: 'plugin',
    platform: 'neutral',
    target: 'es2022',
    silent: true,
    outExtension: () => ({ js: '.js' }),
    esbuildPlugins: [notices('sandbox')],
    footer: { js: 'return plugin.apply;' },
  };
}
