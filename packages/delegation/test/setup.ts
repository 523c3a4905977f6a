import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { installSim } from '@dsh-gangway/agy-sim';
import { isAlive, scratchDir, scratchEnv, writeFiles } from '@dsh-gangway/test-kit';
import { expect, onTestFinished } from 'vitest';
import { callTool } from '../src/contract/index.ts';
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

  /** Another server on the same home. `query` calls a tool as a model does, and `ask` gets the same as data. */
  function host(more = {}) {
    const delegation = createDelegation({ env: { ...env, ...more } });
    onTestFinished(() => delegation.close());
    const start = (args, caller = {}) => {
      const isFollowUp = args.conversationId || args.latest || args.runId;
      return delegation.start(args.prompts ? 'agy_parallel' : isFollowUp ? 'agy_continue' : 'agy_run', args, {
        cwd,
        ...caller,
      });
    };
    const run = (args, caller = {}) => start(args, caller).finished;
    const consult = (args, caller = {}) => delegation.start('agy_ask', args, { cwd, ...caller }).finished;
    const query = (name, args, caller = {}) => callTool(delegation, name, args, { cwd, ...caller });
    const ask = (name, request = {}, caller = {}) => delegation.query(name, request, { cwd, ...caller });
    const undo = (request = {}) => ask('undo', { runId: 'latest', ...request });
    return { delegation, start, run, consult, query, ask, undo };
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

export const write = (path, content = 'agy\n') => ({ write: path, content });
export const edit = (path, find, replace) => ({ edit: path, find, replace });
/** A command of agy's that runs on every system. */
export const node = (code) => ({ run: `node -e "${code}"` });
export const idOf = async (handle) => (await handle.admitted).runId;
export const pathsOf = (changes) => changes.map(({ path }) => path);

/** Numbered lines, with some replaced: `lines({ 2: 'new' })`. */
export const lines = (replaced = {}, count = 12) =>
  Array.from({ length: count }, (_, index) => `${replaced[index + 1] ?? `line ${index + 1}.`}\n`).join('');

/** A person who gives these answers in turn. */
export function person(...answers) {
  const questions = [];
  return { questions, ask: async (question) => answers[questions.push(question) - 1] };
}
