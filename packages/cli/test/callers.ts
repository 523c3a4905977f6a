/** A user who has the real Codex and Claude Code, with their telemetry and updaters off. */
import { once } from 'node:events';
import { chmodSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { delimiter, dirname, join, relative } from 'node:path';
import { workspaceRoot, writeFiles } from '@dsh-gangway/test-kit';
import { afterAll } from 'vitest';
import { createUser, launch } from './user.ts';

const PROGRAMS = {
  codex: [
    join(workspaceRoot, 'node_modules/@openai/codex/bin/codex.js'),
    '-c',
    'analytics.enabled=false',
    '-c',
    'check_for_update_on_startup=false',
  ],
  // Its bin is put in place by an install script, which the workspace does not run.
  claude: [join(workspaceRoot, 'node_modules/@anthropic-ai/claude-code/cli-wrapper.cjs')],
  dsh: [join(workspaceRoot, 'tools/dsh-testbed/node_modules/@deepseek-ai/dsh/lib/bin.js')],
};

const QUIET = {
  DISABLE_TELEMETRY: '1',
  DISABLE_AUTOUPDATER: '1',
  DISABLE_ERROR_REPORTING: '1',
  CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
  DSH_TELEMETRY_DISABLED: '1',
  npm_config_offline: 'true',
  npm_config_update_notifier: 'false',
};

// Stands at DSH's address wherever a test has no DSH, so that nothing tries the default port.
const notDsh = createServer((_request, response) => response.writeHead(404).end()).listen(0, '127.0.0.1');
await once(notDsh, 'listening');
afterAll(() => void notDsh.close());
export const NOT_DSH = `http://127.0.0.1:${notDsh.address().port}`;

/** Puts a program that runs this Node script into a directory. */
export function installProgram(dir: string, name: string, args: readonly string[]): string {
  const line = [process.execPath, ...args].map((word) => `"${word}"`).join(' ');
  const [file, text] =
    process.platform === 'win32' ? [`${name}.cmd`, `@${line} %*\r\n`] : [name, `#!/bin/sh\nexec ${line} "$@"\n`];
  chmodSync(join(writeFiles(dir, { [file]: text }), file), 0o755);
  return join(dir, file);
}

export function createCaller(homeFiles: Record<string, string | Uint8Array> = {}) {
  const user = createUser();
  const { home, env } = user;
  const binDir = join(dirname(user.sim.path), 'callers');
  for (const [name, args] of Object.entries(PROGRAMS)) installProgram(binDir, name, args);
  writeFiles(home, homeFiles);
  Object.assign(env, QUIET, { PATH: `${binDir}${delimiter}${env.PATH}`, DSH_HOST_URL: NOT_DSH });
  const within = { env, cwd: user.project, input: '' };
  return {
    ...user,
    setup: (...args: string[]) => user.gangway(['setup', '--yes', '--skip-doctor', ...args]),
    real: (name: keyof typeof PROGRAMS, ...args: string[]) =>
      launch(process.execPath, [...PROGRAMS[name], ...args], within).ended,
    text: (path: string) => readFileSync(join(home, path), 'utf8'),
    /** Every file and directory in the home, but for Gangway's own and the simulator's. */
    snapshot: (withOwn = false) => {
      const paths = readdirSync(home, { recursive: true }).map((path) => join(home, path));
      const shown = paths.filter((path) => !/agy-sim/.test(path) && (withOwn || !path.includes('.gangway')));
      return Object.fromEntries(
        shown.map((path) => [
          relative(home, path),
          statSync(path).isFile() ? [statSync(path).mode, readFileSync(path, 'utf8')] : 'directory',
        ]),
      );
    },
  };
}
