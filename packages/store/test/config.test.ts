import { lstatSync, mkdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { scratchEnv, writeFiles } from '@dsh-gangway/test-kit';
import { describe, expect, it } from 'vitest';
import { configPath, loadConfig, saveConfig } from '../src/index.ts';

function homeWith(content) {
  const env = scratchEnv();
  if (content !== undefined) writeFiles(env.GANGWAY_HOME, { 'config.yaml': content });
  return { env, home: env.GANGWAY_HOME, path: configPath(env.GANGWAY_HOME) };
}

describe('reading', () => {
  it('has safe defaults and no sign-in without a file', async () => {
    const config = await loadConfig(homeWith());
    expect(config).toMatchObject({
      timeoutSec: 3600,
      waitSec: 50,
      maxConcurrent: 4,
      prewarm: 'auto',
      quotaReserve: 0.1,
    });
    expect(config.signIn).toBeUndefined();
  });

  it('lets a row override the file, and a variable the row', async () => {
    const { env } = homeWith('timeoutSec: 20\nidleSec: 1\nwaitSec: 2\n');
    const variables = {
      GANGWAY_TIMEOUT_SEC: '40',
      GANGWAY_SANDBOX: 'TRUE',
      GANGWAY_PASS_ENV: 'A, B',
      GANGWAY_MODEL: '',
    };
    const config = await loadConfig({ env: { ...env, ...variables }, row: { timeoutSec: 30, idleSec: 3 } });
    expect(config).toMatchObject({ timeoutSec: 40, idleSec: 3, waitSec: 2, sandbox: true, passEnv: ['A', 'B'] });
  });

  it('expands ~ in paths', async () => {
    const { env } = homeWith('agyPath: ~/bin/agy');
    const config = await loadConfig({ env: { ...env, GANGWAY_TRUSTED_WORKSPACES: `~/a${delimiter}~/b` } });
    expect(config.agyPath).toBe(join(env.HOME, 'bin', 'agy'));
    expect(config.trustedWorkspaces).toEqual([join(env.HOME, 'a'), join(env.HOME, 'b')]);
  });

  it.each([
    ['CRLF', 'signIn: cloud\r\nprewarm: off\r\n'],
    ['CR alone', '# mine\rsignIn: cloud\rprewarm: off\r'],
    ['a byte-order mark', '\uFEFFsignIn: cloud\nprewarm: off'],
    ['blank lines, comments and an empty key', '\n\n# mine\n---\nsignIn:   cloud  \n\nmodel:\nprewarm: "off" # no\n\n'],
  ])('reads a file with %s like a clean one', async (_, text) => {
    expect(await loadConfig(homeWith(text))).toEqual(await loadConfig(homeWith('signIn: cloud\nprewarm: off\n')));
  });

  it.each(['', '\n', '# nothing yet\n', '---\n'])('takes %j for no settings', async (text) => {
    expect(await loadConfig(homeWith(text))).toEqual(await loadConfig(homeWith()));
  });

  it.each([
    ['model: x\nsign_in: cloud', /line 2: "sign_in" is not a setting; write "signIn"/],
    ['\n\ntimeoutSec: 5', /line 3: timeoutSec cannot be 5; set it to a number from 10 to 86400\.$/],
    ['signIn: yes', /line 1: signIn cannot be "yes"; set it to one of api-key, cloud/],
    ['agyPath: ./agy', /line 1: agyPath cannot be .* a full path/],
    ['trustedWorkspaces: [src]', /a list of full paths/],
    ['model: a\nmodel: b', /line 2 is not valid \(Map keys must be unique\)/],
    ['signIn=cloud', /line 1 is not valid .*"key: value"/],
    ['idleSec: 1\nsignIn:\u00a0cloud', /line 2 is not valid .*no-break or full-width/],
    ['signIn：cloud', /line 1 is not valid .*no-break or full-width/],
    ['model: *x', /line 1 is not valid .*needs quotes/],
    [Buffer.from('\uFEFFsignIn: cloud', 'utf16le'), /is not UTF-8 text; save it as UTF-8\.$/],
  ])('names the file, the place and the remedy for %j', async (text, message) => {
    const home = homeWith(text);
    const error = await loadConfig(home).catch((thrown) => thrown);
    expect(error.code).toBe('BAD_CONFIG');
    expect(error.message).toContain(home.path);
    expect(error.message).toMatch(message);
    expect(error.message).not.toContain('\n');
  });

  it.each([
    ['\nidleSec: -1', { reason: 'bad-value', key: 'idleSec', value: -1, min: 0, max: 86_400, line: 2 }],
    ['trustedWorkspaces: [~/a, src]', { reason: 'bad-value', key: 'trustedWorkspaces', value: 'src', line: 1 }],
    ['idle: 5', { reason: 'unknown-key', key: 'idle', line: 1 }],
    ['model: a\nmodel: b', { reason: 'syntax', line: 2 }],
  ])('gives the facts of %j to a reader with words of its own', async (text, problem) => {
    const home = homeWith(text);
    expect((await loadConfig(home).catch((thrown) => thrown)).problem).toEqual({ ...problem, path: home.path });
  });

  it('names a bad variable', async () => {
    const env = { ...scratchEnv(), GANGWAY_IDLE_SEC: 'soon' };
    await expect(loadConfig({ env })).rejects.toThrow(/^GANGWAY_IDLE_SEC: idleSec cannot be "soon"/);
  });
});

describe('saving', () => {
  it('keeps comments and line endings, also those of a cleared key and inside a list', async () => {
    const { home, path } = homeWith('# top\r\nidleSec: 5 # short\r\nmodel: a # why\r\npassEnv:\r\n  - A # mine\r\n');
    await saveConfig(home, () => ({ model: 'b', idleSec: undefined, passEnv: ['A', 'B'], signIn: 'cloud' }));
    expect(readFileSync(path, 'utf8')).toBe(
      '# top\r\nidleSec: # short\r\nmodel: b # why\r\npassEnv:\r\n  - A # mine\r\n  - B\r\nsignIn: cloud\r\n',
    );
  });

  it.each(['', '  ', '    '])(
    'leaves the spacing of every other line alone, with lists indented by %j',
    async (indent) => {
      const items = (...lines) => lines.map((line) => `${indent}${line}\n`).join('');
      const top = `# top\n\n\nmodel:    'a'     # aligned\npassEnv: [A,B]\ntrustedWorkspaces:\n`;
      const shop = '- ~/code/shop    # main repo';
      const { home, path } = homeWith(`${top}${items(shop, '- /old', '# shared', '- /b')}\nidleSec:   5`);
      await saveConfig(home, () => ({ trustedWorkspaces: ['~/code/shop', '/b', '/new'], waitSec: 1 }));
      expect(readFileSync(path, 'utf8')).toBe(
        `${top}${items(shop, '# shared', '- /b', '- /new')}\nidleSec:   5\nwaitSec: 1\n`,
      );
    },
  );

  it.each([
    'copyExclude:\n- a\npassEnv:\n      - A # mine\n',
    'passEnv: # mine\ncopyExclude: [a]\n',
    'copyExclude: [a]\npassEnv: [\n  A, # mine\n]\n',
    '{"copyExclude": ["a"], "passEnv": ["A"]} # mine',
  ])('adds to a list of %j', async (text) => {
    const saved = homeWith(text);
    await saveConfig(saved.home, () => ({ passEnv: ['A', 'B'] }));
    expect(await loadConfig(saved)).toMatchObject({ copyExclude: ['a'], passEnv: ['A', 'B'] });
    expect(readFileSync(saved.path, 'utf8')).toContain('# mine');
  });

  it.each([undefined, '', '# only a comment\n'])('starts from %j', async (text) => {
    const saved = homeWith(text);
    const tricky = join(saved.env.HOME, 'a: b\n#c *d');
    await saveConfig(saved.home, () => ({ trustedWorkspaces: [tricky] }));
    expect((await loadConfig(saved)).trustedWorkspaces).toEqual([tricky]);
    expect(readFileSync(saved.path, 'utf8')).toContain(text ?? '');
  });

  it('leaves the file alone when the change or the file is bad', async () => {
    const { home, path } = homeWith('idleSec: 5\n');
    await expect(saveConfig(home, () => ({ idleSec: -1 }))).rejects.toThrow(/idleSec cannot be -1/);
    writeFileSync(path, 'a: [');
    await expect(saveConfig(home, () => ({ idleSec: 1 }))).rejects.toThrow(/not valid/);
    expect(readFileSync(path, 'utf8')).toBe('a: [');
  });

  it.skipIf(process.platform === 'win32')('writes privately, and through a link to the dotfiles', async () => {
    const { env, home, path } = homeWith();
    const target = join(writeFiles(env.HOME, { 'dotfiles.yaml': '' }), 'dotfiles.yaml');
    mkdirSync(home);
    symlinkSync(target, path);
    await saveConfig(home, () => ({ signIn: 'cloud' }));
    expect(lstatSync(path).isSymbolicLink()).toBe(true);
    expect(readFileSync(target, 'utf8')).toBe('signIn: cloud\n');
    expect(statSync(target).mode & 0o777).toBe(0o600);
  });
});

it.each([
  ['500 MB', 500 * 1024 ** 2],
  ['1.5gb', 1.5 * 1024 ** 3],
  ['2GiB', 2 * 1024 ** 3],
  ['4000000', 4_000_000],
])('reads the size %s', async (size, bytes) => {
  expect((await loadConfig({ env: { ...scratchEnv(), GANGWAY_STORAGE_LIMIT: size } })).storageLimit).toBe(bytes);
});

it.each(['2', 'a lot', '2 GBs'])('refuses the size %s, which could cost the whole history', async (size) => {
  await expect(loadConfig({ env: { ...scratchEnv(), GANGWAY_STORAGE_LIMIT: size } })).rejects.toThrow(/such as 500 MB/);
});
