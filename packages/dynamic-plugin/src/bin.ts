#!/usr/bin/env node
import manifest from '../package.json' with { type: 'json' };
import { loaderCode, loadingPrompt } from './index.ts';

const HELP = `Usage: gangway-dsh-loader [--code]

Prints a message that loads the agy tools into a running DSH Web.
Send it in a session in Creator mode (the "cordis" preset). DSH 0.1.7 and
later have no dynamic plugins; install @dsh-gangway/preset there.

  --code     Print only the code for cordis_define
  --version  Print the version
  --help     Print this`;

const OUTPUTS = new Map([
  ['', loadingPrompt],
  ['--code', loaderCode],
  ['--version', () => manifest.version],
  ['--help', () => HELP],
]);

const given = process.argv.slice(2).join(' ');
const output = OUTPUTS.get(given);
if (output) {
  console.log(output());
} else {
  console.error(`There is no option ${JSON.stringify(given)}; use --code, --version, --help or none.`);
  process.exitCode = 2;
}
