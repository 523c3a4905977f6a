import { readFileSync, statSync, writeFileSync } from 'node:fs';
import Module from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { runInThisContext } from 'node:vm';
import { scratchDir, writeFiles } from '@dsh-gangway/test-kit';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { writePreset } from '../src/folder.ts';

// pnpm can set NODE_PATH to where the real DSH's engine lies, which every made-up DSH below would then have.
delete process.env.NODE_PATH;
Module._initPaths();

const OLD_ENGINE = '@deepseek-ai/dsh-workflow-worker-thread';
const NEW_ENGINE = '@deepseek-ai/dsh-workflow-ptc';

const standard = (engine = OLD_ENGINE, ralph = 'false') => `# The host's comment
- { id: bash, name: bash, disabled: !!js "1 > 2" }
- id: delegation
  name: cordis:group
  config:
    - { id: engine, name: '${engine}', config: { provider: fork } }
    - { id: tool-workflow, name: '@deepseek-ai/dsh-tool-workflow' }
    - id: tool-ralph
      name: '@deepseek-ai/dsh-tool-ralph'
      disabled: ${ralph}
`;

function folder() {
  const root = scratchDir('presets');
  const path = join(root, 'agy-first/agent.cordis.yml');
  const write = (text = standard()) => writePreset(root, 'agy-first', { name: 'agy-first' }, text);
  return { path, write, read: () => readFileSync(path, 'utf8') };
}

/** The rows that a DSH with these packages would import, with each guard run as its loader runs it. */
function enabledRows(text, packages) {
  const dsh = writeFiles(
    scratchDir('dsh'),
    Object.fromEntries(packages.map((name) => [`node_modules/${name}/index.js`, ''])),
  );
  const ctx = { root: { baseUrl: pathToFileURL(`${dsh}/`).href } };
  const resolve = (source) => runInThisContext(`(ctx) => (${source})`)(ctx);
  return parse(text, { customTags: [{ tag: 'tag:yaml.org,2002:js', resolve }] })
    .flatMap((row) => (Array.isArray(row.config) ? row.config : row))
    .filter((row) => !row.disabled);
}

describe('the workflow engine', () => {
  it.each([
    [[OLD_ENGINE], ['workflow-worker-thread', 'tool-workflow', 'tool-ralph']],
    [[NEW_ENGINE], ['workflow-ptc', 'tool-workflow', 'tool-ralph']],
    [
      [OLD_ENGINE, NEW_ENGINE],
      ['workflow-ptc', 'tool-workflow', 'tool-ralph'],
    ],
    [[], []],
  ])('on a DSH with %j enables %j, whichever DSH the preset was written on', async (packages, ids) => {
    for (const engine of [OLD_ENGINE, NEW_ENGINE]) {
      const { write, read } = folder();
      await write(standard(engine));
      expect(enabledRows(read(), packages).map(({ id }) => id)).toEqual(['bash', ...ids]);
    }
  });

  it.each(['true', '!!js 2 > 1'])("keeps the host's config, and a row that it disabled with %s", async (disabled) => {
    const { write, read } = folder();
    await write(standard(OLD_ENGINE, disabled));
    expect(enabledRows(read(), [NEW_ENGINE]).slice(1)).toMatchObject([
      { name: NEW_ENGINE, config: { provider: 'fork' } },
      { id: 'tool-workflow' },
    ]);
  });
});

describe('the folder', () => {
  it('is rewritten when standard changes, and only then', async () => {
    const { path, write, read } = folder();
    await write();
    const { ino } = statSync(path);
    await write();
    expect(statSync(path).ino).toBe(ino);
    await write(`${standard()}- { id: new, name: new }\n`);
    expect(read()).toMatch(/The host's comment.*id: new/s);
  });

  it('still follows standard after an editor changed only its line endings', async () => {
    const { path, write, read } = folder();
    await write();
    writeFileSync(path, `\uFEFF${read().replaceAll('\n', '\r\n')}`);
    await write(`${standard()}- { id: new, name: new }\n`);
    expect(read()).toContain('id: new');
  });

  it.each([
    ['an added row', (text) => `${text}- { id: mine, name: mine }\n`],
    ['a comment at the top', (text) => `# Mine\n${text}`],
    ['a preset of their own', () => '- { id: mine, name: mine }\n'],
    ['an emptied file', () => ''],
  ])('never overwrites %s', async (_edit, edit) => {
    const { path, write, read } = folder();
    await write();
    const edited = edit(read());
    writeFileSync(path, edited);
    expect(await write(standard(NEW_ENGINE))).toBe(path);
    expect(read()).toBe(edited);
  });

  it('keeps a name that the user gave it', async () => {
    const { path, write } = folder();
    await write();
    writeFileSync(join(path, '../preset.yml'), 'name: Mine\n');
    await write(standard(NEW_ENGINE));
    expect(readFileSync(join(path, '../preset.yml'), 'utf8')).toBe('name: Mine\n');
  });
});
