/** A small workspace with a library, a server that bundles it, a cli that bundles both, and a bystander. */
import { execFile } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { scratchDir, workspaceRoot, writeFiles } from '@dsh-gangway/test-kit';
import { readManifest } from '../src/release.ts';

const BUNDLES = {
  'stream-json': [],
  'mcp-server': ['stream-json'],
  cli: ['mcp-server', 'stream-json'],
  checkpoint: [],
};
export const FOLDERS = Object.keys(BUNDLES);
const nameOf = (folder) => `@dsh-gangway/${folder}`;

export function createWorkspace() {
  const root = writeFiles(scratchDir('workspace'), {
    'package.json': '{ "name": "sample", "private": true }',
    'pnpm-workspace.yaml': 'packages: [packages/*]\n',
    '.gitignore': 'dist/\n',
  });
  for (const path of ['LICENSE', '.changeset/config.json']) cpSync(join(workspaceRoot, path), join(root, path));
  const dirOf = (folder) => join(root, 'packages', folder);
  const versionOf = (folder) => readManifest(dirOf(folder)).version;

  for (const folder of FOLDERS) {
    const exports = { '.': './dist/index.js', './package.json': './package.json' };
    const manifest = {
      name: nameOf(folder),
      version: '0.1.0',
      license: 'MIT',
      type: 'module',
      files: ['dist'],
      exports,
    };
    writeFiles(dirOf(folder), {
      'package.json': JSON.stringify(manifest),
      'README.md': `# ${folder}\n`,
      'CHANGELOG.md': `# ${nameOf(folder)}\n\n## 0.1.0\n\nThe first release.\n`,
    });
  }

  function build() {
    for (const [folder, bundled] of Object.entries(BUNDLES)) {
      const notices = bundled.map((each) => `=== ${nameOf(each)}@${versionOf(each)} (MIT)\n\nSee LICENSE.\n`);
      writeFiles(dirOf(folder), { 'dist/index.js': 'export {};\n', 'dist/bundle.notices.txt': notices.join('\n') });
    }
  }
  build();

  const node = (program, ...args) =>
    promisify(execFile)(process.execPath, [program, ...args], {
      cwd: root,
      env: { ...process.env, FORCE_COLOR: undefined },
    }).then(
      (output) => ({ code: 0, ...output }),
      ({ code, stdout, stderr }) => ({ code, stdout, stderr }),
    );

  return {
    root,
    dirOf,
    build,
    versions: () => Object.fromEntries(FOLDERS.map((folder) => [folder, versionOf(folder)])),
    changelog: (folder) => readFileSync(join(dirOf(folder), 'CHANGELOG.md'), 'utf8'),
    change: (folder, type) =>
      writeFiles(root, { [`.changeset/${folder}.md`]: `---\n"${nameOf(folder)}": ${type}\n---\n\nBetter.\n` }),
    changesetVersion: () => node(join(workspaceRoot, 'node_modules/@changesets/cli/bin.js'), 'version'),
    verify: (...args) => node(join(import.meta.dirname, '../src/main.ts'), ...args),
  };
}
