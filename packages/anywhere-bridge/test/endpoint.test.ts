/** Who owns the endpoint file, and what the settings page says about it. On the real DSH. */
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { dirname, join } from 'node:path';
import { launchBrowser } from '@dsh-gangway/dsh-testbed';
import { scratchDir, writeFiles } from '@dsh-gangway/test-kit';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { endpointFile } from '../src/wire/endpoint.ts';
import { requestedIdOf } from '../src/wire/identity.ts';
import { bridgeBed, openPhone } from './support/bed.ts';
import { dial, endpointOf, endpointPath, greeting } from './support/connector.ts';
import { fakeDsh } from './support/fake-dsh.ts';

const read = (path) => JSON.parse(readFileSync(path, 'utf8'));
const running = new AbortController().signal;

describe('the endpoint file', () => {
  it('goes to exactly one of several bridges that find the same stale file', async () => {
    const path = join(writeFiles(scratchDir(), { 'endpoint.json': '{"version":1,"ho' }), 'endpoint.json');
    const bridges = await Promise.all([fakeDsh(), fakeDsh(), fakeDsh()]);
    onTestFinished(() => bridges.forEach((bridge) => bridge[Symbol.dispose]()));
    const files = bridges.map(({ endpoint }) => endpointFile(path, endpoint, running));
    const owners = await Promise.all(files.map((file) => file.claim()));
    expect(owners).toEqual(Array(3).fill(read(path)));
    for (const file of files.filter((_, index) => bridges[index].endpoint.token !== owners[0].token)) file.release();
    expect(existsSync(path)).toBe(true);
  });

  it('is reclaimed when its pid and its port have gone to other programs', async () => {
    const other = createServer((socket) => socket.on('error', () => {}).end('HTTP/1.1 400 Bad Request\r\n\r\n'));
    await once(other.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void other.close());
    using ours = await fakeDsh();
    const path = join(scratchDir(), 'endpoint.json');
    writeFileSync(path, JSON.stringify({ ...ours.endpoint, port: other.address().port, token: 'old' }));
    await endpointFile(path, ours.endpoint, running).claim();
    expect(read(path)).toEqual(ours.endpoint);
  });
});

describe('on the real DSH', () => {
  let bed, web, browser, userFile;
  const row = (tab, name) => () => tab.page.getByRole('group', { name }).innerText();

  beforeAll(async () => {
    [bed, browser] = await Promise.all([bridgeBed(), launchBrowser()]);
    userFile = join(bed.env.HOME, '.agents-anywhere', 'dsh-bridge', 'endpoint.json');
    web = await bed.web();
  });
  afterAll(() => Promise.all([browser?.close(), bed?.close()]));

  it('publishes a private loopback endpoint in both places', async () => {
    const endpoint = await endpointOf(bed.dshHome, web.pid);
    expect(endpoint).toMatchObject({ version: 1, host: '127.0.0.1', token: expect.stringMatching(/^[\w-]{43}$/) });
    await expect.poll(() => read(userFile)).toEqual(endpoint);
    if (process.platform === 'win32') return;
    const paths = [endpointPath(bed.dshHome), userFile].flatMap((path) => [path, dirname(path)]);
    expect(paths.map((path) => statSync(path).mode & 0o777)).toEqual([0o600, 0o700, 0o600, 0o700]);
  });

  it('shows in the settings whether a Connector is attached, what is synced, and the last fault', async () => {
    const tab = await browser.open(web.url);
    await tab.openSettings('Agents Anywhere');
    const endpoint = await endpointOf(bed.dshHome, web.pid);
    const probe = await dial(endpoint);
    await probe.call('initialize', greeting(endpoint.token, 'discovery'));
    await expect((await dial(endpoint)).call('initialize', greeting('wrong'))).rejects.toThrow('token');
    await expect.poll(row(tab, 'Last fault')).toContain('A client was turned away.');
    expect(await row(tab, 'Connector')()).toContain('Not attached');

    const phone = await openPhone(bed, web);
    await phone.start('Hello');
    await expect.poll(row(tab, 'Synced')).toContain('1 session');
    expect(await row(tab, 'Connector')()).toContain('Attached');
    phone.close();
    await expect.poll(row(tab, 'Connector')).toContain('Not attached');
    expect(tab.errors).toEqual([]);
    await tab.close();
  });

  it('has a second DSH report the owner and keep working, then take over the file of a killed one', async () => {
    writeFiles(dirname(userFile), { 'connector.json': '{"version":2}' });
    const cwd = join(scratchDir(), 'orphans');
    mkdirSync(cwd);
    const ungrouped = [requestedIdOf('conn_1', 'sess_old'), 'begun-in-dsh'];
    for (const sessionId of ungrouped) {
      await web.rpc('session.create', { sessionId, cwd });
      await web.session(sessionId).prompt('First');
      await web.session(sessionId).prompt('Second');
    }

    const second = await bed.web({ patches: [{ id: 'gangway-anywhere', config: { userEndpoint: false } }] });
    await expect.poll(second.output).toContain(`Process ${web.pid} already serves Agents Anywhere`);
    expect(read(endpointPath(bed.dshHome)).pid).toBe(web.pid);
    expect((await (await second.createSession()).prompt('Hello')).text).toBe('Heard: Hello');
    const tab = await browser.open(second.url, { language: 'zh', theme: 'dark' });
    await tab.openSettings('Agents Anywhere');
    await expect.poll(row(tab, '连接器')).toContain(`进程 ${web.pid}`);
    expect(await tab.page.getByRole('alert').innerText()).toContain('2.1 或更高版本');
    await tab.close();

    await web.kill();
    const phone = await openPhone(bed, second);
    expect(phone.session('sess_old').texts('user')).toEqual(['First', 'Second']);
    const orphans = async () => (await second.rpc('workspace.list')).items.find(({ path }) => path === cwd)?.sessionIds;
    await expect.poll(orphans).toEqual([ungrouped[0]]);

    await second.stop();
    expect([existsSync(endpointPath(bed.dshHome)), read(userFile).pid]).toEqual([false, web.pid]);
  });
});
