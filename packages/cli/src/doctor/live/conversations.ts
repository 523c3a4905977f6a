/** Editing, following up, resuming and interrupting. */
import { join } from 'node:path';
import { endIdleProcess } from '@dsh-gangway/agy-access';
import { fileHolds, randomWord, succeeded, type Trial } from './trial.ts';

const RECALL = 'Answer with only the word that I asked you to remember.';

export async function tryConversation(trial: Trial): Promise<void> {
  const [content, word] = [`${randomWord()} 你好`, randomWord()];
  const first = await trial.run('An editing turn', {
    prompt: `With your file tool, create made.txt containing exactly "${content}". Remember the word ${word}, without writing it down. Answer "done".`,
  });
  const written = fileHolds(join(trial.dir, 'made.txt'), content);
  trial.expect('agy edits files without asking, Chinese included', written, 'editing runs fail');
  const named = first.changes.some(({ by }) => by === 'agy');
  trial.expect('its edit tools name their files', named, 'every undo needs confirming');
  trial.expect('it counts tokens', first.totalTokens > 0, 'usage shows as zero');

  const recall = { prompt: RECALL, conversationId: first.conversationId };
  const second = await trial.run('A follow-up', recall);
  const resident = first.exitCode === null && second.response.includes(word);
  trial.expect('a process stays, and takes a follow-up', resident, 'follow-ups are slow or forget');

  endIdleProcess(trial.services, first.conversationId ?? '');
  const schema = { type: 'object', properties: { word: { type: 'string' } }, required: ['word'] };
  const { output, response } = await trial.run('A resumed turn with a schema', { ...recall, schema });
  const remembered = JSON.stringify([output, response]).includes(word);
  trial.expect('a new process resumes a conversation', remembered, 'a later follow-up forgets');
  const fits = typeof output === 'object' && output !== null && 'word' in output;
  trial.expect('it answers to a JSON Schema', fits, 'schemas fail');
}

export async function tryInterrupt(trial: Trial): Promise<void> {
  const word = randomWord();
  const launch = { access: 'edit', cwd: trial.dir } as const;
  const interrupt = new AbortController();
  const first = await trial.turn(
    'A turn that is interrupted',
    launch,
    `Remember the word ${word}. Then, with no tool, count from 1 to 500, one number to a line.`,
    { signal: interrupt.signal, onEvent: (event) => isAnswering(event) && interrupt.abort() },
  );
  const { conversationId } = first.stopped === 'cancelled' ? first : succeeded(first);
  const resumed = first.stopped && (await trial.turn('The turn after it', launch, RECALL, { conversationId }));
  const remembered = resumed && resumed.ok && resumed.response.includes(word);
  trial.expect('a conversation goes on after an interrupted turn', remembered, 'a correction loses the task');
}

const isAnswering = (event: { type: string; stepType?: string }) => event.stepType === 'agent_response';

export async function tryToolless(trial: Trial): Promise<void> {
  const word = randomWord();
  const systemPrompt = `Answer every message with the word ${word}.`;
  const agent = { name: `gangway-${randomWord()}`, systemPrompt, tools: [] };
  const { response } = succeeded(await trial.turn('A turn without tools', { access: 'no-tools', agent }, 'Hello.'));
  trial.expect('an agent without tools follows its own prompt', response.includes(word), "agy cannot be DSH's model");
}
