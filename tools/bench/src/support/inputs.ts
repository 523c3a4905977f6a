/** Seeded inputs. Set GANGWAY_BENCH_SEED to time others than the last person did. */
import { execFileSync } from 'node:child_process';
import { scratchDir, seeded, writeFiles } from '@dsh-gangway/test-kit';
import type { Place } from './peers.ts';

const WORDS = ['parse', 'the', 'request', '配额', 'return', 'const', 'value', '文件', 'of', 'import', 'tree', '{}'];

export const random = seeded(Number(process.env.GANGWAY_BENCH_SEED ?? 1));
export const pick = <T>(items: readonly T[]) => items[Math.floor(random() * items.length)] as T;
export const prose = (words: number) => Array.from({ length: words }, () => pick(WORDS)).join(' ');

/** Fills a directory with committed files, about twenty to a folder, and returns their paths. */
export function makeRepository(place: Place, files: number): string[] {
  const folder = () => `pkg-${Math.floor(random() * Math.sqrt(files / 20))}`;
  const paths = Array.from({ length: files }, (_, index) => `${folder()}/${folder()}/file-${index}.ts`);
  writeFiles(place.cwd, Object.fromEntries(paths.map((path) => [path, `// ${path}\n${prose(random() * 400)}\n`])));
  const identity = ['-c', 'user.name=bench', '-c', 'user.email=bench@example.test', '-c', 'gc.auto=0'];
  for (const args of [
    ['init', '-q'],
    ['add', '.'],
    ['commit', '-qm', 'files'],
  ])
    execFileSync('git', [...identity, ...args], place);
  return paths;
}

/** Ignored, as an install leaves them. */
export function addNodeModules({ cwd }: Place, files: number): void {
  const paths = Array.from({ length: files }, (_, i) => `node_modules/package-${i % 1000}/lib-${i % 7}/${i}.js`);
  writeFiles(cwd, { '.gitignore': 'node_modules\n', ...Object.fromEntries(paths.map((path) => [path, prose(20)])) });
}

/** Packs npm packages that have this many files and folders together, and returns them as a manifest's dependencies. */
export function makeDependencies(entries: number): Record<string, string> {
  const text = prose(20_000);
  const pack = (name: string) => {
    // Most files of a package are small, and a few are large. The mean is 12 KB.
    const files = Array.from({ length: 42 }, (_, i) => [
      `package/lib-${i % 6}/${i}.js`,
      text.slice(0, 200 + random() ** 7 * 90_000),
    ]);
    const cwd = writeFiles(scratchDir(name), {
      ...Object.fromEntries(files),
      'package/package.json': JSON.stringify({ name, version: '1.0.0' }),
    });
    execFileSync('tar', ['czf', 'package.tgz', 'package'], { cwd });
    return [name, `file:${cwd}/package.tgz`];
  };
  return Object.fromEntries(Array.from({ length: entries / 50 }, (_, i) => pack(`package-${i}`)));
}
