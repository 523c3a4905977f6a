import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, watch } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { script } from '@dsh-gangway/agy-sim';
import { expect, it } from 'vitest';
import { node, pathsOf, setUp, write } from './setup.ts';

const HOST = fileURLToPath(new URL('fixtures/host.ts', import.meta.url));
const ROUNDS = Number(process.env.GANGWAY_TEST_RUNS ?? 6);
const NAMES = Array.from({ length: 60 }, (_, index) => `f${index}`);

/** Where the host leaves a trace as it copies, runs and applies. It is killed a little after the first change there. */
const MOMENTS = [
  ({ home }) => join(home, 'copies'),
  ({ home }) => join(home, 'revisions'),
  ({ cwd }) => join(cwd, 'x'),
];

it('leaves all or none of a part, no process and no spoilt copy, whenever its host is killed', {
  timeout: ROUNDS * 60_000,
}, async () => {
  const files = Object.fromEntries(
    ['x', 'y', 'deps'].flatMap((dir) => NAMES.map((name) => [`${dir}/${name}`, 'first'])),
  );
  const bed = setUp({ files });
  const { run, ask, read, alive, env, cwd, home } = bed;
  const contentsOf = (dir) => [...new Set(NAMES.map((name) => read(`${dir}/${name}`)))];

  for (let round = 0; round < ROUNDS; round++) {
    const rewrite = (dir) =>
      script(node(`for (const name of fs.readdirSync('${dir}')) fs.writeFileSync('${dir}/' + name, 'round ${round}')`));
    const trigger = MOMENTS[round % MOMENTS.length](bed);
    mkdirSync(trigger, { recursive: true });
    const host = spawn(process.execPath, [HOST, JSON.stringify({ prompts: [rewrite('x'), rewrite('y')] })], {
      cwd,
      env,
      stdio: 'ignore',
    });
    const watcher = watch(trigger, { recursive: round % MOMENTS.length === 0 }).on('error', () => {});
    watcher.once('change', () =>
      setTimeout(() => host.kill('SIGKILL'), (round * 7) % (trigger.endsWith('x') ? 11 : 300)),
    );
    await once(host, 'exit');
    watcher.close();

    const [call] = await ask('runs');
    expect([contentsOf('x').length, contentsOf('y').length, readdirSync(join(cwd, 'x')).length]).toEqual([
      1,
      1,
      NAMES.length,
    ]);
    for (const [index, dir] of ['x', 'y'].entries()) {
      const part = call.parts.length === 2 && (await ask('show', { runId: call.parts[index].runId }));
      if (part) expect(contentsOf(dir)[0] === `round ${round}`).toBe(part.applied);
    }
    expect([
      (await ask('status')).status.running,
      existsSync(join(home, 'history/journal'))
        ? readdirSync(join(home, 'history/journal')).filter((name) => name.endsWith('.json'))
        : [],
    ]).toEqual([0, []]);
    await expect.poll(alive).toEqual([]);
  }

  const same = `node -e "process.exit(+(fs.readFileSync('x/f9', 'utf8') !== '${read('x/f9')}' || fs.readdirSync('deps').length !== ${NAMES.length}))"`;
  const { parts } = await run({ prompts: [script(write('last')), 'Nothing'], check: same });
  expect(parts.map(({ applied, changes }) => [applied, pathsOf(changes)])).toEqual([
    [true, ['last']],
    [false, []],
  ]);
});
