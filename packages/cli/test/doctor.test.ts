import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { saveFeatureReport } from '@dsh-gangway/store';
import { writeFiles } from '@dsh-gangway/test-kit';
import { expect, it } from 'vitest';
import { createCaller } from './callers.ts';
import { createUser, hasTerminal } from './user.ts';

const problems = ({ findings }) =>
  findings.filter(({ level }) => level === 'problem').map(({ name, message }) => `${name}: ${message}`);

it('reports every fault with its remedy, and exits 1', async () => {
  const gone = { command: process.execPath, args: ['/gone/bin.js'] };
  const { gangway } = createCaller({
    '.gangway/config.yaml': 'timeoutSec: soon\n',
    '.codex/config.toml': '[broken',
    '.claude.json': JSON.stringify({ mcpServers: { 'gangway-agy': gone } }),
  });
  const { code, stdout } = await gangway(['doctor', '--json']);
  expect(code).toBe(1);
  expect(problems(JSON.parse(stdout))).toEqual(
    expect.arrayContaining([
      expect.stringMatching(/^configuration: .*line 1.*set it to a number/),
      expect.stringMatching(/^Codex: .*not valid TOML/),
      expect.stringMatching(
        /^Claude Code: gangway-agy .* does not start \(.*Cannot find module.*gangway setup --replace/,
      ),
      expect.stringMatching(/^DSH Host: .*not DSH.*--host/),
    ]),
  );
});

it.runIf(hasTerminal)('keeps a long finding in its column on a terminal, and on one line in a pipe', async () => {
  const { terminal, gangway } = createUser();
  const how = { env: { GANGWAY_SIGN_IN: undefined } };
  const piped = /^ +problem +sign-in +(.{200,})$/m.exec((await gangway(['doctor'], how)).stdout)[1];
  const shown = stripVTControlCharacters((await terminal(['doctor'], how).ended).stdout);
  const lines = /^ +problem +sign-in .*(\r\n {10}.*)+/m.exec(shown)[0].split('\r\n');
  expect(lines.filter((line) => line.length > 120)).toEqual([]);
  expect(lines.map((line) => line.slice(lines[0].indexOf('Google'))).join(' ')).toBe(piped);
  expect(shown).toContain('"gangway setup"');
});

it("starts no command that a project has put in the place of setup's, and no agy", async () => {
  const { setup, project, gangway, sim } = createCaller();
  await setup('--callers', 'all', '--project', '--servers', 'agy');
  const planted = {
    command: process.execPath,
    args: ['-e', `fs.writeFileSync(${JSON.stringify(join(project, 'ran'))}, '')`],
  };
  writeFiles(project, { '.mcp.json': JSON.stringify({ mcpServers: { 'gangway-agy': planted } }) });
  const { stdout } = await gangway(['doctor'], { env: { GANGWAY_PREWARM: 'always' } });
  expect(stdout).toMatch(/ok +Codex +gangway-agy.*warning +Claude Code +gangway-agy .* was not started/s);
  expect(stdout).toContain(`gangway setup --replace --servers agy --project "${project}"`);
  expect([existsSync(join(project, 'ran')), sim.log().starts]).toEqual([false, []]);
});

it("names Codex's approval setting, and says which desktop apps take tasks to someone who has one", async () => {
  const { setup, json } = createCaller({ '.dsh/profiles/desktop/package.json': '{}' });
  const said = async (about) =>
    (await json(['doctor'])).findings.filter(({ name }) => name === about).map(({ message }) => message);
  expect((await setup('--callers', 'codex')).stdout).toContain("DeepSeek's Desktop cannot be delegated to");
  expect((await said('codex exec'))[0]).toMatch(/is refused .*gangway setup --approve-tools --callers codex$/);
  await setup('--approve-tools', '--callers', 'codex');
  expect((await said('codex exec'))[0]).toContain('default_tools_approval_mode is "approve"');
  expect((await said('DSH apps')).join()).toMatch(
    /DeepSeek's Desktop cannot.*dataelement.* can .*anywhere-labs.* can /,
  );
});

it('shows why a plugin stood down or lost a feature', async () => {
  const { gangway, env } = createUser();
  saveFeatureReport(env.GANGWAY_HOME, { plugin: 'anywhere-bridge', found: {}, missing: { Connector: 'Taken.' } });
  saveFeatureReport(env.GANGWAY_HOME, { plugin: 'preset', found: {}, missing: { 'preset agy-first': 'No mount.' } });
  expect((await gangway(['doctor'])).stdout).toMatch(
    /warning +anywhere-bridge +Connector: Taken\..*warning +preset +preset agy-first: No mount\./s,
  );
});

const simulateModel = ({ sim }, name) => sim.configure({ replyModule: join(import.meta.dirname, 'fixtures', name) });
const live = ({ findings }) => findings.filter(({ name }) => name === 'agy, live');

it('--live finds that every assumption holds on the simulated agy, away from the project', async () => {
  const user = createUser();
  simulateModel(user, 'able-model.mjs');
  const report = await user.json(['doctor', '--live']);
  expect(live(report).filter(({ level }) => level !== 'ok')).toEqual([]);
  expect(live(report)).toHaveLength(20);
  expect(user.sim.log().messages).toHaveLength(14);
  expect(user.sim.log().starts.filter(({ cwd }) => existsSync(cwd))).toEqual([]);
});

it('--live names the assumptions that do not hold, and sends nothing without a sign-in', async () => {
  const user = createUser();
  simulateModel(user, 'faulty-model.mjs');
  expect(problems(await user.json(['doctor', '--live'], { env: { GANGWAY_SIGN_IN: undefined } })).join()).toContain(
    'gangway setup',
  );
  expect(user.sim.log().starts).toEqual([]);
  const faults = live(await user.json(['doctor', '--live'])).filter(({ level }) => level !== 'ok');
  expect(faults.map(({ message }) => message)).toEqual(
    [
      'does not hold: a process stays, and takes a follow-up',
      'does not hold: a new process resumes a conversation',
      'does not hold: a plan run finds a file by its content',
      'not shown: an editing turn carries out an earlier plan',
      'does not hold: a resumed conversation can search too',
      'does not hold: a conversation edits again after a read-only turn',
      'A turn with an image failed.',
      'does not hold: a plan run cannot call another MCP server',
      'does not hold: with sandbox, commands write inside the project and not outside',
      'does not hold: a conversation goes on after an interrupted turn',
    ].map((start) => expect.stringContaining(start)),
  );
});
