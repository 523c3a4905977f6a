/** Writes, beside each bundle, which other packages' code is in it and under what terms. */
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Options } from 'tsup';

export type Plugin = NonNullable<Options['esbuildPlugins']>[number];

const INTRODUCTION = 'This bundle holds code from the packages below, each under its own licence.';
const LEGAL_FILE = /^(licen[cs]e|copying|notice)/i;

/** The release gate reads the `=== name@version (licence)` headings, also to learn what bundles what. */
export function notices(bundleName: string): Plugin {
  return {
    name: 'notices',
    setup(build) {
      build.onEnd(({ metafile }) => {
        if (!metafile) return;
        const inputs = Object.values(metafile.outputs).flatMap((output) => Object.entries(output.inputs));
        const owners = new Set(inputs.filter(([, use]) => use.bytesInOutput > 0).map(([path]) => packageDirOf(path)));
        owners.delete(process.cwd());
        const outdir = build.initialOptions.outdir ?? 'dist';
        mkdirSync(outdir, { recursive: true });
        const text = [INTRODUCTION, ...[...owners].map(noticeOf).sort()].join('\n\n');
        writeFileSync(join(outdir, `${bundleName}.notices.txt`), `${text}\n`);
      });
    },
  };
}

function manifestIn(dir: string): { name?: string; version?: string; license?: string } {
  const path = join(dir, 'package.json');
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {};
}

/** Passes over the nameless manifests with which packages mark the module type of a folder. */
function packageDirOf(path: string): string {
  const dir = dirname(resolve(path));
  return manifestIn(dir).name || dir === dirname(dir) ? dir : packageDirOf(dir);
}

function noticeOf(dir: string): string {
  const { name, version, license = name?.startsWith('@dsh-gangway/') ? 'MIT' : 'none' } = manifestIn(dir);
  const texts = name?.startsWith('@dsh-gangway/')
    ? ['Part of Gangway: see LICENSE.']
    : readdirSync(dir)
        .filter((file) => LEGAL_FILE.test(file))
        .map((file) => readFileSync(join(dir, file), 'utf8').trim());
  return [`=== ${name}@${version} (${license})`, ...texts].join('\n\n');
}
