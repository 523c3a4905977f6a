import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { classify } from '@dsh-gangway/failure-classifier';
import { createDecoder, createTurn, encodePrompt, recordEvent } from '@dsh-gangway/stream-json';
import { scratchDir } from '@dsh-gangway/test-kit';
import { installSim } from '../src/index.ts';

export const STREAM = ['--input-format', 'stream-json', '--output-format', 'stream-json'];
export const SKIP = '--dangerously-skip-permissions';
export const deny = (...rules) => ['--settings', JSON.stringify({ permissions: { deny: rules } })];

export function setUp(options = {}) {
  const home = scratchDir("o'home dir");
  const cwd = scratchDir('work');
  const sim = installSim({ home, ...options });

  /** `done` has everything that the process printed, and the verdict on each of its turns. */
  function start(args, env = {}) {
    const child = spawn(sim.path, args, { cwd, env: { PATH: process.env.PATH, ...env } });
    const seen = { stdout: '', stderr: '', events: [], turns: [createTurn()] };
    const decoder = createDecoder((event) => {
      if (seen.turns.at(-1).result) seen.turns.push(createTurn());
      seen.events.push(event);
      recordEvent(seen.turns.at(-1), event);
    });
    child.stdin.on('error', () => {});
    child.stdout.setEncoding('utf8').on('data', (text) => {
      seen.stdout += text;
      decoder.write(Buffer.from(text));
    });
    child.stderr.setEncoding('utf8').on('data', (text) => (seen.stderr += text));
    const done = once(child, 'close').then(([exitCode, signal]) => {
      const verdicts = seen.turns.map((turn) => classify({ turn, stderr: seen.stderr, exitCode, signal }));
      const outcomes = verdicts.map((verdict) => (verdict.ok ? verdict.response : verdict.failure.kind));
      return { ...seen, exitCode, signal, verdicts, outcomes };
    });
    return { child, seen, done, send: (prompt) => child.stdin.write(encodePrompt(prompt)) };
  }

  function run(args, stdin = '', env?) {
    const { child, done } = start(args, env);
    child.stdin.end(stdin);
    return done;
  }

  const talk = (prompts, args = [], env?) =>
    run([...STREAM, ...args], [prompts].flat().map(encodePrompt).join(''), env);
  return { home, cwd, sim, start, run, talk };
}

export const endedTools = ({ events }) =>
  events.filter(({ tool, state }) => tool && state !== 'ACTIVE').map(({ tool, state }) => `${tool.name} ${state}`);

export const agentFile = (tools, body = '# Be brief.', more = '') => ({
  '.agents/agents/mine.md': `---\nname: mine\ndescription: "A test"\nmainAgent: true\nexcludeDefaultComponents: true\ntools: [${tools}]\n${more}---\n${body}`,
});
