import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { script } from '@dsh-gangway/agy-sim';
import { call, script as dshScript, launchBrowser } from '@dsh-gangway/dsh-testbed';
import { beginRun, emptyResult, newRunId } from '@dsh-gangway/history';
import { listClaims } from '@dsh-gangway/store';
import { gate, writeFiles } from '@dsh-gangway/test-kit';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { contentOf, createStage, promptedSession } from './stage.ts';

let stage;
let web;
let browser;
let session;
let dsh;
let page;

beforeAll(async () => {
  [stage, browser] = await Promise.all([createStage(), launchBrowser()]);
  web = await stage.bed.web();
  session = await promptedSession(web, { cwd: stage.project('.'), title: 'Quarterly report cleanup' });
  dsh = await browser.open(web.url, { sessionId: session.id });
  page = dsh.page;
});
afterAll(() => Promise.all([browser.close(), stage.close()]));
afterEach(async () => {
  await resize(1280);
  await page.keyboard.press('Escape');
  // Forgetting the outcomes spares each test the afterglow of the one before.
  rmSync(join(stage.bed.env.GANGWAY_HOME, 'projects'), { recursive: true, force: true });
  await expect.poll(lights).toEqual([]);
});

const lights = async () =>
  (await page.locator('.agy-chip').evaluateAll((chips) => chips.map((chip) => chip.ariaLabel))).filter(
    (label) => label !== 'Recent runs',
  );
const light = (name) => page.locator('.agy-lights').getByRole('button', { name });
const panel = () => page.getByRole('dialog', { name: 'Runs' });
const button = (name) => panel().getByRole('button', { name });
const hasFocus = (locator) => locator.evaluate((element) => element === document.activeElement);
const resize = (width) => page.setViewportSize({ width, height: 800 });
const overflow = () =>
  panel()
    .locator('.agy-body')
    .evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth);
const isOff = (locator) => locator.getAttribute('aria-disabled');

async function openPanel(name) {
  // A light may give way to the clock between the press and the release of a real click.
  await page.locator('.agy-lights button').first().dispatchEvent('click');
  await panel().locator('label', { hasText: name }).click();
}

/** Runs these actions in a new project, opens the panel there, and waits until nothing in it moves any more. */
async function reviewRun(name, files, actions) {
  const cwd = stage.project(name, files);
  await stage.start(cwd, 'Task', actions).finished;
  await openPanel(name);
  await button(/^Task/).waitFor();
  await panel().getByText('Nothing is running here.').waitFor();
  await panel().getByText('Loading…').waitFor({ state: 'detached' });
  return cwd;
}

