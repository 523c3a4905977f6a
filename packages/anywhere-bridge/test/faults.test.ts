/** What goes wrong in one session or one connection stays there. On the real DSH. */
import { existsSync, globSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { call, script } from '@dsh-gangway/dsh-testbed';
import { scratchDir } from '@dsh-gangway/test-kit';
import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { permissionSelectionId, sha256 } from '../src/wire/identity.ts';
import { asksColour, bridgeBed, needsApproval, openPhone, PRO, stageImage } from './support/bed.ts';
import { hasPython, pythonCanonical } from './support/python.ts';

const MEGABYTE = 1_000_000;
const TOKENS = Array(3000).fill('Fifty characters of a very long streamed answer.  ');

// DSH would otherwise move a huge result into a file before it reaches the log.
const patches = [
  { id: 'spill-policy', disabled: true },
  { insert: [{ id: 'probe', name: new URL('fixtures/probe.mjs', import.meta.url).href }] },
];

function model({ purpose, prompt, toolResults }) {
  if (toolResults.some((text) => text.startsWith('begin'))) return 'That was long.';
  return purpose === 'turn' && prompt === 'Talk' ? { text: TOKENS } : undefined;
}

let bed, web, phone;
beforeAll(async () => {
  bed = await bridgeBed({ model });
  web = await bed.web({ patches });
  phone = await openPhone(bed);
});
afterEach(() => expect(phone.fault()).toBeUndefined());
afterAll(() => Promise.all([bed?.close(), phone?.close()]));

async function expectOthersToWork() {
  const other = await phone.start('Anyone there?');
  await other.ended();
  expect(other.texts('assistant')).toEqual(['Heard: Anyone there?']);
}

const RESTARTS = {
  'the router': () => phone.restartRouter(),
  async 'the Connector'() {
    await phone.crash();
    phone = await openPhone(bed, { server: phone.server });
  },
  async DSH() {
    web = await web.restart({ port: 0 });
  },
};

it.each(Object.keys(RESTARTS))('does all that the manual lists after a restart of %s', async (restarted) => {
  const begun = await phone.start('Before');
  await begun.ended();
  await phone.until(() => phone.server.checkpoints.has(begun.externalSessionId));
  await RESTARTS[restarted]();
  expect((await phone.synced()).snapshots).not.toContain(begun.sessionId);
  const session = phone.session(begun.sessionId, begun.externalSessionId);

  const selections = { model: PRO, permission: permissionSelectionId('read-only') };
  await session.ask('updateSelections', { selections });
  const file = join(scratchDir(), 'allowed');
  const steps = script(needsApproval(`touch ${file}`), asksColour, { text: 'Half way', hold: 'never' });
  await session.send(steps, { attachments: [stageImage(phone)] });
  await session.respond(await session.notice('open'), 'allow-once');
  await session.notice('resolved');
  await session.respond(await session.notice('open'), 'submit', { answers: { colour: { optionIds: ['o_1'] } } });
  await phone.until(() => session.texts('assistant').includes('Half way'));
  await session.ask('interruptSession');
  await session.ended(2);
  await session.ask('executeCommand', { command: 'compact' });
  await phone.until(() => session.items().at(-1).content.title === 'Compaction ended');

  expect(session.copy()).toMatchObject({ outcomes: ['completed', 'interrupted'], state: { selections } });
  expect(existsSync(file)).toBe(true);
  const { body, toolResults } = bed.model.turns(session.externalSessionId).at(-1);
  expect([body.model, toolResults[0]]).toEqual(['deepseek-v4-pro', expect.stringContaining('Teal')]);
  expect(JSON.stringify(body)).toContain('data:image/png;base64,');
  await web.rpc('workspace.archiveSession', { sessionId: session.externalSessionId });
  await phone.until(() => session.copy().source.availability === 'archived');
  await expectOthersToWork();
});

it.each(['the router', 'the Connector'])('keeps a turn and its open approval through a restart of %s', async (name) => {
  const begun = await phone.start(script({ text: 'May I?', ...needsApproval('true') }, 'Done.'));
  const notice = await begun.notice('open');
  await RESTARTS[name]();
  await phone.synced();
  const session = phone.session(begun.sessionId);
  expect(await session.respond(notice, 'allow-once')).toMatchObject({ ok: true });
  await session.ended();
  expect([session.copy().outcomes, session.texts('assistant')]).toEqual([['completed'], ['May I?', 'Done.']]);
});

it.skipIf(!hasPython)(
  'sends lone surrogates as replacement characters, under hashes that Python confirms',
  async () => {
    const own = await web.createSession();
    const input = { '\udc00': ['\ud83d', 1e-7], 10: 1, 9: 2 };
    await own.prompt(
      `Half \ud83d\n${script({ text: ['A pair \ud83d', '\ude00, and half \udc00'], ...call('job_list', input) }, 'Fine.')}`,
    );
    const session = phone.view(own);
    await session.ended();
    expect(session.texts('assistant')[0]).toBe('A pair 😀, and half \ufffd');
    const hashed = session.items().map(({ type, status, role, content }) => ({ type, status, role, content }));
    expect(pythonCanonical(hashed).map((text) => `sha256:${sha256(text)}`)).toEqual(
      session.items().map((item) => item.contentHash),
    );
    await expectOthersToWork();
  },
);

it('holds next to nothing while an upload hangs, and answers calls meanwhile', async () => {
  phone.set({ isStalled: true });
  const own = await web.createSession();
  const memory = async () => Number((await own.command('/memory')).text);
  for (let turn = 0; turn < 2; turn++) await own.prompt('Talk');
  expect(await phone.view(own).ask('getSessionState')).toMatchObject({ sourceState: { availability: 'available' } });

  const [whileStalled, bytesBefore] = [await memory(), phone.router().receivedBytes];
  phone.set({ isStalled: false });
  await phone.view(own).ended(2);
  expect(phone.view(own).texts('assistant')).toEqual(Array(2).fill(TOKENS.join('')));
  expect(phone.router().receivedBytes - bytesBefore).toBeLessThan(3 * TOKENS.join('').length);
  expect(whileStalled - (await memory())).toBeLessThan(5 * MEGABYTE);
});

it('cuts a 20 MB tool result to its two ends, and keeps no copy of it', async () => {
  await phone.close();
  const own = await web.createSession();
  const memory = async () => Number((await own.command('/memory')).text);
  const { toolResults } = await own.prompt(script(call('flood')));
  expect(Buffer.byteLength(toolResults[0].text)).toBeGreaterThan(20 * MEGABYTE);

  const before = await memory();
  phone = await openPhone(bed, { server: phone.server });
  const { content } = phone
    .view(own)
    .items()
    .find(({ type }) => type === 'tool');
  expect(content.output).toMatch(/^beginx🙂[^]*characters left out[^]*x🙂end$/);
  expect(phone.router().receivedBytes).toBeLessThan(MEGABYTE);
  expect((await memory()) - before).toBeLessThan(8 * MEGABYTE);
  await expectOthersToWork();
});

it('after a crash, uploads only what is new, skips an unreadable log, and clears a dead approval', async () => {
  const [damaged, grown, asking] = await Promise.all(
    ['One', 'Two', script(needsApproval('true'))].map((text) => phone.start(text)),
  );
  await Promise.all([damaged.ended(), grown.ended()]);
  const notice = await asking.notice('open');
  await phone.until(() => [damaged, grown].every((each) => phone.server.checkpoints.has(each.externalSessionId)));
  await phone.unsubscribe();
  await web.session(grown.externalSessionId).prompt('While you were away');
  // Sending a message saves the log, and a retry adds nothing to it.
  for (const { sessionId, items } of [damaged, grown]) {
    await phone.call('startTurn', {
      sessionId,
      content: 'Again',
      clientMessageId: items()[0].source.clientMessageId,
    });
  }
  await web.kill();

  const [path] = globSync(join(bed.dshHome, '**', damaged.externalSessionId, 'session.jsonl*'));
  const bytes = readFileSync(path);
  writeFileSync(path, bytes.fill(0x55, bytes.length >> 1, (bytes.length >> 1) + 64));
  web = await web.restart({ port: 0 });
  await phone.subscribe();

  const ours = [damaged, grown, asking].map(({ sessionId }) => sessionId);
  expect(phone.feed().snapshots.filter((id) => ours.includes(id))).toEqual([asking.sessionId]);
  const upserts = phone.feed().notifications.filter(({ params }) => params.item && ours.includes(params.sessionId));
  expect(upserts.map(({ params }) => params.item.content.text)).toEqual([
    'While you were away',
    'Heard: While you were away',
  ]);
  expect(damaged.copy().source).toMatchObject({ availability: 'unavailable', reason: 'read_failed' });
  expect(damaged.texts('assistant')).toEqual(['Heard: One']);
  expect(await phone.session(damaged.sessionId).send('Hello?')).toMatchObject({
    ok: false,
    code: 'session_unavailable',
  });

  const reopened = phone.session(asking.sessionId);
  expect(reopened.items().filter(({ status }) => ['running', 'waiting_approval'].includes(status))).toEqual([]);
  expect(await reopened.respond(notice, 'allow-once')).toMatchObject({ code: 'dsh_approval_not_pending' });
  expect(await reopened.notice('expired')).toMatchObject({ noticeId: notice.noticeId });
  expect((await reopened.ask('getSessionNotices')).notices).toMatchObject([{ status: 'expired' }]);
  await expectOthersToWork();
});
