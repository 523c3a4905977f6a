import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { installSim } from '@dsh-gangway/agy-sim';
import { isAlive, scratchDir, scratchEnv, writeFiles } from '@dsh-gangway/test-kit';
import { expect, onTestFinished } from 'vitest';
import { createDelegation } from '../src/index.ts';

/** A delegation with a simulated agy, and a project to work in. Spares are off unless a test turns them on. */
export function setUp({ sim: simOptions = {}, env: variables = {}, files = { 'a.txt': 'one\n' } } = {}) {
  const base = scratchEnv();
  const sim = installSim({ home: base.HOME, ...simOptions });
  const env = {
    ...base,
    GANGWAY_AGY_PATH: sim.path,
    GANGWAY_SIGN_IN: 'enterprise',
    GANGWAY_PREWARM: 'off',
    ...variables,
  };
  const cwd = writeFiles(scratchDir('项目 dir'), files);

  /** Another server on the same home. */
  function host() {
    const delegation = createDelegation({ env });
    onTestFinished(() => delegation.close());
    const start = (args, caller = {}) => {
      const tool = args.conversationId || args.latest ? 'agy_continue' : 'agy_run';
      return delegation.start(tool, args, { cwd, ...caller });
    };
    const run = (args, caller = {}) => start(args, caller).finished;
    const query = (name, args, caller = {}) => delegation.query(name, args, { cwd, ...caller });
    return { delegation, start, run, query };
  }

  return {
    ...host(),
    host,
    env,
    home: env.GANGWAY_HOME,
    sim,
    cwd,
    read: (path) => (existsSync(join(cwd, path)) ? readFileSync(join(cwd, path), 'utf8') : undefined),
    alive: () =>
      sim
        .log()
        .starts.map(({ pid }) => pid)
        .filter(isAlive),
    probes: () => sim.log().probes.filter(({ name }) => name === 'usage'),
    git: (...args) =>
      execFileSync('git', ['-c', 'user.name=t', '-c', 'user.email=t@example.test', ...args], {
        cwd,
        env,
        encoding: 'utf8',
        stdio: 'pipe',
      }),
  };
}

/** Holds a scripted turn at one point until the test lets it go on. */
export function pause() {
  const dir = scratchDir();
  return {
    actions: [{ touch: join(dir, 'reached') }, { waitForFile: join(dir, 'go') }],
    reached: () => expect.poll(() => existsSync(join(dir, 'reached'))).toBe(true),
    go: () => void writeFiles(dir, { go: '' }),
  };
}

/** A person who gives these answers in turn. */
export function person(...answers) {
  const questions = [];
  return { questions, ask: async (question) => answers[questions.push(question) - 1] };
}
