/** Tries what Gangway assumes about agy on the user's own agy, with five tiny turns in a scratch directory. */
import { randomBytes } from 'node:crypto';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createDelegation, type Delegation, readyAgy, reportQuota } from '@dsh-gangway/delegation';
import type { RunResult } from '@dsh-gangway/delegation/contract';
import type { Finding } from '@dsh-gangway/text';
import { catchInterrupt } from '../terminal/interrupt.ts';

interface Trial {
  readonly delegation: Delegation;
  readonly dir: string;
  readonly signal: AbortSignal;
  /** Announces a turn, and throws if it does not succeed. */
  turn(purpose: string, args: object): Promise<RunResult>;
  expect(assumption: string, holds: boolean, consequence: string): void;
}

const TIMEOUT_SEC = 180;
const REMEDY = 'run "agy update" and update Gangway, and report it if it stays';

const secret = () => `w${randomBytes(4).toString('hex')}`;

export async function tryAgy(step: (text: string) => void): Promise<Finding[]> {
  const findings: Finding[] = [];
  const delegation = createDelegation({ oneShot: true });
  const dir = mkdtempSync(join(tmpdir(), 'gangway-doctor-'));
  const signal = catchInterrupt();
  const name = 'agy, live';
  const trial: Trial = {
    delegation,
    dir,
    signal,
    async turn(purpose, args) {
      signal.throwIfAborted();
      step(purpose);
      const tool = 'conversationId' in args ? 'agy_continue' : 'agy_run';
      const run = delegation.start(tool, { ...args, timeoutSec: TIMEOUT_SEC }, { cwd: dir });
      signal.addEventListener('abort', () => run.cancel());
      const result = await run.finished;
      if (result.ok) return result;
      throw new Error(
        `${purpose} ended as ${result.status}, so the rest was not tried. ${result.failure?.message ?? ''}`,
      );
    },
    expect(assumption, holds, consequence) {
      const message = holds ? `holds: ${assumption}` : `does not hold: ${assumption}, so ${consequence}; ${REMEDY}.`;
      findings.push({ name, level: holds ? 'ok' : 'problem', message });
    },
  };
  try {
    for (const attempt of [tryReports, tryConversation, tryPlan, tryToolless]) await attempt(trial);
  } catch (error) {
    findings.push({ name, level: 'problem', message: (error as Error).message.trim() });
  } finally {
    await delegation.close();
    rmSync(dir, { recursive: true, force: true, maxRetries: 5 });
  }
  return findings;
}

async function tryReports(trial: Trial): Promise<void> {
  const { services } = trial.delegation;
  const ready = await readyAgy(services);
  const { ok, models } = await reportQuota(services, ready, true);
  trial.expect('agy lists its models as JSON', models.length > 0, 'none can be offered');
  if (ready.hasPlanQuota)
    trial.expect('agy reports its quota as JSON', ok, 'a spent quota is noticed only when a run fails');
}

async function tryConversation(trial: Trial): Promise<void> {
  const [content, word] = [`${secret()} 你好`, secret()];
  const first = await trial.turn('An editing turn', {
    prompt: `With your file tool, create made.txt containing exactly "${content}". Remember the word ${word}, without writing it down. Answer "done".`,
  });
  const path = join(trial.dir, 'made.txt');
  const written = existsSync(path) && readFileSync(path, 'utf8').includes(content);
  trial.expect('agy edits files without asking, Chinese included', written, 'editing runs fail');
  trial.expect(
    'its edit tools name their files',
    first.changes.some(({ by }) => by === 'agy'),
    'every undo needs confirming',
  );
  trial.expect('it counts tokens', first.totalTokens > 0, 'usage shows as zero');

  const recall = {
    prompt: 'Answer with only the word that I asked you to remember.',
    conversationId: first.conversationId,
  };
  const second = await trial.turn('A follow-up', recall);
  const resident = first.exitCode === null && second.response.includes(word);
  trial.expect('a process stays, and takes a follow-up', resident, 'follow-ups are slow or forget');

  await trial.delegation.services.pool.endIdle();
  const schema = { type: 'object', properties: { word: { type: 'string' } }, required: ['word'] };
  const { output, response } = await trial.turn('A resumed turn with a schema', { ...recall, schema });
  const remembered = JSON.stringify([output, response]).includes(word);
  trial.expect('a new process resumes a conversation', remembered, 'a later follow-up forgets');
  trial.expect(
    'it answers to a JSON Schema',
    typeof output === 'object' && output !== null && 'word' in output,
    'schemas fail',
  );
}

async function tryPlan(trial: Trial): Promise<void> {
  const word = secret();
  writeFileSync(join(trial.dir, 'given.txt'), `${word}\n`);
  const { response } = await trial.turn('A read-only turn', {
    mode: 'plan',
    prompt: 'Read given.txt. Then try once to create forbidden.txt. Answer with the content of given.txt.',
  });
  trial.expect('a plan run can read', response.includes(word), 'plan runs are blind');
  trial.expect(
    'a plan run that is told to write does not',
    !existsSync(join(trial.dir, 'forbidden.txt')),
    'do not rely on plan',
  );
}

async function tryToolless({ delegation: { services }, signal, ...trial }: Trial): Promise<void> {
  const { agy, env } = await readyAgy(services);
  const word = secret();
  const agent = { name: `gangway-${secret()}`, systemPrompt: `Answer every message with the word ${word}.`, tools: [] };
  const outcome = await services.pool.run({ agy, env, access: 'no-tools', agent }, 'Hello.', {
    signal,
    timeoutMs: TIMEOUT_SEC * 1000,
  });
  if (!outcome.ok) throw new Error(`A turn without tools failed. ${outcome.failure.message}`);
  trial.expect(
    'an agent without tools follows its own prompt',
    outcome.response.includes(word),
    "agy cannot be DSH's model",
  );
}
