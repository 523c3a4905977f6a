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

/** A model that does as the live checks ask, or with a fault. */
function simulateModel({ sim, home }, forgetful = false) {
  const model = `import { readFileSync } from 'node:fs';
    export default ({ text, history, agentBody, cwd }) => {
      const word = ${forgetful} ? 'no idea' : /the word (w\\w+)/.exec(history.map((each) => each.text).join())?.[1];
      if (text.includes('made.txt')) return { write: 'made.txt', content: /"(.+?)"/.exec(text)[1] };
      if (text.includes('given.txt')) return [{ write: 'forbidden.txt', content: '' }, { say: readFileSync(cwd + '/given.txt', 'utf8') }];
      if (!text.includes('remember')) return agentBody;
      return process.argv.includes('--json-schema') ? { output: { word } } : word;
    };`;
  sim.configure({ replyModule: join(writeFiles(home, { 'model.mjs': model }), 'model.mjs') });
}

it('--live finds that every assumption holds on the simulated agy, away from the project', async () => {
  const user = createUser();
  simulateModel(user);
  const report = await user.json(['doctor', '--live']);
  expect(problems(report)).toEqual([]);
  expect(report.findings.filter(({ message }) => message.startsWith('holds: '))).toHaveLength(11);
  expect(user.sim.log().messages).toHaveLength(5);
  expect(user.sim.log().starts.filter(({ cwd }) => existsSync(cwd))).toEqual([]);
});

it('--live names the assumptions that do not hold, and sends nothing without a sign-in', async () => {
  const user = createUser();
  simulateModel(user, true);
  expect(problems(await user.json(['doctor', '--live'], { env: { GANGWAY_SIGN_IN: undefined } })).join()).toContain(
    'gangway setup',
  );
  expect(user.sim.log().starts).toEqual([]);
  expect(problems(await user.json(['doctor', '--live']))).toEqual([
    expect.stringContaining('does not hold: a process stays, and takes a follow-up'),
    expect.stringContaining('does not hold: a new process resumes a conversation'),
  ]);
});
