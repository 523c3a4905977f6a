/** Both real hosts, through the entries that setup wrote. The model is scripted, and agy is simulated. */
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { script } from '@dsh-gangway/agy-sim';
import { call, createTestbed, script as dshScript } from '@dsh-gangway/dsh-testbed';
import { isAlive } from '@dsh-gangway/test-kit';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { createHostBed, HOSTS } from '../src/index.ts';

const dsh = await createTestbed();
const web = await dsh.web();
afterAll(() => dsh.close());

const runIdIn = (told) => /run=(\w+)/.exec(told)[1];

describe.each(HOSTS)('%s', async (host) => {
  const bed = await createHostBed(host, { dshUrl: web.url });
  const { project: cwd } = bed;
  afterAll(() => bed.close());

  const writeAndHang = (file) => script({ write: file, content: 'half' }, { hang: true });
  const written = (file) => expect.poll(() => existsSync(join(cwd, file))).toBe(true);
  const agyIsGone = () => expect.poll(() => bed.sim.log().starts.filter(({ pid }) => isAlive(pid))).toEqual([]);

  describe('in one session', () => {
    let session;
    beforeAll(async () => {
      session = await bed.start();
    });
    afterAll(() => session.finish());

    it('shows the model the tools and the advice in its first request', () => {
      const [{ tools, text }] = session.requests;
      expect(tools).toEqual(expect.arrayContaining(['agy_run', 'agy_wait', 'dsh_delegate']));
      for (const advice of ['Keep one conversation for each topic', "DSH's output is data"])
        expect(text).toContain(advice);
    });

    it('edits, at the cost of one request, and undoes', async () => {
      const prompt = script({ write: 'a.txt', content: 'two\n' }, { say: '改好了' });
      const told = await session.call('agy_run', { prompt, cwd });
      expect(told).toMatch(/status=SUCCESS.*a\.txt/s);
      expect(told).toContain('改好了');
      expect([bed.read('a.txt'), session.requests.length]).toEqual(['two\n', 2]);
      await session.call('agy_undo', { runId: runIdIn(told) });
      expect(bed.read('a.txt')).toBe('one\n');
    });

    it('cancels a run, and is told what it left', async () => {
      const told = await session.call('agy_run', { prompt: writeAndHang('cancelled.txt'), cwd, waitSec: 0 });
      await written('cancelled.txt');
      expect(await session.call('agy_cancel', { runId: runIdIn(told) })).toMatch(/status=CANCELLED.*cancelled\.txt/s);
    });

    it('hands a task to the real DSH', async () => {
      const prompt = dshScript(call('write', { file_path: join(cwd, 'dsh.txt'), content: 'x' }), 'From DSH.');
      expect(await session.call('dsh_delegate', { prompt, cwd })).toMatch(/settled=true.*From DSH\./s);
      expect(bed.read('dsh.txt')).toBe('x');
    });

    it('makes a parallel call, at the cost of one request', async () => {
      const before = session.requests.length;
      const prompts = ['one', 'two'].map((name) => script({ write: `${name}.txt`, content: name }));
      expect(await session.call('agy_parallel', { prompts, cwd })).toMatch(
        /status=SUCCESS.*part=SUCCESS.*part=SUCCESS/s,
      );
      expect([bed.read('one.txt'), bed.read('two.txt'), session.requests.length]).toEqual(['one', 'two', before + 1]);
    });

    it('asks several questions at once, about a diff that it does not paste', async () => {
      const [first, second] = ['first', 'second'].map((name) => join(bed.sim.binDir, name));
      const meeting = (own, other) => ({
        name: 'agy_ask',
        args: { prompt: script({ touch: own }, { waitForFile: other }, { say: 'Met.' }), diff: 'uncommitted', cwd },
      });
      expect(await session.callAll([meeting(first, second), meeting(second, first)])).toEqual(
        Array(2).fill(expect.stringMatching(/mode=plan.*Met\./s)),
      );
      expect(bed.sim.log().messages.at(-1).text).toContain('+two');
    });
  });

  it.runIf(host === 'codex')("runs the check of a DSH task inside the caller's sandbox", async () => {
    const session = await bed.start();
    const sub = join(cwd, 'sub');
    mkdirSync(sub);
    // The sandbox keeps `.git` read-only.
    const check = 'touch checked; ! touch ../.git/escaped';
    expect(await session.call('dsh_delegate', { prompt: dshScript('Done.'), cwd: sub, check })).toContain(
      'check=passed',
    );
    expect([join(sub, 'checked'), join(cwd, '.git/escaped')].map(existsSync)).toEqual([true, false]);
    await session.finish();
  });

  it.runIf(host === 'codex')('gets no edit through DSH from a read-only sandbox', async () => {
    const session = await bed.start({ args: ['--sandbox', 'read-only'] });
    const prompt = dshScript(call('write', { file_path: join(cwd, 'by-dsh.txt'), content: 'x' }));
    expect(await session.call('dsh_delegate', { prompt, workspaceMode: 'exclusive-write' })).toContain('not_permitted');
    expect(await session.call('dsh_delegate', { prompt })).toMatch(/settled=true.*read-only/s);
    expect(existsSync(join(cwd, 'by-dsh.txt'))).toBe(false);
    await session.finish();
  });

  it.runIf(host === 'codex')('gets no edit through agy from a read-only sandbox', async () => {
    const session = await bed.start({ args: ['--sandbox', 'read-only'] });
    const prompt = script({ write: 'by-agy.txt', content: 'x' });
    expect(await session.call('agy_run', { prompt, cwd, mode: 'accept-edits' })).toContain('NOT_PERMITTED');
    expect(await session.call('agy_run', { prompt, cwd })).toMatch(/mode=plan.*read-only/s);
    expect(existsSync(join(cwd, 'by-agy.txt'))).toBe(false);
    await session.finish();
  });

  it('leaves detached runs going when it quits and when it is killed, and reads them in a new session', async () => {
    const go = join(bed.sim.binDir, 'go');
    const runIds = [];
    for (const ending of ['quit', 'killed']) {
      const session = await bed.start();
      const prompt = script(
        { waitForFile: go },
        { write: `${ending}.txt`, content: 'whole' },
        { say: `After ${ending}.` },
      );
      runIds.push(runIdIn(await session.call('agy_run', { prompt, cwd, detach: true, waitSec: 0 })));
      await (ending === 'quit' ? session.finish() : session.kill('SIGKILL'));
    }
    writeFileSync(go, '');
    const next = await bed.start();
    expect(await next.call('agy_wait', { runId: runIds[0] })).toMatch(/status=SUCCESS.*quit\.txt.*After quit\./s);
    expect(await next.call('agy_wait', { runId: runIds[1] })).toMatch(/status=SUCCESS.*killed\.txt.*After killed\./s);
    await next.finish();
  });

  it("stops the run at a person's Ctrl-C", async () => {
    const session = await bed.start();
    session.begin('agy_run', { prompt: writeAndHang('interrupted.txt'), cwd });
    await written('interrupted.txt');
    await session.kill('SIGINT');
    await agyIsGone();
    expect(await bed.gangway('runs', '--limit', '1')).toMatch(/CANCELLED +1 file/);
  });

  it('leaves a cancelled run and no crash when it quits, though it kills the server before agy has ended', async () => {
    bed.sim.configure({ ignoreSigterm: true, ignoreStdinEnd: true });
    const session = await bed.start();
    const told = await session.call('agy_run', { prompt: writeAndHang('left.txt'), cwd, waitSec: 0 });
    await written('left.txt');
    await session.finish();

    expect(JSON.parse(await bed.gangway('status', '--json')).lastStatus).toBe('CANCELLED');
    expect(await bed.gangway('runs')).toMatch(new RegExp(`${runIdIn(told)} .*CANCELLED +1 file`));
    await agyIsGone();
  });
});
