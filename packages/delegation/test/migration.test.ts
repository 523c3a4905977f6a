/** The fixture is a home that release 0.1 wrote with a simulated agy: an edit, an undone edit, a question and a killed run. */
import { chmodSync, existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathKey } from '@dsh-gangway/store';
import { writeFiles } from '@dsh-gangway/test-kit';
import { afterEach, expect, it, vi } from 'vitest';
import { setUp } from './setup.ts';

const FIXTURE = JSON.parse(readFileSync(new URL('fixtures/home-0.1.json', import.meta.url), 'utf8'));
const WRITTEN_AT = Date.parse(
  JSON.parse(Object.entries(FIXTURE).find(([name]) => name.startsWith('live/'))[1]).updatedAt,
);

afterEach(() => vi.useRealTimers());

/** Moves the fixture to a scratch project, and to a minute ago. */
function withReleasedHome() {
  const bed = setUp({ files: { 'a.txt': 'two\n', 'd.txt': 'd\n', 'sub/b.txt': 'b\n', 'sub/keep': '' } });
  const { home, cwd, git } = bed;
  git('init');
  chmodSync(cwd, 0o755);
  const inJson = (path) => JSON.stringify(path).slice(1, -1);
  for (const [name, content] of Object.entries(FIXTURE)) {
    const path = name.replace(/^checkpoints\/\w+/, `checkpoints/${pathKey(cwd)}`);
    const text = content
      .replace(/<(project|home)>([^"]*)/g, (_, base, rest) => inJson(join(base === 'home' ? home : cwd, rest)))
      .replace(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, (time) =>
        new Date(Date.parse(time) - WRITTEN_AT + Date.now() - 60_000).toISOString(),
      );
    if (name.endsWith('/')) mkdirSync(join(home, path), { recursive: true });
    else writeFiles(home, { [path]: /\.(pack|idx)$/.test(name) ? Buffer.from(content, 'base64') : text });
  }
  return bed;
}

it("opens every run whole, also once the release's own retention has removed its files", async () => {
  const { ask, undo, read, home } = withReleasedHome();
  const runs = await ask('runs');
  expect(runs).toMatchObject([
    { status: 'ERROR', files: 1 },
    { title: 'A question', mode: 'plan' },
    { files: 1, undoneFiles: 1 },
    { files: 2, undoneFiles: 0, totalTokens: 8067 },
  ]);
  for (const folder of ['runs', 'responses', 'checkpoints']) rmSync(join(home, folder), { recursive: true });
  const [killed, question, undone, edit] = runs.map(({ runId }) => ({ runId }));

  expect(await ask('show', killed)).toMatchObject({
    failure: { kind: 'crash' },
    response: 'Half\n',
    changes: [{ path: 'd.txt' }],
  });
  expect((await ask('show', question)).response).toBe(`${'long '.repeat(2500)}end\n`);
  expect((await ask('show', edit)).changes).toMatchObject([
    { path: '../a.txt', by: 'agy' },
    { path: 'b.txt', by: 'agy' },
  ]);
  expect((await ask('diff', edit)).patch).toContain('-one\n+two\n');
  expect([(await undo({ ...undone, redo: true })).status, read('c.txt')]).toEqual(['REDONE', 'c\n']);
  expect((await undo({ ...edit, since: true })).status).toBe('NEEDS_CONFIRMATION');
  await undo({ ...edit, since: true, all: true });
  expect(['a.txt', 'sub/b.txt', 'c.txt', 'd.txt'].map(read)).toEqual(['one\n', undefined, undefined, undefined]);
});

it("goes on in a conversation's own directory", async () => {
  const { ask, run, cwd } = withReleasedHome();
  const { conversationId } = (await ask('runs')).at(-1);
  expect((await run({ prompt: 'More', conversationId })).cwd).toBe(join(cwd, 'sub'));
});

it("leaves the release's files in place until their runs expire", async () => {
  const { ask, home, cwd } = withReleasedHome();
  await ask('clean');
  const store = join(home, 'checkpoints', pathKey(cwd));
  expect(existsSync(store)).toBe(true);
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 31 * 86_400_000 });
  expect([await ask('runs'), existsSync(store)]).toEqual([[], false]);
});
