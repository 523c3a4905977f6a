import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { postRoute, scratchDir, writeFiles } from '@dsh-gangway/test-kit';
import { build } from 'tsup';
import { browserHalf, bundle } from '../../../tsup.base.ts';

const source = (name) => join(import.meta.dirname, 'fixtures/probe', name);

/** Builds the fixture as a real plugin is built. Gives its tarball, and its dynamic form as source text. */
export async function buildProbe() {
  const dir = scratchDir('probe');
  const outDir = join(dir, 'package');
  const dynamic = {
    entry: { dynamic: source('dynamic.ts') },
    format: 'iife',
    globalName: 'half',
    platform: 'neutral',
    silent: true,
  };
  for (const shape of [bundle({ index: source('index.ts') }), browserHalf('probe', source('client.ts')), dynamic]) {
    await build({ ...shape, outDir, config: false, clean: false });
  }
  writeFiles(outDir, {
    'patch.yml': '- insert: [{ id: probe, name: probe }]',
    'package.json': JSON.stringify({
      name: 'probe',
      version: '1.0.0',
      type: 'module',
      exports: { '.': './index.js', './client': './client.js', './package.json': './package.json' },
      dsh: { bundle: { patch: './patch.yml' }, client: { platform: 'web' } },
    }),
  });
  execFileSync('tar', ['-czf', 'probe.tgz', 'package'], { cwd: dir });
  const dynamicHost = `${readFileSync(join(outDir, 'dynamic.global.js'), 'utf8')}\nreturn half.default;`;
  return { tarball: join(dir, 'probe.tgz'), dynamicHost };
}

export const post = (port, operation, options?) => postRoute(port, `probe/${operation}`, options);
