import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isAlive, scratchDir, writeFiles } from '@dsh-gangway/test-kit';
import { expect, it } from 'vitest';
import { isRunning, startTree } from '../src/index.ts';
import { hostCommand, limits } from './support.ts';

const PROGRAM = `const fs = require('fs');
  require('stream/consumers').text(process.stdin).then((input) => {
    const { pid, env, argv } = process;
    const timer = setInterval(() => {
      if (!fs.existsSync(__dirname + '/go')) return;
      clearInterval(timer);
      fs.writeFileSync(__dirname + '/out', JSON.stringify({ pid, size: input.length, marker: env.GANGWAY_TREE, kept: env.KEPT, args: argv.slice(2) }));
    }, 10);
    setTimeout(process.exit, 100000).unref();
  });`;

it.each([...new Set([process.platform, 'win32'])])(
  'started as on %s, it survives the end of its host with its group and descendants, and is no part of a run',
  async (platform) => {
    const dir = writeFiles(scratchDir('a 目录'), { 'main.cjs': PROGRAM });
    const args = ['a b', '$HOME "%PATH%"', ''];
    const [command, ...hostArgs] = hostCommand(`say(await system.startDetached({
      ...${JSON.stringify({ script: join(dir, 'main.cjs'), args })},
      env: { ...process.env, KEPT: 'yes' }, input: '配'.repeat(500000) }, '${platform}')); process.stdin.resume();`);
    const { promise: said, resolve } = Promise.withResolvers();
    const host = startTree({
      ...limits(),
      command,
      args: hostArgs,
      stdin: 'pipe',
      onStdout: resolve,
      onStderr: resolve,
    });
    const identity = JSON.parse(await said);
    await host.end();
    expect(isRunning(identity)).toBe(true);

    writeFiles(dir, { go: '' });
    await expect.poll(() => existsSync(join(dir, 'out')) && !isAlive(identity.pid)).toBe(true);
    expect(JSON.parse(readFileSync(join(dir, 'out'), 'utf8'))).toEqual({
      pid: identity.pid,
      size: 500_000,
      kept: 'yes',
      args,
    });
  },
);
