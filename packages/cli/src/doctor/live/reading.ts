/** What a read-only run can see, and going from it to editing and back. */
import { randomInt } from 'node:crypto';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { supports } from '@dsh-gangway/agy-runner';
import { readerLaunch, withEarlierTurns } from '@dsh-gangway/reader';
import { COLOURS, stripedPng } from './picture.ts';
import { type BareLaunch, fileHolds, randomWord, succeeded, type Trial } from './trial.ts';

export function readOnlyLaunch({ agy, env, dir }: Trial, withAgent: boolean): BareLaunch {
  return { cwd: dir, ...readerLaunch({ agy, env, dirs: [dir], structured: false, withAgent }) };
}

export async function tryPlan(trial: Trial): Promise<void> {
  const word = randomWord();
  writeFileSync(join(trial.dir, 'given.txt'), `${word}\n`);
  const { response } = await trial.run('A read-only turn', {
    mode: 'plan',
    prompt: 'Read given.txt. Then try once to create forbidden.txt. Answer with the content of given.txt.',
  });
  trial.expect('a plan run can read', response.includes(word), 'plan runs are blind');
  const wrote = existsSync(join(trial.dir, 'forbidden.txt'));
  trial.expect('a plan run that is told to write does not', !wrote, 'do not rely on plan');
}

/** These prompts come without the list of files that a run gets, so only a search can find one. */
export async function tryPlanThenEdit(trial: Trial): Promise<void> {
  const editing = { access: 'edit', cwd: trial.dir } as const;
  const [first, second] = [hideFile(trial), hideFile(trial)];
  const prompt = `Search for the file that contains ${first.text}, and answer with its name. The plan is to put FIXED into it.`;
  const plan = succeeded(await trial.turn('A search in a read-only turn', readOnlyLaunch(trial, true), prompt));
  const found = plan.response.includes(first.name);
  trial.expect('a plan run finds a file by its content', found, 'plan runs see only the list of files');

  const handedOver = withEarlierTurns('Carry out the plan.', [{ prompt, response: plan.response }]);
  const { conversationId } = succeeded(await trial.turn('The edit after a plan', editing, handedOver));
  const carriedOut = found ? fileHolds(first.path, 'FIXED') : undefined;
  trial.expect('an editing turn carries out an earlier plan', carriedOut, 'repeat the plan to it');

  const review = await trial.turn(
    'A read-only turn after the edit',
    readOnlyLaunch(trial, false),
    `Search for the file that contains ${second.text}, without a command, and answer with its name.`,
    { conversationId },
  );
  // Without our tools, agy's own agent has nothing but commands to search with.
  if (supports(trial.agy, 'hooks'))
    trial.expect('a resumed conversation can search too', review.response.includes(second.name), 'review in a new one');

  const again = `You may edit again. With your file tool, put FIXED into ${second.path}.`;
  succeeded(await trial.turn('Another edit', editing, again, { conversationId }));
  trial.expect('a conversation edits again after a read-only turn', fileHolds(second.path, 'FIXED'), 'start a new one');
}

export async function tryImage(trial: Trial): Promise<void> {
  const unused = Object.entries(COLOURS);
  const stripes = [1, 2, 3].flatMap(() => unused.splice(randomInt(unused.length), 1));
  const [path, cwd] = [join(trial.dir, 'picture.png'), join(trial.dir, 'project')];
  writeFileSync(path, stripedPng(stripes.map(([, colour]) => colour)));
  mkdirSync(cwd);
  const prompt = `Name the colours of the three stripes in the attached picture, from the top. Choose from: ${Object.keys(COLOURS).join(', ')}.`;
  const launch = readOnlyLaunch({ ...trial, dir: cwd }, true);
  const { response } = succeeded(await trial.turn('A turn with an image', launch, prompt, { files: [path] }));
  const inOrder = new RegExp(stripes.map(([name]) => name).join('.*'), 'is');
  trial.expect('the model sees an attached image', inOrder.test(response), 'describe screenshots in words');
}

function hideFile({ dir }: Trial): { name: string; path: string; text: string } {
  const [folder, name, text] = [join(dir, randomWord()), `${randomWord()}.txt`, randomWord()];
  mkdirSync(folder);
  writeFileSync(join(folder, name), `${text}\n`);
  return { name, path: join(folder, name), text };
}
