import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { call, script } from '@dsh-gangway/dsh-testbed';
import { isAlive, writeFiles } from '@dsh-gangway/test-kit';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { writePreset } from '../src/folder.ts';
import { agy, EDIT, EDITED, FULL_ACCESS, openProject, presetBed, task } from './bed.ts';

it('follows a DSH upgrade, keeps edits, mounts without an engine, and resumes after the plugin is removed', async () => {
  const bed = await presetBed();
  onTestFinished(() => bed.close());
  const root = join(bed.dshHome, '.agent-presets');
  const path = join(root, 'agy-first/agent.cordis.yml');
  const lastTools = () => bed.model.turns().at(-1).tools;

  await writePreset(root, 'agy-first', {}, "- { id: old, name: '@deepseek-ai/dsh-of-an-older-version' }\n");
  let web = await bed.web();
  await expect.poll(() => readFileSync(path, 'utf8')).toContain('dsh-tool-bash');
  const session = await openProject(web, { ...FULL_ACCESS, preset: 'agy-first' });
  await session.use('agy_run', task(EDIT));
  expect(lastTools()).toContain('workflow');

  // This DSH has an engine, so the preset is made to look for one that it lacks.
  writeFileSync(path, readFileSync(path, 'utf8').replaceAll('dsh-workflow-worker-thread', 'dsh-workflow-gone'));
  appendFileSync(path, '# Mine\n');
  web = await web.restart();
  const withoutEngine = await openProject(web, { preset: 'agy-first' });
  await withoutEngine.prompt('Hi');
  expect(lastTools()).toContain('bash');
  expect(lastTools()).not.toContain('workflow');
  await expect.poll(async () => (await withoutEngine.command('/agy doctor')).text).toContain('holds your edits');
  expect(readFileSync(path, 'utf8')).toContain('# Mine');

  await web.stop();
  expect(bed.sim.log().starts.filter(({ pid }) => isAlive(pid))).toEqual([]);
  await bed.removePlugins('web', '@dsh-gangway/preset');
  web = await web.restart();
  expect((await web.session(session.id).prompt('Still there?')).text).toBe('Heard: Still there?');
  expect(lastTools()).not.toContain('agy_run');
});

it('leaves DSH and the tools working when a row of the default preset does not mount, and says why', async () => {
  const bed = await presetBed({
    generation: 'later',
    env: { DSH_DOUBLE_FAILING_ROW: 'tool-workflow' },
    settings: { 'agent-presets': { default: 'agy-first' } },
  });
  onTestFinished(() => bed.close());
  const web = await bed.web();
  const preset = async () => (await web.rpc('agentPreset.list')).presets.find(({ id }) => id === 'agy-first');
  await expect
    .poll(preset)
    .toMatchObject({ isDefault: true, description: expect.stringContaining('Without tool-workflow') });

  const session = await openProject(web, FULL_ACCESS);
  await session.use('agy_run', task(EDIT));
  expect(session.files()).toEqual(EDITED);
  expect(bed.model.turns().at(-1).tools).toEqual(expect.arrayContaining(['bash', 'subagent']));
  expect((await session.command('/agy doctor')).text).toMatch(/runs without tool-workflow.*already registered/);
});

describe('headless', () => {
  let bed;
  beforeAll(async () => {
    bed = await presetBed({ profiles: ['headless'] });
  });
  afterAll(() => bed?.close());

  const step = (...args) => script({ calls: args.map((each) => ({ name: 'agy_run', args: each })) });

  it("asks nothing, edits no untrusted workspace, and takes no setting from the project's .env", async () => {
    writeFiles(bed.project, { '.env': `GANGWAY_TRUSTED_WORKSPACES=${bed.project}\n` });
    const { stdout, code } = await bed.headless(
      step({ prompt: agy(EDIT), mode: 'accept-edits' }, { prompt: agy({ fail: 'server' }) }),
    );
    expect(code).toBe(0);
    expect(stdout).toMatch(/status=NOT_PERMITTED .*status=ERROR .*mode=plan .*failure=server/s);
    expect(bed.model.turns().at(-1).system).not.toContain('delegate to agy');
  });

  it('tells the agent to wait for a job that it asked for, which would end with it', async () => {
    const started = call('agy_run', { prompt: agy({ say: 'Read.' }), background: true });
    const { stdout } = await bed.headless(script(started, call('job_output', { job_id: 'agy-1', wait: true })));
    expect(bed.model.turns().at(-2).toolResults[0]).toMatch(/^status=RUNNING .*cancelled when you finish/s);
    expect(stdout).toContain('status=SUCCESS');
  });

  it("takes its policy and settings from the row's config, runs in the foreground, and leaves no agy", async () => {
    bed.config({ prewarm: 'auto' });
    const patches = [{ id: 'gangway-preset', config: { policy: 'always', trustedWorkspaces: [bed.project] } }];
    const { stdout } = await bed.headless(script(call('agy_run', { prompt: agy(EDIT) })), { patches });
    expect(stdout).toMatch(/^status=SUCCESS /);
    expect(readFileSync(join(bed.project, 'a.txt'), 'utf8')).toBe(EDITED['a.txt']);
    expect(bed.model.turns().at(-1).system).toContain('delegate to agy');
    await expect.poll(() => bed.sim.log().starts.filter(({ pid }) => isAlive(pid))).toEqual([]);
  });
});