describe('the lights', () => {
  it('go through running, ok, failed and fallback for two projects, each state in its own colour, shape and word', async () => {
    const looks = [];
    // The words and the look are read together, since an afterglow may end between two readings.
    async function note(words) {
      const icon = await page.waitForFunction((wanted) => {
        const chip = [...document.querySelectorAll('.agy-chip')].find((each) => each.ariaLabel === wanted);
        return chip && [getComputedStyle(chip.querySelector('svg')).color, chip.querySelector('svg').innerHTML];
      }, words);
      looks.push(await icon.jsonValue());
    }
    const [shop, docs] = [stage.project('shop'), stage.project('docs')];
    const [first, second, choice] = [gate(), gate(), Promise.withResolvers()];
    stage.start(shop, 'One', [first.wait]);
    stage.start(docs, 'Two', [second.wait, { fail: 'location' }]);
    await expect.poll(lights).toEqual(['AGY docs Running 1', 'AGY shop Running 1']);
    await note('AGY shop Running 1');

    first.open();
    await note('AGY shop Done');
    second.open();
    await note('AGY docs Failed');

    const run = stage.start(shop, 'Three', [{ fail: 'location' }], { ask: () => choice.promise });
    await note('AGY shop Fallback');
    choice.resolve('dsh');
    await run.finished;
    await light('shop').hover();
    await expect.poll(() => page.getByRole('tooltip').innerText()).toContain("Last: Handed to DSH's model");
    for (const part of [0, 1]) expect(new Set(looks.map((look) => look[part])).size).toBe(4);
  });

  it("go out when a run's MCP server is killed, and the run can still be undone", async () => {
    const cwd = stage.project('served', { 'a.txt': 'before\n' });
    const server = stage.startOverMcp(cwd, 'Task', [{ write: 'a.txt', content: 'after\n' }, { hang: true }]);
    await expect.poll(() => contentOf(cwd, 'a.txt')).toBe('after\n');
    await expect.poll(lights).toEqual(['AGY served Running 1']);
    server.kill('SIGKILL');
    await expect.poll(lights).toEqual([]);

    await page.getByRole('button', { name: 'Recent runs' }).click();
    await button(/^Undo Task/).click();
    await button('Undo all').click();
    await expect.poll(() => contentOf(cwd, 'a.txt')).toBe('before\n');
  });

  it('count the runs of a project, and fold many projects into one light', async () => {
    await resize(1440);
    const names = ['a/app', 'a/app', 'b/app', `c-${'long'.repeat(40)}`, 'd'];
    const runs = names.map((name) => stage.start(stage.project(name), 'Look', [{ hang: true }], { mode: 'plan' }));
    await expect
      .poll(lights)
      .toEqual([
        'AGY a/app Running 2',
        'AGY b/app Running 1',
        expect.stringMatching(/^AGY c-long/),
        'Other projects: 1',
      ]);
    await page.getByRole('button', { name: 'Other projects: 1' }).click();
    await expect.poll(() => panel().getByRole('radio').count()).toBe(5);
    expect(await panel().evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
    for (const run of runs) run.cancel('user');
    await Promise.all(runs.map((run) => run.finished));
  });

  it("leave DSH's title and buttons their room at every width, and tell two long names apart", async () => {
    const names = ['customer-portal-backend', 'customer-portal-frontend'];
    await session.prompt(
      dshScript(call('bash', { command: 'sleep 100', description: 'Wait', run_in_background: true }), 'Started.'),
    );
    const runs = names.map((name) => stage.start(stage.project(name), 'Look', [{ hang: true }], { mode: 'plan' }));
    await page.getByText('1 background job').waitFor();
    await expect
      .poll(() => page.locator('.agy-chip-name:visible').allTextContents())
      .toEqual(['…backend', '…frontend']);

    /** What the lights cover or squeeze, compared with a header without them. */
    const harm = () =>
      page.locator('header:has(.agy)').evaluate((header) => {
        const boxes = (selector) => [...header.querySelectorAll(selector)].map((each) => each.getBoundingClientRect());
        const titleWidth = () => boxes('nav')[0].width;
        const theirs = boxes('button:not(.agy-chip)');
        const covering = boxes('.agy-chip').filter(
          (chip) =>
            chip.right > innerWidth ||
            theirs.some(
              (box) => chip.left < box.right && box.left < chip.right && chip.top < box.bottom && box.top < chip.bottom,
            ),
        );
        const withLights = titleWidth();
        header.querySelector('.agy').style.display = 'none';
        const squeezed = titleWidth() - withLights;
        header.querySelector('.agy').style.display = '';
        return { covering: covering.length, squeezed, isShown: boxes('.agy-chip').length > 0 };
      });
    for (const width of [1920, 1280, 1110, 900, 720, 500, 390]) {
      await resize(width);
      await expect.poll(harm, { message: `at ${width} px` }).toEqual({ covering: 0, squeezed: 0, isShown: true });
    }
    await page.getByRole('button', { name: 'AGY, 2 projects' }).click();
    await page.getByRole('radio', { name: /^customer-portal-frontend/ }).waitFor();
    await session.prompt(dshScript(call('job_kill', { job_id: 'bash-1' })));
    for (const run of runs) run.cancel('user');
    await Promise.all(runs.map((run) => run.finished));
  });
});

describe('the panel', () => {
  it('follows the steps of a run and stops it, by keyboard alone', async () => {
    const cwd = stage.project('live', { 'a.txt': '' });
    const next = gate();
    const run = stage.start(cwd, 'Task', [{ read: 'a.txt' }, next.wait, { run: 'sleep 100' }]);
    await expect.poll(lights).toEqual(['AGY live Running 1']);
    await page.getByRole('button', { name: 'Session log' }).press('Shift+Tab');
    await expect.poll(() => page.getByRole('tooltip').innerText()).toBe('~/code/live\nNow: Thinking');

    await page.keyboard.press('Enter');
    const steps = () => panel().getByRole('list', { name: 'Steps' }).getByRole('listitem').allTextContents();
    await expect.poll(steps).toEqual(['read_file a.txt', 'Thinking']);
    next.open();
    await expect.poll(steps).toEqual(['read_file a.txt', 'run_command sleep 100']);
    await panel()
      .getByText(/last activity [1-9]\d*s ago/)
      .waitFor();

    await page.keyboard.press('ArrowUp');
    await panel().getByText('No runs here yet.').waitFor();
    await panel().getByText('Nothing is running here.').waitFor();
    for (const key of ['ArrowDown', 'Tab', 'Tab', 'Tab']) await page.keyboard.press(key);
    expect(await hasFocus(button(/^Stop/))).toBe(true);
    await page.keyboard.press('Space');
    expect((await run.finished).status).toBe('CANCELLED');
    await button(/^Task.*Stopped/).waitFor();
    await expect.poll(() => hasFocus(panel().getByRole('region', { name: 'Now' }))).toBe(true);

    await page.keyboard.press('Escape');
    await expect.poll(() => hasFocus(page.locator('.agy-lights button'))).toBe(true);
  });

  it('shows a diff, undoes it, redoes it, and closes by its button and by the backdrop', async () => {
    const cwd = await reviewRun('edited', { 'a.txt': 'one\ntwo\n' }, [{ edit: 'a.txt', find: 'two', replace: '二' }]);
    await button(/^Task/).click();
    await expect.poll(() => panel().locator('.agy-diff > div').allTextContents()).toEqual(['11one', '2−two', '2+二']);

    await button(/^Undo Task/).click();
    await panel().getByText('Undone: the changes to 1 file are taken back.').waitFor();
    await button(/^Redo Task/).waitFor();
    expect(contentOf(cwd, 'a.txt')).toBe('one\ntwo\n');
    await page.keyboard.press('Enter');
    await panel().getByText('Redone: the changes to 1 file are back.').waitFor();
    expect(contentOf(cwd, 'a.txt')).toBe('one\n二\n');

    await button('Close').click();
    await panel().waitFor({ state: 'detached' });
    await openPanel('edited');
    await page.mouse.click(5, 400);
    await panel().waitFor({ state: 'detached' });
  });

  it("asks before it undoes changes that may not be agy's, and names a conflict", async () => {
    const actions = [{ run: 'echo made > made.txt' }, { write: 'a.txt', content: 'after\n' }];
    const cwd = await reviewRun('mixed', { 'a.txt': 'before\n' }, actions);
    const contents = () => [contentOf(cwd, 'a.txt'), contentOf(cwd, 'made.txt')];
    const named = () => panel().getByRole('status').getByRole('listitem').allTextContents();
    await button(/^Undo Task/).click();
    await expect.poll(named).toEqual(['a.txt+1 −1', 'made.txt+1 NewAuthor unknown']);
    await button('Cancel').click();
    expect(contents()).toEqual(['after\n', 'made\n']);

    writeFiles(cwd, { 'made.txt': 'mine\n' });
    await button(/^Undo Task/).click();
    await button('Undo all').click();
    await panel().getByText('later edits overlap').waitFor();
    expect(await named()).toEqual([expect.stringMatching(/^made\.txt/)]);
    expect(contents()).toEqual(['after\n', 'mine\n']);

    await button(/^Undo Task/).click();
    await button("Undo only agy's edits").click();
    await expect.poll(contents).toEqual(['before\n', 'mine\n']);
    await button(/^Task.*1 of 2 undone/).click();
    await button('Redo a.txt').click();
    await expect.poll(contents).toEqual(['after\n', 'mine\n']);
  });

  it('follows an undo and a redo that another process makes, and drops a notice that is no longer true', async () => {
    const actions = ['a.txt', 'b.txt'].map((write) => ({ write, content: 'after\n' }));
    const cwd = await reviewRun('shared', {}, actions);
    const elsewhere = (args) => stage.delegation.query('undo', { runId: 'latest', ...args }, { cwd });
    await button(/^Task/).click();

    await elsewhere({ paths: ['a.txt'] });
    await button('Redo a.txt').waitFor();
    // As many files stand undone as before.
    await elsewhere({ redo: true });
    await elsewhere({ paths: ['b.txt'] });
    await button('Redo b.txt').waitFor();
    await button('Undo a.txt').click();
    await panel().getByText('Undone: the changes').waitFor();

    await elsewhere({ redo: true });
    await button('Undo b.txt').waitFor();
    await expect.poll(() => panel().innerText()).not.toMatch(/undone|Redo/i);
  });

  it('withdraws an undo that waits for a run when Cancel is pressed', async () => {
    const cwd = await reviewRun('waiting', {}, [{ write: 'a.txt', content: 'after\n' }]);
    const end = gate();
    const holder = stage.start(cwd, 'Hold the tree', [{ write: 'b.txt', content: '' }, end.wait]);
    // A run is shown before it holds the tree.
    await expect.poll(() => contentOf(cwd, 'b.txt')).toBe('');
    await button('Stop').waitFor();
    const { runId: holderId } = await holder.admitted;
    const undos = () => listClaims(stage.bed.env.GANGWAY_HOME, 'agy').filter(({ owner }) => owner !== holderId);
    await button(/^Undo Task/).click();
    await expect.poll(undos).toHaveLength(1);
    await button('Cancel').click();
    await expect.poll(undos).toEqual([]);
    end.open();
    await holder.finished;
    expect(contentOf(cwd, 'a.txt')).toBe('after\n');
  });

  it('switches Undo off, and says why, while the session plans or is read-only', async () => {
    const cwd = await reviewRun('barred', {}, [{ write: 'a.txt', content: 'after\n' }]);
    for (const [on, off, why] of [
      ['/plan', '/plan off', 'is in plan mode'],
      ['/permission read-only', '/permission workspace-write', 'is read-only'],
    ]) {
      await session.command(on);
      await panel().getByText(`Nothing can be changed from here while this session ${why}.`).waitFor();
      expect(await isOff(button(/^Undo Task/))).toBe('true');
      await button(/^Undo Task/).press('Enter');
      await session.command(off);
    }
    await expect.poll(() => isOff(button(/^Undo Task/))).toBe('false');
    expect(contentOf(cwd, 'a.txt')).toBe('after\n');
  });

  it('keeps markup in a path, a step, a prompt, an answer and a diff as text', async () => {
    const markup = '<img src=x onerror=alert(1)>';
    const cwd = stage.project(`p${markup}`);
    const end = gate();
    const actions = [{ write: `f${markup}`, content: `${markup}\n` }, end.wait, { say: `{count} ${markup}` }];
    const run = stage.start(cwd, `t${markup}`, actions);
    await light(markup).hover();
    await page.getByRole('tooltip').getByText(`~/code/p${markup}`).waitFor();
    await openPanel(markup);
    await panel().getByText(`write_file f${markup}`).waitFor();
    end.open();
    await run.finished;
    await button(/^t<img/).click();
    await button(/^Answer$/).click();
    await panel().getByText(`{count} ${markup}`, { exact: true }).waitFor();
    await expect
      .poll(() =>
        panel()
          .getByRole('group', { name: `Changes to f${markup}` })
          .locator('code')
          .allTextContents(),
      )
      .toEqual([markup]);
    expect(await page.locator('.agy img').count()).toBe(0);
  });

  it('draws only the start of a huge diff, a long line and a long list of files', async () => {
    const run =
      'head -c 5000 /dev/zero | tr "\\0" x > big.txt; seq 400000 >> big.txt; for n in $(seq 250); do : > f$n; done';
    await reviewRun('huge', {}, [{ run }]);
    await button(/^Task/).click();
    await panel()
      .getByText(/^And 51 more\. In a terminal: gangway diff \w+$/)
      .waitFor();
    await button(/^big\.txt/).click();
    await panel().getByText('The diff is too long to show whole.').waitFor();
    const lines = panel().locator('.agy-diff > div');
    expect(await lines.count()).toBe(200);
    expect(await lines.first().textContent()).toBe(`1+${'x'.repeat(1000)}… 4001 more characters`);
    await panel()
      .getByText(/^Show more/)
      .click();
    await expect.poll(() => lines.count()).toBe(1200);
    expect(await overflow()).toBe(0);
  });

  it('shows quota bars with reset times, and starts agy for them only on its button', async () => {
    const probes = () => stage.sim.log().probes.filter(({ name }) => name === 'usage').length;
    await stage.start(stage.project('quota'), 'Task', []).finished;
    await expect.poll(() => listClaims(stage.bed.env.GANGWAY_HOME, 'probes')).toEqual([]);
    rmSync(join(stage.bed.env.GANGWAY_HOME, 'quota'), { recursive: true, force: true });
    const resetTime = new Date(Date.now() + 50.5 * 3600_000).toISOString();
    stage.sim.configure({ quota: { 'gemini-weekly': { remaining: 0.29, resetTime }, '3p-5h': { disabled: true } } });
    const before = probes();
    await openPanel('quota');
    await panel().getByText('Not read yet.').waitFor();
    expect(probes()).toBe(before);

    await button('Check now').click();
    expect(await panel().getByRole('meter', { name: 'Gemini Models, Week' }).getAttribute('aria-valuenow')).toBe('29');
    await panel().getByText('29% left · resets in 2d 2h').waitFor();
    await panel().getByText('Does not apply').waitFor();
    expect(probes()).toBe(before + 1);
  });
});

describe('held work, parts and corrections', () => {
  const write = (path, content = 'agy\n') => ({ write: path, content });
  const steps = (name) => panel().getByRole('group', { name }).last().getByRole('list', { name: 'Steps' });

  it('applies one held file, and drops the rest only after asking, by keyboard at 390 px', async () => {
    const cwd = stage.project('held');
    await stage.start(cwd, 'Task', [write('a.txt'), write('b.txt')], { hold: true }).finished;
    await resize(390);
    await openPanel('held');
    await button(/^Task.*Held/).press('Enter');
    await button('Apply a.txt').press('Enter');
    await button(/^Task.*1 of 2 held/).waitFor();
    expect(await overflow()).toBe(0);

    await button(/^Drop Task/).press('Enter');
    await panel().getByText('Drop the held changes to 1 file?').waitFor();
    for (const key of ['Tab', 'Enter']) await page.keyboard.press(key);
    await button(/^Drop Task/).press('Enter');
    await button('Drop the work').waitFor();
    for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
    await button(/^Task.*Dropped/).waitFor();
    await button(/^b\.txt.*Not applied/).waitFor();
    expect([contentOf(cwd, 'a.txt'), contentOf(cwd, 'b.txt')]).toEqual(['agy\n', undefined]);
    expect(await panel().evaluate((dialog) => dialog.contains(document.activeElement))).toBe(true);
  });

  it('shows a parallel call with its parts and its diff so far, and steers one part', async () => {
    const cwd = stage.project('parts');
    const parallel = stage.parallel(cwd, {
      Quick: [write('a.txt')],
      Slow: [write('b.txt', 'first\n'), { hang: true }],
    });
    await expect.poll(() => contentOf(cwd, 'a.txt')).toBe('agy\n');
    await openPanel('parts');
    const parts = panel().getByRole('region', { name: 'Now' }).getByRole('list', { name: 'Parts' });
    await parts.getByRole('button', { name: /^Quick.*Done/ }).waitFor();
    await steps(/^Slow/).getByText('write_file b.txt').waitFor();
    await button('Changes so far').click();
    await expect.poll(() => panel().locator('.agy-diff code').allTextContents()).toEqual(['agy', 'first']);

    expect(await button(/^Steer/).count()).toBe(1);
    await button(/^Steer Slow/).press('Enter');
    await page.keyboard.press('Escape');
    await button(/^Steer Slow/).press('Enter');
    const end = gate();
    await page.keyboard.insertText(script(write('b.txt', 'later\n'), end.wait));
    await page.keyboard.press('Enter');
    await panel().getByText('Sent.').waitFor();
    await expect.poll(() => panel().locator('.agy-diff code').allTextContents()).toEqual(['agy', 'later']);
    end.open();
    expect((await parallel.finished).status).toBe('SUCCESS');

    await button(/^Quick.* · Slow.*2 parts.*tokens · 2 files/).click();
    await button(/^Undo Slow/).click();
    await button(/^Quick.*1 of 2 undone/).waitFor();
    expect([contentOf(cwd, 'a.txt'), contentOf(cwd, 'b.txt')]).toEqual(['agy\n', undefined]);
  });

  it('keeps a correction whose detached run ends meanwhile, and sends it as a follow-up', async () => {
    const cwd = stage.project('detached');
    const end = gate();
    const run = stage.start(cwd, 'Task', [end.wait], { detach: true, model: 'gemini-3.8-flash' });
    await light('detached').click();
    await panel()
      .getByText(/^agy · Running · Detached/)
      .waitFor();
    await button(/^Steer/).click();
    await page.keyboard.insertText(`More ${script(write('a.txt'))}`);
    end.open();
    await run.finished;
    await panel().getByText('This run has ended.').waitFor();
    await page.keyboard.press('Enter');
    await button(/^More.*Done.*gemini-3\.8-flash.*1 file/).waitFor();
    expect(contentOf(cwd, 'a.txt')).toBe('agy\n');
  });

  it("lists a subfolder's run with its renames, ignored files, GBK text and whole answer, and what an undo left", async () => {
    const files = { '.gitignore': '.env\n*.db\n', 'web/.env': 'A=1', 'web/dev.db': 'rows', 'web/old.txt': 'same\n' };
    const cwd = stage.project('kinds', files);
    const run = `mv old.txt new.txt; mkdir uploads; rm dev.db; printf '\\304\\343\\272\\303\\n' > gbk.txt`;
    await stage.start(join(cwd, 'web'), 'Task', [
      { run },
      write('.env', 'SECRET=1'),
      { say: `${'word '.repeat(5000)}The end.` },
    ]).finished;
    await openPanel('kinds');
    await button(/^Task.*Done · agy · web/).click();
    for (const name of [
      /^Answer$/,
      /^Show more/,
      /^old\.txt → new\.txt Renamed/,
      /^uploads\//,
      /^\.env .*Ignored by Git/,
      /^gbk\.txt/,
    ])
      await button(name).click();
    for (const text of ['The end.', 'The content is unchanged.', 'A directory', 'It is shown as GBK', '你好'])
      await panel().getByText(text).waitFor();
    expect(await panel().locator('.agy-diff code').allTextContents()).toEqual(['你好']);

    await button(/^Undo Task/).click();
    await button('Undo all').click();
    await button('Undo dev.db').click();
    await expect
      .poll(() => ['dev.db', '.env', 'old.txt'].map((name) => contentOf(cwd, `web/${name}`)))
      .toEqual(['rows', 'A=1', 'same\n']);
  });

  it('does not call an undo failed when only its reply was lost', async () => {
    await reviewRun('lost', {}, [write('a.txt')]);
    await page.route(
      '**/gangway-indicator/act',
      (route) => route.fetch().then(() => route.fulfill({ body: '{"val' })),
      { times: 1 },
    );
    await button(/^Undo Task/).click();
    await panel().getByText('this may have gone through').waitFor();
    await button(/^Redo Task/).waitFor();
  });

  it("says whose a run is, and keeps held work listed after twenty of DSH's runs", async () => {
    const cwd = stage.project('crowded');
    await stage.start(cwd, 'Old work', [write('a.txt')], { hold: true }).finished;
    const opening = { agent: 'dsh', cwd, addDirs: [], roots: [cwd], onCancel() {} };
    const begin = (prompt) =>
      beginRun(stage.bed.env.GANGWAY_HOME, { ...opening, prompt, result: emptyResult(newRunId()) });
    for (let count = 0; count < 21; count++) begin(`Ended ${count}`).end({ status: 'SUCCESS' });
    const live = begin('Live');
    await expect.poll(lights).toEqual(['DSH crowded Running 1']);
    await openPanel('crowded');
    await button(/^Apply Old work/).waitFor();
    expect(await button(/^Ended.*Done · DSH/).count()).toBe(20);
    expect(await panel().getByRole('group', { name: 'Live' }).getByRole('button').allTextContents()).toEqual([
      'Stop',
      'Changes so far',
    ]);
    live.end({ status: 'SUCCESS' });
  });
});

it('leaves no light on when DSH itself goes, and has logged no error until then', async () => {
  const run = stage.start(stage.project('last'), 'Task', [{ hang: true }]);
  await light('last').click();
  expect(dsh.errors).toEqual([]);
  await web.kill();
  await panel().getByText('The connection to DSH is lost').waitFor();
  expect(await lights()).toEqual([]);
  run.cancel('user');
});
