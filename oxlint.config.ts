import { readdirSync } from 'node:fs';
import { join } from 'node:path';

/** A package imports only from the floors below its own. A new package needs its name here, and nothing else. */
const FLOORS = [
  ['system', 'agy-names'],
  ['stream-json', 'store', 'checkpoint', 'dsh-compat', 'mcp-kit', 'text', 'secrets'],
  ['failure-classifier', 'dsh-host', 'tool-kit', 'working-copy'],
  ['agy-runner', 'history'],
  ['quota-client', 'reader'],
  ['delegation'],
  ['dsh-binding', 'page-kit'],
  ['preset', 'dynamic-plugin', 'indicator', 'provider-adapter', 'anywhere-bridge', 'mcp-server', 'orchestrator'],
  ['cli'],
];

/** These are published as libraries, so they import only each other and the packages that they bundle. */
const LIBRARIES = ['stream-json', 'checkpoint', 'failure-classifier', 'agy-runner', 'quota-client'];
const BUNDLED = ['system', 'agy-names', 'secrets'];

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
    return [onlyOurs(['delegation/contract', 'dsh-compat'], message), { group: ['node:*', 'node:*/*'], message }];
  }
  return [onlyOurs(below, 'Import only from a lower floor; see oxlint.config.ts.')];
}

const TYPES_OF_DSH = { group: ['@deepseek-ai/**'], allowTypeImports: true, message: 'Only types may come from DSH.' };

export default {
  options: { typeAware: true },
  plugins: ['typescript', 'unicorn', 'oxc', 'import'],
  categories: { correctness: 'error' },
  ignorePatterns: ['**/test/fixtures/**'],
  rules: {
    'typescript/no-floating-promises': 'error',
    'typescript/no-misused-promises': 'error',
    'typescript/no-explicit-any': 'error',
    'import/no-cycle': 'error',
    eqeqeq: 'error',
    'prefer-const': 'error',
  },
  overrides: readdirSync(join(import.meta.dirname, 'packages')).map((name) => ({
    files: [`packages/${name}/src/**`],
    rules: { 'no-restricted-imports': ['error', { patterns: [...restrictionsOf(name), TYPES_OF_DSH] }] },
  })),
};
