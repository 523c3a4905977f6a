import { readdirSync } from 'node:fs';
import { join } from 'node:path';

/** A package imports only from the floors below its own. A new package needs its name here, and nothing else. */
const FLOORS = [
  ['system', 'agy-names', 'text'],
  ['stream-json', 'store', 'checkpoint', 'dsh-compat', 'mcp-kit', 'secrets'],
  ['failure-classifier', 'dsh-host', 'tool-kit', 'working-copy'],
  ['agy-runner', 'history'],
  ['quota-client', 'reader'],
  ['agy-access'],
  ['delegation'],
  ['dsh-binding', 'page-kit'],
  ['preset', 'dynamic-plugin', 'indicator', 'provider-adapter', 'anywhere-bridge', 'mcp-server', 'orchestrator'],
  ['cli'],
];

/** These are published as libraries, so they import only each other and the packages that they bundle. */
const LIBRARIES = ['stream-json', 'checkpoint', 'failure-classifier', 'agy-runner', 'quota-client'];
const BUNDLED = ['system', 'agy-names', 'text', 'secrets'];

/**
 * Given a bare name, Windows looks for a program in the current directory first, where a project can supply it. So
 * programs are started by `system`, and by these files, which give a path from `findProgram` or `windowsProgram`.
 */
const START_PROGRAMS = [
  'checkpoint/src/git.ts',
  'cli/src/doctor/registrations.ts',
  'cli/src/setup/machine.ts',
  'orchestrator/src/host/desktop.ts',
  'provider-adapter/src/settings/terminal.ts',
  'reader/src/git/run.ts',
  'system/src/**',
  'working-copy/src/git.ts',
];

const ours = (names: string[]) => names.flatMap((name) => [`@dsh-gangway/${name}`, `@dsh-gangway/${name}/*`]);
const onlyOurs = (names: string[], message: string) => ({
  group: ['@dsh-gangway/**', ...ours(names).map((allowed) => `!${allowed}`)],
  message,
});

function restrictionsOf(name: string): object[] {
  const floor = FLOORS.findIndex((names) => names.includes(name));
  if (floor < 0) return [onlyOurs([], `Give ${name} a floor in oxlint.config.ts.`)];
  const below = FLOORS.slice(0, floor).flat();
  if (LIBRARIES.includes(name)) {
    const allowed = below.filter((other) => BUNDLED.includes(other) || LIBRARIES.includes(other));
    return [onlyOurs(allowed, 'A library stands alone: take options, caches and locks as arguments.')];
  }
  if (name === 'dsh-binding') {
    const message = 'The binding also runs in a sandbox without Node.';
    return [
      onlyOurs(['delegation/contract', 'delegation/offer', 'dsh-compat', 'text'], message),
      { group: ['node:*', 'node:*/*'], message },
    ];
  }
  return [onlyOurs(below, 'Import only from a lower floor; see oxlint.config.ts.')];
}

const TYPES_OF_DSH = { group: ['@deepseek-ai/**'], allowTypeImports: true, message: 'Only types may come from DSH.' };

const NO_SPAWNING = {
  group: [
    'node:child_process',
    'child_process',
    'cross-spawn',
    'execa',
    'tinyexec',
    '@modelcontextprotocol/sdk/client/stdio.js',
  ],
  allowTypeImports: true,
  message: 'Use runCommand from system, or see START_PROGRAMS in oxlint.config.ts.',
};

function restrict(files: string, ...more: object[]) {
  const patterns = [...restrictionsOf(files.slice(0, files.indexOf('/'))), TYPES_OF_DSH, ...more];
  return { files: [`packages/${files}`], rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

export default {
  options: { typeAware: true },
  plugins: ['typescript', 'unicorn', 'oxc', 'import'],
  categories: { correctness: 'error' },
  ignorePatterns: ['**/test/fixtures/**'],
  rules: {
    'typescript/no-floating-promises': 'error',
    'typescript/no-misused-promises': 'error',
    'typescript/no-explicit-any': 'error',
    'import/no-cycle': ['error', { ignoreTypes: false }],
    eqeqeq: 'error',
    'prefer-const': 'error',
  },
  overrides: [
    ...readdirSync(join(import.meta.dirname, 'packages')).map((name) => restrict(`${name}/src/**`, NO_SPAWNING)),
    ...START_PROGRAMS.map((files) => restrict(files)),
  ],
};
