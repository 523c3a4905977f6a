/**
 * Builds dist/agy.exe on Windows, where the runner starts no script. It is this Node as a single executable
 * application, which becomes the command line that it finds beside itself.
 */
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

const BOOT = `const command = JSON.parse(require('node:fs').readFileSync(process.execPath + '.json', 'utf8'));
process.argv.splice(0, 2, ...command);
process.execPath = command[0];
require('node:module').runMain();`;

/** Node's own name for the switch that postject flips. */
const FUSE = 'NODE_SEA_FUSE_fce680ab2cc467b6e072b8b5df1996b2';

if (process.platform === 'win32') {
  const cwd = mkdtempSync(join(tmpdir(), 'agy-sim-'));
  const node = (...args: string[]) => execFileSync(process.execPath, args, { cwd });
  const postject = createRequire(import.meta.url).resolve('postject/dist/cli.js');
  writeFileSync(join(cwd, 'boot.cjs'), BOOT);
  writeFileSync(
    join(cwd, 'sea.json'),
    JSON.stringify({ main: 'boot.cjs', output: 'blob', disableExperimentalSEAWarning: true }),
  );
  node('--experimental-sea-config', 'sea.json');
  copyFileSync(process.execPath, join(cwd, 'agy.exe'));
  node(postject, 'agy.exe', 'NODE_SEA_BLOB', 'blob', '--sentinel-fuse', FUSE);
  copyFileSync(join(cwd, 'agy.exe'), resolve(import.meta.dirname, '../dist/agy.exe'));
  rmSync(cwd, { recursive: true });
}
