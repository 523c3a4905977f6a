import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { script } from '@dsh-gangway/agy-sim';
import { isAlive, writeFiles } from '@dsh-gangway/test-kit';
import { describe, expect, it } from 'vitest';
import { createUser, hasTerminal } from './user.ts';

const ESCAPES = 'a\x1b]0;title\x07b\x9b2Jc\rd';
const SCHEMA = { type: 'object', properties: { count: { type: 'number' } }, required: ['count'] };

describe('gangway run', () => {
  it('prints the answer alone on stdout, and the changes on stderr', async () => {
    const { gangway, read } = createUser();
    const { code, stdout, stderr } = await gangway(
      ['run', script({ write: 'a.txt', content: 'hi\n' }, { say: '好了' })],
      {
        env: { CI: 'true' },
      },
    );
    expect({ code, stdout }).toEqual({ code: 0, stdout: '好了\n' });
    expect(stderr).toMatch(
      /^1 file changed.*\n {2}added {2}\+1 -0 {2}a\.txt\nSUCCESS .* run \w{10} · conversation \S+\n$/,
    );
    expect(read('a.txt')).toBe('hi\n');
  });

  it('passes each option on, with directories taken from where the shell is', async () => {
    const { json, sim, project } = createUser({ 'app/a': '', 'lib/b': '', 'doc/c': '' });
    const options =
      '--mode plan --model gemini-3.8-flash --effort low --cwd app --add-dir lib --add-dir doc --timeout 30';
    expect(await json(['run', 'Look.', ...options.split(' ')])).toMatchObject({ ok: true, mode: 'plan' });
    const [{ argv, cwd }] = sim.log().starts;
    expect(cwd).toBe(join(project, 'app'));
    for (const part of ['gemini-3.8-flash --effort low', join(project, 'lib'), join(project, 'doc')])
      expect(argv.join(' ')).toContain(part);
  });

  it('continues the last conversation, or a named one', async () => {
    const { json } = createUser();
    const { conversationId } = await json(['run', 'One.']);
    expect(await json(['run', 'Two.', '--latest'])).toMatchObject({ conversationId, numTurns: 2 });
    expect(await json(['run', 'Three.', '--conversation', conversationId])).toMatchObject({
      conversationId,
      numTurns: 3,
    });
  });

  it('reads a prompt saved on Windows from stdin, alone or after the given one', async () => {
    const { gangway, sim } = createUser();
    await gangway(['run'], { input: '\uFEFF修复\r\nit\r\n \r\n' });
    await gangway(['run', 'Review:', '--stdin'], { input: 'a\r\nb\n' });
    expect(sim.log().messages.map(({ text }) => text)).toEqual(['修复\nit', 'Review:\n\na\r\nb']);
  });

  it('takes a schema inline or from a file as an editor saves it, and prints the value', async () => {
    const { gangway } = createUser({
      's.json': `\uFEFF// Ours\r\n${JSON.stringify(SCHEMA, null, 2).replaceAll('\n', '\r\n')}`,
    });
    for (const schema of ['s.json', JSON.stringify(SCHEMA)]) {
      const { stdout } = await gangway(['run', script({ output: { count: 3 } }), '--schema', schema]);
      expect(JSON.parse(stdout)).toEqual({ count: 3 });
    }
  });

  it('exits 1 when the check fails, and shows why', async () => {
    const { code, stderr } = await createUser().gangway(['run', 'Fix it.', '--check', 'echo broken&& exit 3']);
    expect(code).toBe(1);
    expect(stderr).toMatch(/The check did not pass: .*\nbroken\n.*CHECK_FAILED/s);
  });

  it('keeps the partial answer of a failed run, and says when the quota resets', async () => {
    const { code, stdout, stderr } = await createUser().gangway(['run', script({ say: 'Half' }, { fail: 'quota' })]);
    expect({ code, stdout }).toEqual({ code: 1, stdout: 'Half\n' });
    expect(stderr).toMatch(/It resets in \d.*ERROR \(quota\)/s);
  });

  it('delivers a long answer whole through a pipe, and is quiet when the reader leaves', async () => {
    const { gangway, start, sim } = createUser();
    const answer = '长 answer\n'.repeat(200_000);
    sim.configure({ replies: [{ reply: { say: [answer] } }] });
    expect((await gangway(['run', 'Talk.'])).stdout === answer).toBe(true);

    const { child, ended } = start(['run', 'Talk.']);
    child.stdout.once('data', () => child.stdout.destroy());
    expect(await ended).toMatchObject({ code: 0, stderr: expect.stringMatching(/^SUCCESS .*\n$/) });
  });

  it('prints the result without waiting for agy to exit', async () => {
    const { start, sim, home } = createUser();
    sim.configure({ ignoreStdinEnd: true, ignoreSigterm: true });
    // Holds the command still once it has printed, so that a slow test cannot miss the moment.
    const hold = `import { existsSync, writeSync } from 'node:fs';
      if (process.argv[2] === 'run') process.stdout.write = (text) => {
        writeSync(1, text);
        while (!existsSync(${JSON.stringify(join(home, 'go'))})) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
      };`;
    const NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(hold)}`;
    const { child, ended } = start(['run', 'Hello.', '--json'], { env: { NODE_OPTIONS } });
    await new Promise((resolve) => child.stdout.once('data', resolve));
    const [{ pid }] = sim.log().starts;
    const aliveThen = isAlive(pid);
    writeFiles(home, { go: '' });
    expect([aliveThen, (await ended).code, isAlive(pid)]).toEqual([true, 0, false]);
  });

  it("spells out agy's control characters, and keeps them exact in JSON", async () => {
    const { gangway } = createUser();
    expect((await gangway(['run', script({ say: ESCAPES })])).stdout).toBe('a\\x1b]0;title\\x07b\\x9b2Jc\\x0dd\n');
    const { stdout } = await gangway(['run', script({ say: ESCAPES }), '--json']);
    expect(stdout.trim()).not.toMatch(/\p{Cc}/u);
    expect(JSON.parse(stdout).response).toBe(`${ESCAPES}\n`);
  });
});

describe.runIf(hasTerminal)('on a terminal', () => {
  it('shows live steps, and after Ctrl-C reports the changes and leaves no agy', async () => {
    const { terminal, sim, project } = createUser();
    const name = 'a\x1b]0;title\x07.txt';
    const { child, printed, ended } = terminal([
      'run',
      script({ write: name, content: 'x' }, { touch: 'b' }, { hang: true }),
    ]);
    await expect.poll(() => existsSync(join(project, 'b')) && printed.stdout).toMatch(/· \w+ a /);
    child.stdin.write('\x03');
    const { code, stdout } = await ended;
    expect(code).toBe(130);
    expect(stdout).toMatch(/2 files changed.*a\\x1b\]0;title\\x07\.txt.*CANCELLED/s);
    expect(stdout).not.toContain('\x1b]');
    expect(isAlive(sim.log().starts[0].pid)).toBe(false);
  });

  it('does not wait for a prompt that nobody will type', async () => {
    expect(await createUser().terminal(['run']).ended).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('There is no prompt'),
    });
  });
});

describe('bad input', () => {
  const user = createUser({ 'broken.json': '{\n"type": object\n}', 'empty.json': '' });
  const badHome = writeFiles(join(user.home, 'bad'), { 'config.yaml': 'signin: personal\n' });
  const cases = [
    [['run', 'x', '--mode', 'plna'], {}, /^--mode cannot be "plna"; give auto, plan or accept-edits/],
    [['run', 'x', '--cwd', 'nowhere'], {}, /no directory .*nowhere"; set --cwd to one that exists/],
    [['run', 'x', '--timeout', '5'], {}, /^--timeout cannot be 5; give .* 10 to 86400/],
    [['run', 'x', '--timeout', '5m'], {}, /'5m' is invalid: give a plain number/],
    [['run', 'x', '--modle', 'plan'], {}, /Unknown option '--modle'; did you mean .*--mode/],
    [['run', 'fix', 'it'], {}, /put quotes around it/],
    [['run', 'x', '--latest'], {}, /no earlier conversation/],
    [['run', 'x', '--schema', 'none.json'], {}, /Cannot read the schema "none.json"/],
    [['run', 'x', '--schema', 'broken.json'], {}, /broken.json is not valid JSON \(line 2/],
    [['run', 'x', '--schema', 'empty.json'], {}, /empty.json is empty/],
    [['run'], { input: ' \n' }, /The prompt is empty/],
    [['run'], { input: Buffer.from('\uFEFFhi', 'utf16le') }, /not UTF-8 text; save it as UTF-8/],
    [['run'], { input: 'x'.repeat(11 << 20) }, /over 10 MB/],
    [['run', 'x'], { env: { GANGWAY_AGY_PATH: 'no-such-agy' } }, /no program "no-such-agy"; install/],
    [['run', 'x'], { env: { GANGWAY_HOME: badHome } }, /config.yaml, line 1: "signin" is not a setting/],
    [['run', 'x'], { env: { GANGWAY_SIGN_IN: undefined } }, /gangway setup/],
    [['run', '- one\n- two'], {}, /starts with a dash.*after " -- "/],
    [['runs', '--limit', '0'], {}, /whole number from 1/],
    [['stats'], {}, /Unknown command 'stats'; did you mean status\?/],
    [['mcp', 'both'], {}, /agy, dsh/],
    [['diff'], {}, /No kept run in/],
    [['undo', '0123456789'], {}, /There is no run 0123456789/],
    [['undo', ''], {}, /An argument is empty/],
    [['cancel', '../x'], {}, /is not a run/],
  ] as const;

  it.each(cases)('%j gets one line with the remedy', async (args, how, sentence) => {
    const { code, stdout, stderr } = await user.gangway(args, how);
    expect({ code, stdout, lines: stderr.trimEnd().split('\n').length }).toEqual({ code: 1, stdout: '', lines: 1 });
    expect(stderr).toMatch(sentence);
    expect(user.sim.log().messages).toEqual([]);
  });

  it('is a result like any other under --json', async () => {
    const isCommon = (field) => field !== 'cwd' && field !== 'model';
    const fields = [...Object.keys(await createUser().json(['run', 'Hello.'])), 'failure'].filter(isCommon).sort();
    for (const [args, how, sentence] of [cases[0], cases[4], cases[8], cases[15]]) {
      const { code, stdout, stderr } = await user.gangway([...args, '--json'], how);
      const result = JSON.parse(stdout);
      expect({ code, stderr, fields: Object.keys(result).filter(isCommon).sort() }).toEqual({
        code: 1,
        stderr: '',
        fields,
      });
      expect(result).toMatchObject({ ok: false, failure: { message: expect.stringMatching(sentence) } });
    }
  });
});
