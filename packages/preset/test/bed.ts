import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { installSim, script as agy } from '@dsh-gangway/agy-sim';
import { call, createTestbed, script } from '@dsh-gangway/dsh-testbed';
import { packPackage, scratchDir, writeFiles } from '@dsh-gangway/test-kit';

export { agy };

export const FULL_ACCESS = { permission: 'danger-full-access' };

/** The real DSH with the packed plugin, and a simulated agy. `config` replaces Gangway's config.yaml. */
export async function presetBed(options = {}) {
  const bed = await createTestbed({ plugins: [await packPackage('preset')], ...options });
  const sim = installSim({ home: bed.env.HOME });
  const configPath = join(bed.env.GANGWAY_HOME, 'config.yaml');
  mkdirSync(bed.env.GANGWAY_HOME);
  const config = (changes = {}) => {
    const settings = { agyPath: sim.path, signIn: 'enterprise', prewarm: 'off', ...changes };
    writeFiles(bed.env.GANGWAY_HOME, { 'config.yaml': JSON.stringify(settings) });
  };
  config();
  return { ...bed, sim, config, savedConfig: () => readFileSync(configPath, 'utf8') };
}

/** A session in a project of its own, which holds a.txt. */
export async function openProject(web, options = {}) {
  const cwd = writeFiles(scratchDir('project'), { 'a.txt': 'before\n' });
  const session = await web.createSession({ cwd, ...options });
  return {
    ...session,
    cwd,
    files: () => Object.fromEntries(readdirSync(cwd).map((name) => [name, readFileSync(join(cwd, name), 'utf8')])),
    use: async (tool, args?) => (await session.prompt(script(call(tool, args), 'Done.'))).toolResults[0],
    questions: () =>
      web.frames.filter(({ type, sessionId }) => type === 'question/requested' && sessionId === session.id),
  };
}

export const UNTOUCHED = { 'a.txt': 'before\n' };
export const EDITED = { 'a.txt': 'after\n' };
export const EDIT = { write: 'a.txt', content: 'after\n' };

/** Arguments for a run in the foreground. */
export const task = (...actions) => ({ prompt: agy(...actions), background: false });

export const subagent = (replies, inBackground = false) =>
  call('subagent', { description: 'Help', prompt: script(...replies), run_in_background: inBackground });

export const wordOf = (key, { text }) => new RegExp(`\\b${key}=(\\S+)`).exec(text)?.[1];

/** The first sentence of each piece of advice in a text for the model. */
export const nextSteps = (text) => [...text.matchAll(/Next: (.*?\.)/g)].map(([, sentence]) => sentence);
