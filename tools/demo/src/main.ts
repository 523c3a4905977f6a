/** `npm start` opens DSH Web on the sample. `npm start -- "a task"` runs that task in headless DSH. */
import type { Testbed } from '@dsh-gangway/dsh-testbed';
import { scratchDir } from '@dsh-gangway/test-kit';
import open from 'open';
import { chooseAgy } from './agy.ts';
import { PARALLEL_TASK, SUGGESTED_TASK, TEST_COMMAND, testPasses } from './sample.ts';
import { builtPlugins, setStage } from './stage.ts';

const POLICY_ON = { id: 'gangway-preset', config: { policy: 'always' } };
const ROWS = { patches: [POLICY_ON] };

const tell = (label: string, text: string) => console.log(`${`${label}:`.padEnd(9)}${text}`);
const testResult = (project: string) => `"${TEST_COMMAND}" ${testPasses(project) ? 'passes' : 'fails'}`;

async function runTask(bed: Testbed, task: string): Promise<number> {
  // With a space, DSH does not take a task that starts with a dash for an option.
  const { code, stdout, stderr } = await bed.headless(task.replace(/^-/, ' -'), ROWS);
  console.log(`\n${stdout.trim()}\n`);
  process.stderr.write(stderr);
  return code ?? 1;
}

async function serve(bed: Testbed, stopping: AbortSignal): Promise<number> {
  const web = await bed.web(ROWS);
  await web.createSession({ preset: 'agy-first' });
  tell('DSH Web', web.url);
  console.log(`\nSend "${SUGGESTED_TASK}" there, or "${PARALLEL_TASK}".`);
  console.log('Then click the AGY light in the header. Ctrl+C ends the demo.');
  // Without a desktop there is still the address above.
  if (process.stdout.isTTY) await open(web.url).catch(() => {});
  const { code, stderr } = await web.exited;
  if (stopping.aborted || code === 0 || code === 130) return 0;
  throw new Error(`DSH ended unexpectedly.\n${stderr}`);
}

async function main(args: readonly string[]): Promise<number> {
  const task = args.join(' ').trim();
  // An option such as --help would otherwise go to the user's own agy as a task.
  if (args.length > 0 && /^(--?[\w-]+)?$/.test(task)) {
    throw new Error(`That is not a task; use npm start, or npm start -- "${SUGGESTED_TASK}".`);
  }
  const plugins = builtPlugins();
  if (!plugins.includes('preset')) throw new Error('The plugins are not built; start the demo with "npm start".');

  const dir = scratchDir('gangway-demo');
  const agy = await chooseAgy(process.env, dir);
  const ownModel = Boolean(process.env.DEEPSEEK_API_KEY);
  tell('agy', agy.notice);
  tell('Model', ownModel ? 'DeepSeek, with your key.' : 'SIMULATED by a script. Set DEEPSEEK_API_KEY to use DeepSeek.');
  tell('DSH', `the real one, in a private home, with ${plugins.join(', ')}.`);

  const bed = await setStage({ dir, profile: task ? 'headless' : 'web', agy, ownModel });
  const stopping = new AbortController();
  const closed = new Promise((resolve) => stopping.signal.addEventListener('abort', () => resolve(bed.close())));
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => stopping.abort());
  try {
    tell('Sample', `${bed.project}, where ${testResult(bed.project)}.`);
    const code = await (task ? runTask(bed, task) : serve(bed, stopping.signal));
    tell('Sample', `${testResult(bed.project)} now. The copy stays in ${bed.project}.`);
    return code;
  } finally {
    stopping.abort();
    await closed;
  }
}

process.exitCode = await main(process.argv.slice(2)).catch((error: Error) => {
  console.error(error.message);
  return 1;
});
