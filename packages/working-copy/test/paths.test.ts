import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { scratchDir, writeFiles } from '@dsh-gangway/test-kit';
import { describe, expect, it } from 'vitest';
import { relocate } from '../src/relocate.ts';
import { translator } from '../src/translate.ts';
import { makeProject, posix, read, readyCopy, snapshot, traces } from './helpers.ts';

describe('text', () => {
  const onLinux = translator([['/srv/app', '/my copy/app']], { platform: 'linux' });
  const onWindows = translator([['C:\\Work\\app', 'D:\\my copy\\app']], { platform: 'win32' });

  it.each([
    'Fix $/a.js, then $.',
    '"$" ($) `$` [a]($/a.js:3) *$*',
    'PATH=/bin:$/bin:$ cc -I$/include ${X:-$}',
    'sqlite:///$/db',
    '"one\\n$/a" \u001b[31m$/a',
    '请修改$/文件，在$里测试',
  ])('names the copy in %j', (text) => {
    const naming = (path) => text.replace(/\$(?!\{)/g, path);
    expect(onLinux(naming('/srv/app'))).toBe(naming('/my copy/app'));
  });

  it.each([
    '/srv/app2 /srv/app-old /srv/app.bak /srv/app_x /srv/appé /SRV/app',
    '/mnt/srv/app ./srv/app ~/srv/app https://srv/app ${X}/srv/app',
  ])('leaves %j alone', (text) => expect(onLinux(text)).toBe(text));

  it.each([
    [onLinux, 'file:///srv/app/a.js', 'file:///my%20copy/app/a.js'],
    [onWindows, 'c:\\work\\APP\\a.js;C:\\Work\\app2', 'D:\\my copy\\app\\a.js;C:\\Work\\app2'],
    [onWindows, '{"a":"C:\\\\Work\\\\app\\\\a.js"}', '{"a":"D:\\\\my copy\\\\app\\\\a.js"}'],
    [onWindows, 'C:/Work/app/a.js /c/Work/app', 'D:/my copy/app/a.js /d/my copy/app'],
    [onWindows, 'file:///C:/Work/app/a.js', 'file:///D:/my%20copy/app/a.js'],
  ])('keeps the spelling, case %#', (translate, text, expected) => expect(translate(text)).toBe(expected));

  it("rewrites the header of pip's Windows launcher, and no other binary", () => {
    const launcher = (python) => Buffer.from(`MZ\0\0C:\\Work\\app\0#!${python}\n\r\nPK\x03\x04\0`);
    const moved = relocate(launcher('C:\\Work\\app\\.venv\\Scripts\\python.exe'), onWindows);
    expect(moved).toEqual(launcher('"D:\\my copy\\app\\.venv\\Scripts\\python.exe"'));
    expect(relocate(Buffer.from('\0 /srv/app '), onLinux)).toBeUndefined();
  });
});

describe.runIf(posix)('a copy', () => {
  it('translates every spelling of the root, and nothing that only looks like it', async () => {
    const root = writeFiles(join(process.env.HOME, 'my shop'), { a: '', '../my shop 2/a': '' });
    const copy = await readyCopy({ root, home: scratchDir() }, { aliases: ['/via/link'] });
    expect(copy.toCopy(`${root}/a /via/link/a ~/my shop/a ${root} 2/a`)).toBe(
      `${`${copy.path}/a `.repeat(3)}${root} 2/a`,
    );
    expect(copy.toProject(`--- a${copy.path}/a`)).toBe(`--- a${root}/a`);

    const env = (dir) => ({ PATH: `${dir}/.venv/bin:/bin`, VIRTUAL_ENV: `${dir}/.venv`, NODE_PATH: dir, PWD: dir });
    const own = { GANGWAY_HOME: `${root}/.gangway`, GOOGLE_APPLICATION_CREDENTIALS: `${root}/key.json` };
    expect(copy.environment({ ...env(root), ...own })).toEqual({ ...env(copy.path), ...own });
  });

  it('works with GANGWAY_HOME inside the project, and says that Node then looks upwards', async () => {
    const { root } = makeProject({ 'node_modules/a/index.js': '' });
    const copy = await readyCopy({ root, home: join(root, 'state/gangway') });
    expect(Object.keys(snapshot(copy.path))).toEqual([
      '/node_modules',
      '/node_modules/a',
      '/node_modules/a/index.js',
      '/state',
    ]);
    expect(copy.toCopy(copy.toCopy(`${root}/a`))).toBe(`${copy.path}/a`);
    expect(copy.warnings).toMatchObject([{ code: 'INSIDE_PROJECT' }]);
  });

  it('points every link that leads into the project at itself, also under its next name', async () => {
    const project = makeProject({ 'src/a': '' });
    const { root } = project;
    const alias = join(scratchDir(), 'alias');
    fs.symlinkSync(root, alias);
    const links = {
      relative: 'src',
      absolute: `${root}/src`,
      unknownAlias: `${alias}/src`,
      outAndIn: `../../${root.split('/').slice(-2).join('/')}/src`,
    };
    for (const [name, target] of Object.entries(links)) fs.symlinkSync(target, join(root, name));
    fs.symlinkSync('..', join(root, 'up'));
    for (const name of ['one', 'two']) {
      const copy = await readyCopy(project, { name });
      for (const link of [...Object.keys(links), 'up/shop/src'])
        expect(fs.realpathSync(join(copy.path, link))).toBe(join(copy.path, 'src'));
      expect(copy.warnings).toEqual([]);
      await copy.release();
    }
  });

  it('brings along the neighbours that links and manifests name, and warns of what it cannot bring', async () => {
    const outer = makeProject({
      'far/a': '',
      'group/shop/Cargo.toml': 'core = { path = "../core" }\nfar = { path = "../../far" }',
      'group/core/go.mod': 'replace x => ../base',
      'group/base/a': 'base',
      'group/main/.env': 'KEY=1',
      'group/main/big': '',
      'group/main/node_modules/a': '',
      'group/settings/.env': 'KEY=2',
      'group/settings/other': '',
      'group/huge/a': '',
      'group/unrelated/a': '',
      'group/shop/package.json': '{"scripts":{"test":"../tools/check.sh"}}',
      'group/tools/check.sh': '',
    });
    const group = join(outer.root, 'group');
    const root = join(group, 'shop');
    fs.chmodSync(join(group, 'tools/check.sh'), 0o755);
    fs.truncateSync(join(group, 'huge/a'), 2e9);
    const links = {
      node_modules: `${group}/main/node_modules`,
      '.env': '../settings/.env',
      huge: '../huge',
      sh: '/bin/sh',
    };
    for (const [name, target] of Object.entries(links)) fs.symlinkSync(target, join(root, name));
    const copy = await readyCopy({ ...outer, root });

    expect(fs.readdirSync(dirname(copy.path))).toEqual(['base', 'core', 'main', 'settings', 'shop', 'tools']);
    expect(fs.readdirSync(join(copy.path, '../settings'))).toEqual(['.env']);
    expect(fs.realpathSync(join(copy.path, 'huge'))).toBe(join(group, 'huge'));
    expect(copy.warnings).toMatchObject([
      { code: 'DEPENDENCY_MISSING', paths: ['../../far'] },
      { code: 'LINK_LEADS_OUT', paths: ['huge'] },
    ]);
    writeFiles(copy.path, { '.env': 'edited', 'node_modules/a': 'edited' });
    expect([read(root, '.env'), read(root, 'node_modules/a')]).toEqual(['KEY=2', '']);
    expect(await copy.leftBehind(async () => [])).toEqual(['../main', '../settings']);
    expect(copy.toProject(`${dirname(copy.path)}/base/a`)).toBe(`${group}/base/a`);
  });

  it('relocates settings and build files, but no source', async () => {
    const project = makeProject();
    const moved = [
      '.env',
      'web/.env.local',
      'build/CMakeCache.txt',
      'build/CMakeFiles/a.dir/build.make',
      'web/AGENTS.md',
    ];
    const kept = ['README.md', 'src/routes.js', '.env.example', 'node_modules/a/.env'];
    const naming = (dir) => Buffer.concat([Buffer.of(0xe9), Buffer.from(`=${dir}/a\r\n`)]);
    writeFiles(project.root, Object.fromEntries([...moved, ...kept].map((path) => [path, naming(project.root)])));
    const copy = await readyCopy(project, { first: ['AGENTS.md'] });
    for (const path of moved) expect(fs.readFileSync(join(copy.path, path)), path).toEqual(naming(copy.path));
    for (const path of kept) expect(fs.readFileSync(join(copy.path, path)), path).toEqual(naming(project.root));
  });

  it('names the project while it is pointed back, and itself again afterwards', async () => {
    const project = makeProject({ 'src/a': '' });
    const { root } = project;
    writeFiles(root, { '.env': `DB=${root}/db\n`, 'AGENTS.md': `Work in ${root}.\n` });
    fs.symlinkSync(join(root, 'src'), join(root, 'absolute'));
    fs.symlinkSync('../../elsewhere', join(root, 'outward'));
    const copy = await readyCopy(project, { first: ['AGENTS.md'] });
    const contents = async () => snapshot(copy.path, () => '');
    expect(await copy.pointBack([], contents)).toEqual(snapshot(root, () => ''));
    expect(await copy.leftBehind(async (paths) => paths)).toEqual([]);

    const work = (dir) => {
      fs.appendFileSync(join(dir, 'AGENTS.md'), 'Be brief.\n');
      writeFiles(dir, { 'run.sh': `cd ${dir}/src # file://${dir}` });
      fs.symlinkSync(join(dir, 'run.sh'), join(dir, 'start'));
      fs.symlinkSync(root, join(dir, 'original'));
    };
    work(copy.path);
    work(root);
    writeFiles(root, { 'src/a': copy.path });
    writeFiles(copy.path, { 'src/a': copy.path });
    const [inCopy, inProject] = [await contents(), traces(root)];
    const changed = ['AGENTS.md', 'run.sh', 'start', 'gone', 'src/', 'original/src/a'];
    expect(await copy.pointBack(changed, contents)).toEqual(snapshot(root, () => ''));
    await expect(copy.pointBack(changed, () => Promise.reject(new Error('failed')))).rejects.toThrow('failed');
    expect([await contents(), traces(root)]).toEqual([inCopy, inProject]);
  });
});
