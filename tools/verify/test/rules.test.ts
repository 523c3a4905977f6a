import { cpSync, readFileSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { scratchDir, workspaceRoot, writeFiles } from '@dsh-gangway/test-kit';
import { describe, expect, it } from 'vitest';
import { packRelease, readPacked } from '../src/release.ts';
import { RULES, verify } from '../src/verify.ts';

const real = await packRelease(workspaceRoot, scratchDir('packed'));
const packedAs = (folder) => real.packages.find(({ sourceDir }) => basename(sourceDir) === folder);

// Each of these is a way to break a copy of a real tarball.
const edit = (path, change) => (dir) => writeFiles(dir, { [path]: change(readFileSync(join(dir, path), 'utf8')) });
const add = (path, text) => (dir) => writeFiles(dir, { [path]: text });
const remove = (path) => (dir) => rmSync(join(dir, path));
const append = (path, more) => edit(path, (text) => `${text}\n${more}\n`);
const replace = (path, from, to) => edit(path, (text) => text.replaceAll(from, to));
const manifest = (change) => edit('package.json', (text) => JSON.stringify(change(JSON.parse(text))));
const set = (fields) => manifest((given) => ({ ...given, ...fields }));
const inScripts = (from, to) => (dir) => {
  for (const path of readPacked(dir, dir).files.keys()) if (path.endsWith('.js')) replace(path, from, to)(dir);
};

const PATCH = 'cordis.patch.yml';
const CLIENT = 'dist/client.js';
const INDEX = 'dist/index.js';
const NOTICES = 'dist/bundle.notices.txt';
const ROWS = 'workflow-rows.yml';
const DSH = '@deepseek-ai/dsh-tools';

// biome-ignore format: a table
const BREAKAGES = {
  changelog: [
    ['a version that the changelog lacks', 'stream-json', set({ version: '99.0.0' }), /is 99.0.0, but its changelog ends at/],
  ],
  'reported-version': [
    ['a command that reports another version', 'cli', set({ version: '99.0.0' }), /but gangway reports "\d/],
    ['a server that reports another version', 'mcp-server', set({ version: '99.0.0' }), /gangway-agy-mcp reports "\d/],
    ['a server that does not start', 'orchestrator', add(INDEX, 'throw new Error("No luck")'), /No luck/],
  ],
  ranges: [
    ["a range that shuts out the workspace's version", 'quota-client', set({ dependencies: { '@dsh-gangway/stream-json': '^99.0.0' } }), /asks for @dsh-gangway\/stream-json@\^99/],
  ],
  'bundled-versions': [
    ['a build with an older library', 'preset', replace(NOTICES, /checkpoint@\S+/g, 'checkpoint@0.0.1'), /built with @dsh-gangway\/checkpoint@0.0.1/],
  ],
  'browser-half': [
    ['another id', 'indicator', replace(CLIENT, 'load({id:"@dsh-gangway/', 'load({id:"'), /registers as \["indicator"\]/],
    ['a second registration', 'indicator', edit(CLIENT, (text) => text + text), /not under exactly/],
    ['a module that only some versions provide', 'indicator', replace(CLIENT, 'require("react")', 'require("z" + "od")'), /requires zod/],
    ['a module that is required later', 'indicator', append(CLIENT, '() => require("react-dom");'), /requires react-dom/],
    ['a throw while it loads', 'indicator', append(CLIENT, 'process.cwd();'), /process is not defined/],
    ['a throw in apply', 'indicator', replace(CLIENT, 'ctx.locale.bind', 'ctx.lost.bind'), /failed to start/],
    ['a half that DSH is not told of', 'indicator', set({ dsh: {} }), /only one of "dsh.client"/],
  ],
  'bundle-patch': [
    ["another package's name", 'preset', replace(PATCH, '/preset', '/preset-old'), /names @dsh-gangway\/preset-old/],
    ['only a subpath', 'preset', replace(PATCH, '/preset', '/preset/tools'), /No row .* names the package itself/],
    ['a row without an id', 'preset', replace(PATCH, 'id:', 'key:'), /has no id/],
    ['a patch that is left out', 'preset', remove(PATCH), /is not in the tarball/],
  ],
  'unique-ids': [
    ['a shared row id', 'provider-adapter', replace(PATCH, 'gangway-provider', 'gangway-anywhere'), /row id gangway-anywhere/],
    ['a shared slot id', 'provider-adapter', replace(CLIENT, '"gangway-provider"', '"gangway-anywhere"'), /slot id settings.section\/gangway-anywhere/],
    ['a shared route', 'provider-adapter', inScripts('"gangway-provider"', '"gangway-anywhere"'), /route \/api\/gangway-anywhere/],
  ],
  entries: [
    ['a missing export', 'checkpoint', remove(INDEX), /points at .\/dist\/index.js/],
    ['missing types', 'stream-json', remove('dist/index.d.ts'), /points at .\/dist\/index.d.ts/],
    ['a missing bin', 'mcp-server', remove('dist/bin.js'), /points at .*dist\/bin.js/],
    ['no ./package.json export', 'stream-json', set({ exports: { '.': './dist/index.js' } }), /does not export .\/package.json/],
    ['a missing watchdog', 'preset', remove('dist/watchdog-main.js'), /lacks the watchdog/],
  ],
  imports: [
    ['a missing chunk', 'stream-json', append(INDEX, 'import("./lost.js");'), /imports .\/lost.js/],
    ['an undeclared import', 'agy-runner', set({ dependencies: {} }), /imports zod/],
    ['types from an undeclared package', 'stream-json', append('dist/index.d.ts', 'import { A } from "yaml";'), /d.ts imports yaml/],
    ['a plugin with a dependency', 'preset', set({ dependencies: { yaml: '^2' } }), /must work alone/],
  ],
  'no-dsh': [
    ['an import', 'preset', append(INDEX, `import "${DSH}";`), /imports @deepseek-ai/],
    ['a dynamic import', 'preset', append(INDEX, `import("${DSH}");`), /imports @deepseek-ai/],
    ['a require', 'preset', append(INDEX, `__require("${DSH}");`), /imports @deepseek-ai/],
    ['a dependency', 'stream-json', set({ dependencies: { [DSH]: '*' } }), /declares @deepseek-ai/],
    ['a peer range', 'stream-json', set({ peerDependencies: { [DSH]: '*' } }), /declares @deepseek-ai/],
  ],
  'workflow-rows': [
    ['one row only', 'preset', replace(ROWS, /- id: workflow-ptc.*/gs, ''), /no row for @deepseek-ai\/dsh-workflow-ptc/],
    ['two engines at once', 'preset', replace(ROWS, / \|\| has\([^)]*\)/g, ''), /With both engines installed, workflow-rows.yml/],
    ['tools left on without an engine', 'preset', inScripts('dsh-tool-ralph', 'dsh-tool-other'), /With neither .* enables @deepseek-ai\/dsh-tool-ralph\./],
  ],
  publint: [
    ['a bin that no shell can start', 'mcp-server', replace('dist/bin.js', /^#!.*/g, ''), /shebang|executable/],
  ],
  licence: [
    ['no licence file', 'stream-json', remove('LICENSE'), /lacks the project's LICENSE/],
    ['no licence field', 'stream-json', set({ license: undefined }), /does not state the licence/],
    ['no README', 'stream-json', remove('README.md'), /no README/],
  ],
  notices: [
    ['bundled code without its notice', 'preset', remove(NOTICES), /bundles zod without its notice/],
    ['a library that holds a copy of another', 'stream-json', append(INDEX, '// ../store/src/paths.ts'), /bundles @dsh-gangway\/store without/],
    ['a notice without a text', 'preset', append(NOTICES, '=== bare@1.0.0 (MIT)'), /bundles bare, which comes with no/],
    ['a licence that MIT cannot carry', 'preset', replace(NOTICES, '(ISC)', '(GPL-3.0)'), /whose licence is GPL-3.0/],
  ],
  leaks: [
    ['a test tool', 'stream-json', append(INDEX, '// ../../tools/agy-sim/src/index.ts'), /names ..\/tools\/agy-sim/],
    ['a test tool in the manifest', 'stream-json', set({ devDependencies: { '@dsh-gangway/test-kit': '*' } }), /names @dsh-gangway\/test-kit/],
    ['a test', 'stream-json', add('test/a.test.js', ''), /belongs to its tests/],
    ["the checkout's path", 'stream-json', append(INDEX, JSON.stringify(join(workspaceRoot, 'a'))), /machine path/],
    ["someone's home", 'stream-json', append(INDEX, String.raw`"C:\\Users\\me\\a"`), /machine path/],
  ],
  size: [
    ['a package over its budget', 'stream-json', add('dist/big.js', 'x'.repeat(100_000)), /Unpacked, it is \d+ kB, over/],
    ['a browser half over its budget', 'indicator', append(CLIENT, 'x'.repeat(100_000)), /client.js is \d+ kB, over/],
  ],
};

describe.each(Object.entries(BREAKAGES))('%s', (rule, breakages) => {
  it.concurrent.each(breakages)('refuses %s', async (_, folder, breakIt, problem) => {
    const sound = packedAs(folder);
    const dir = join(scratchDir('broken'), folder);
    cpSync(sound.dir, dir, { recursive: true });
    breakIt(dir);
    const others =
      { 'unique-ids': ['anywhere-bridge'], ranges: ['stream-json'], 'bundled-versions': ['checkpoint'] }[rule] ?? [];
    const packages = [...others.map(packedAs), readPacked(dir, sound.sourceDir)];

    expect(await verify({ root: real.root, packages }, [rule])).toContainEqual({
      rule,
      where: expect.stringMatching(/^@dsh-gangway\//),
      problem: expect.stringMatching(problem),
      remedy: expect.stringMatching(/\w.*\.$/),
    });
  });
});

it('has a breakage for every rule, but for knip, which the test of the command breaks', () => {
  expect(['knip', ...Object.keys(BREAKAGES)]).toEqual(Object.keys(RULES));
});
