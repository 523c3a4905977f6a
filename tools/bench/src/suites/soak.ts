/** Runs of every kind over three servers, with cancels, kills and failures. It counts what must not happen. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Action, script } from '@dsh-gangway/agy-sim';
import { isAlive, scratchDir } from '@dsh-gangway/test-kit';
import { pick, random } from '../support/inputs.ts';
import { amount, memoryOf, type Suite, wordOf } from '../support/measure.ts';
import { binOf, runNode, simulated, startMcp } from '../support/peers.ts';

const RUNS = 1000;
const FALLBACK = 'claude-sonnet-5-5-high';
const FAILURES: Action[] = [{ fail: 'server' }, { fail: 'network' }, { fail: 'empty' }, { crash: 9 }];
const HANG: Action = { hang: true };

/** How a run is made to end, in so many of 100 runs. */
const FATES = { kill: 4, cancel: 5, steer: 6, fail: 6, failOver: 6, succeed: 73 };
type Fate = keyof typeof FATES;
const DICE = Object.entries(FATES).flatMap(([fate, count]) => Array<Fate>(count).fill(fate as Fate));

type Server = Awaited<ReturnType<typeof startMcp>>;

function endingOf(fate: Fate, answer: Action): Action[] {
  if (fate === 'fail') return [pick(FAILURES)];
  if (fate === 'failOver') return [{ later: answer }, { fail: 'capacity', onModel: 'gemini' }, answer];
  return [fate === 'succeed' ? answer : HANG];
}

function isRight(fate: Fate, number: number, text: string): boolean {
  if (fate === 'kill') return /^status=ERROR.*failure=crash/.test(text);
  if (fate === 'cancel') return text.startsWith('status=CANCELLED');
  if (fate === 'fail') return text.startsWith('status=ERROR');
  const isAnswered = text.startsWith('status=SUCCESS') && text.endsWith(`answer ${number}.`);
  return isAnswered && (fate !== 'failOver' || wordOf('model', text) === FALLBACK);
}

export const soak: Suite = async function* () {
  const temporary = scratchDir();
  const variables = { TMPDIR: temporary, NODE_DISABLE_COMPILE_CACHE: '1', GANGWAY_FALLBACK_MODELS: FALLBACK };
  const place = simulated({}, variables);
  const home = place.env.GANGWAY_HOME;
  const start = () => startMcp([binOf('mcp-server')], place);
  const trees = [scratchDir(), scratchDir(), scratchDir(), scratchDir()];
  // Never killed, so that its memory can be watched. It also asks after the runs of those that are.
  const steady = await start();
  const memory: number[] = [];
  const detachedOwners: number[] = [];
  const wrong: string[] = [];
  let begun = 0;

  const ownerOf = (runId = ''): number =>
    JSON.parse(readFileSync(join(home, 'live', `${runId}.json`), 'utf8')).holder.pid;

  async function work(server: Server, worker: number): Promise<void> {
    let conversationId: string | undefined;
    while (begun < RUNS) {
      const number = ++begun;
      if (number % 10 === 0) memory.push(memoryOf(steady.pid, 'now'));
      const fate = pick(DICE);
      const detach = random() < 0.15 || (fate === 'kill' && server === steady);
      const answer = { say: `answer ${number}.` };
      const file = `file-${worker}-${number % 50}`;
      const hangs = fate === 'kill' || fate === 'cancel' || fate === 'steer';
      const prompt = script({ write: file, content: `${number}` }, ...endingOf(fate, answer));
      const request = { prompt, detach, waitSec: hangs ? 0 : 600 };
      const opening = pick([{ mode: 'plan' }, {}, { isolate: true }]);
      let text = await (conversationId && fate !== 'failOver' && random() < 0.7
        ? server.call('agy_continue', { ...request, conversationId })
        : server.call('agy_run', { ...request, ...opening, cwd: pick(trees) }));

      const runId = wordOf('run', text);
      if (hangs) await sleep(random() * 300);
      if (hangs && detach) detachedOwners.push(ownerOf(runId));
      if (fate === 'cancel') text = await steady.call('agy_cancel', { runId });
      if (fate === 'steer') {
        text = await steady.call('agy_continue', { runId, interrupt: true, prompt: script(answer), waitSec: 600 });
      }
      if (fate === 'kill') {
        process.kill(detach ? ownerOf(runId) : server.pid, 'SIGKILL');
        if (!detach) server = await server.exited.then(start);
        text = await steady.call('agy_wait', { runId });
      }

      const hasEdited = fate === 'succeed' && wordOf('mode', text) === 'accept-edits';
      const isInTree = () => readFileSync(join(wordOf('cwd', text) ?? '', file), 'utf8') === `${number}`;
      if (!isRight(fate, number, text) || (hasEdited && !isInTree())) wrong.push(`${fate} ${number}: ${text}`);
      // A simulated conversation that has failed over may still hold the answer that was kept for later.
      conversationId = fate === 'failOver' ? undefined : wordOf('conversation', text);
    }
    if (server !== steady) await server.close();
  }

  await Promise.all([steady, await start(), await start()].map(work));
  await steady.close();
  await sleep(5000);
  const { running } = JSON.parse(await runNode([binOf('cli'), 'status', '--json'], place));

  for (const text of wrong.slice(0, 5)) console.error(text);
  const { starts, probes } = place.sim.log();
  const processes = [...[...starts, ...probes].map(({ pid }) => pid), ...detachedOwners].filter(isAlive);
  const litter = [temporary, join(home, 'live'), join(home, 'claims', 'agy'), join(home, 'history', 'open')];
  const left = [
    ...processes,
    ...Array(running).fill('a run in the status'),
    ...litter.flatMap((dir) => readdirSync(dir)),
  ];
  for (const item of left.slice(0, 5)) console.error('Left:', item);
  const peak = (quarter: number) =>
    Math.max(...memory.slice((memory.length * (quarter - 1)) / 4, (memory.length * quarter) / 4));
  yield amount('Soak of 1,000 runs: lost, swapped or wrong results', wrong.length, 'runs', 0);
  yield amount('Soak: processes, live runs, claims and temporary files left', left.length, 'left', 0);
  yield amount("Soak: a server's memory at the end", peak(4), 'MiB', undefined, ['halfway', peak(2)]);
};
